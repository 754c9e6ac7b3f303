/* Where the planet's roads meet the map's edge. */
#include "town/roads/parts.h"

enum {
    RIM_NODES = 4,
    RIM_COST = 48, /* so that a road leaves the edge squarely, and does not run along it */
    WET_COST = 200,
    POCKET_COST = 600,
    ASTRAY_COST = 12, /* for each node */
    ASTRAY_PARTS = 5  /* it strays by at most one of this many parts of the map */
};

struct area map_nodes(const struct town *town)
{
    const int32_t *size = town->world->voxels.size;
    return (struct area){.end = {(size[0] + NODE - 2) / NODE + 1, (size[1] + NODE - 2) / NODE + 1}};
}

static int32_t nodes_from_edge(struct area nodes, int32_t i, int32_t j)
{
    return MIN(MIN(i, j), MIN(nodes.end[0] - 1 - i, nodes.end[1] - 1 - j));
}

/* Whether a road can leave a node on the edge squarely, which from a pocket of crags it cannot. */
static bool is_open(const struct town *town, struct area nodes, struct cell node)
{
    const int32_t x = (node.x == 0) - (node.x == nodes.end[0] - 1);
    const int32_t y = (node.y == 0) - (node.y == nodes.end[1] - 1);
    bool open = true;
    for (int32_t step = 1; step <= RIM_NODES; step++)
        open &= node_at(town, node.x + x * step, node.y + y * step)->cost >= 0;
    return open;
}

/* The best ground on the edge near where its direction leaves the map. */
static struct cell find_exit(const struct town *town, const struct way_out *way)
{
    const struct area nodes = map_nodes(town);
    const float to_edge = 1 / MAX(fabsf(way->direction[0]), fabsf(way->direction[1]));
    const struct cell ideal = {
        (int32_t)rintf((1 + way->direction[0] * to_edge) * (float)(nodes.end[0] - 1) / 2),
        (int32_t)rintf((1 + way->direction[1] * to_edge) * (float)(nodes.end[1] - 1) / 2), 0};
    const int32_t reach = MIN(nodes.end[0], nodes.end[1]) / ASTRAY_PARTS;
    struct cell best = ideal;
    int32_t least = INT32_MAX;
    FOR_COLUMNS (i, j, area_grown(area_of_cell(ideal), reach)) {
        if (nodes_from_edge(nodes, i, j) != 0 || node_at(town, i, j)->cost < 0)
            continue;
        const struct node *node = node_at(town, i, j);
        const int32_t cost = node->cost + (node->water > 0 ? WET_COST : 0) +
                             (is_open(town, nodes, (struct cell){i, j, 0}) ? 0 : POCKET_COST) +
                             ASTRAY_COST * (abs(i - ideal.x) + abs(j - ideal.y));
        if (cost < least) {
            least = cost;
            best = (struct cell){i, j, 0};
        }
    }
    return (struct cell){best.x * NODE, best.y * NODE, 0};
}

static void price_rim(const struct town *town)
{
    const struct area nodes = map_nodes(town);
    FOR_COLUMNS (i, j, nodes) {
        struct node *node = node_at(town, i, j);
        if (node->cost >= 0 && nodes_from_edge(nodes, i, j) < RIM_NODES)
            node->cost += RIM_COST;
    }
}

/* The best kinds come first. A town with any has no other roads. */
thorp_status find_ways_out(struct town *town, thorp_error *error)
{
    (void)error;
    for (size_t side = 0; side < town->site.border_count; side++) {
        const struct way_out *way = &town->site.borders[side].road;
        if (way->destination_count == 0)
            continue;
        size_t place = town->exit_count++;
        for (; place > 0 && town->exits[place - 1].way->rank > way->rank; place--)
            town->exits[place] = town->exits[place - 1];
        town->exits[place] = (struct road_exit){find_exit(town, way), way, .street = -1};
    }
    if (town->exit_count > 0) {
        town->tuning.roads = 0;
        price_rim(town);
    }
    return THORP_OK;
}
