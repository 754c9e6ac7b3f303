/* The grade: a surface near the land's that is nowhere too steep for a street, is above all water,
 * and is level on the square. And from it, what a street costs at each node. */
#include "town/siting/town.h"

#include "base/pool.h"

#include <stdlib.h>

enum {
    BLURS = 3,
    FREEBOARD = 2, /* from water to the feet of those who cross it */
    HEADROOM = 16,
    /* A level, dry step from node to node costs 16. */
    EARTHWORK_COST = 5, /* for each voxel */
    BRIDGE_COST = 70,
    DETOUR_COST = 40, /* at most, of a noise that keeps streets on a plain from running straight */
    DETOUR_NODES = 7, /* its grain */
    WATER_FLAW = 12 * GRADE_UNITS
};

static struct area all_nodes(const struct town *town)
{
    return (struct area){.end = {town->nodes_across, town->nodes_across}};
}

static const struct ground *ground_of_node(const struct town *town, int32_t i, int32_t j)
{
    return ground_at(town, MIN(i * NODE, town->side - 1), MIN(j * NODE, town->side - 1));
}

static int32_t steepest(const struct town *town)
{
    return MAX((int32_t)(town->tuning.grade * NODE * GRADE_UNITS), 1);
}

/* Runs along every line of a field, each way along each axis. */
static void sweep(int32_t *field, int32_t across, int32_t slope,
                  int32_t (*join)(int32_t own, int32_t last, int32_t slope))
{
    for (int32_t i = 0; i < across; i++) {
        int32_t *line = &field[(ptrdiff_t)i * across];
        for (int32_t j = 1; j < across; j++)
            line[j] = join(line[j], line[j - 1], slope);
        for (int32_t j = across - 2; j >= 0; j--)
            line[j] = join(line[j], line[j + 1], slope);
    }
    for (int32_t at = across; at < across * across; at++)
        field[at] = join(field[at], field[at - across], slope);
    for (int32_t at = across * (across - 1) - 1; at >= 0; at--)
        field[at] = join(field[at], field[at + across], slope);
}

static int32_t blur(int32_t own, int32_t last, int32_t slope)
{
    (void)slope;
    return (3 * own + last + 2) / 4;
}

static int32_t cut(int32_t own, int32_t last, int32_t slope)
{
    return MIN(own, last + slope);
}

static int32_t fill(int32_t own, int32_t last, int32_t slope)
{
    return MAX(own, last - slope);
}

static void note_hazards(struct town *town)
{
    for (int32_t x = 0; x < town->side; x++) {
        for (int32_t y = 0; y < town->side; y++) {
            const struct ground *ground = ground_at(town, x, y);
            if (ground->natural - ground->crust < 2 * town->tuning.cave_roof && ground->crust > 0)
                node_at(town, (x + NODE / 2) / NODE, (y + NODE / 2) / NODE)->hollow = true;
            for (int32_t corner = 0; corner < 4 && ground->water > 0; corner++) {
                struct node *node = node_at(town, x / NODE + corner / 2, y / NODE + corner % 2);
                node->water = MAX(node->water, ground->water);
            }
        }
    }
}

/* Halfway between the land with its slopes cut and with them filled. */
thorp_status grade_land(struct town *town, thorp_error *error)
{
    const int32_t across = town->nodes_across;
    const size_t count = (size_t)across * (size_t)across;
    int32_t *low = calloc(2 * count, sizeof *low);
    if (low == NULL)
        return OUT_OF_MEMORY(error);
    int32_t *high = low + count;
    note_hazards(town);
    FOR_COLUMNS (i, j, all_nodes(town)) {
        const struct ground *ground = ground_of_node(town, i, j);
        low[i * across + j] = MAX(ground->natural, ground->water) * GRADE_UNITS;
    }
    for (int pass = 0; pass < BLURS; pass++)
        sweep(low, across, 0, blur);
    for (size_t at = 0; at < count; at++)
        high[at] = low[at];
    sweep(low, across, steepest(town), cut);
    sweep(high, across, steepest(town), fill);
    for (size_t at = 0; at < count; at++) {
        const int32_t water = town->nodes[at].water;
        low[at] = MAX((low[at] + high[at]) / 2, water > 0 ? (water + FREEBOARD) * GRADE_UNITS : 0);
    }
    sweep(low, across, steepest(town), fill);
    for (size_t at = 0; at < count; at++)
        town->nodes[at].grade = low[at];
    free(low);
    return THORP_OK;
}

/* How steep or rough it is, in GRADE_UNITS. */
static int32_t slope_at(const struct town *town, int32_t i, int32_t j)
{
    const int32_t grade = node_at(town, i, j)->grade;
    return abs(grade - node_at(town, MAX(i - 1, 0), j)->grade) +
           abs(grade - node_at(town, i, MAX(j - 1, 0))->grade) +
           abs(grade - ground_of_node(town, i, j)->natural * GRADE_UNITS) / 4;
}

/* `sums` holds for each node the total of all at or before it on both axes. */
static float mean_around(const struct town *town, const int64_t *sums, int32_t i, int32_t j,
                         int32_t reach)
{
    const ptrdiff_t across = town->nodes_across;
    const struct area area = area_within(area_grown(area_of_cell((struct cell){i, j, 0}), reach),
                                         town->nodes_across - 1);
    const int64_t *first = &sums[area.min[0] * across];
    const int64_t *last = &sums[area.end[0] * across];
    const int64_t sum =
        last[area.end[1]] - last[area.min[1]] - first[area.end[1]] + first[area.min[1]];
    return (float)sum / (float)((area.end[0] - area.min[0]) * (area.end[1] - area.min[1]));
}

static void sum_flaws(const struct town *town, int64_t *sums)
{
    const int32_t across = town->nodes_across;
    for (int32_t i = 0; i < across; i++) {
        int64_t line = 0;
        for (int32_t j = 0; j < across; j++) {
            const struct node *node = node_at(town, i, j);
            line += slope_at(town, i, j) + (node->water > 0 ? WATER_FLAW : 0) +
                    (node->hollow ? WATER_FLAW / 2 : 0);
            sums[i * across + j] = line + (i > 0 ? sums[(i - 1) * across + j] : 0);
        }
    }
}

/* The node with the best ground under the square and around it, not far from the map's middle. */
static struct cell find_middle(const struct town *town, const int64_t *sums, int32_t half)
{
    const int32_t middle = town->nodes_across / 2;
    const struct area central = area_grown(area_of_cell((struct cell){middle, middle, 0}),
                                           MAX(MIN(middle * 2 / 3, middle - half - 4), 0));
    struct cell best = {0};
    float least = INFINITY;
    FOR_COLUMNS (i, j, central) {
        const float astray = length_of((float)(i - middle), (float)(j - middle)) / (float)middle;
        const float flaws = 6 * mean_around(town, sums, i, j, half + 4) +
                            mean_around(town, sums, i, j, middle / 2) +
                            2 * WATER_FLAW * astray * astray;
        if (flaws < least) {
            least = flaws;
            best = (struct cell){i, j, 0};
        }
    }
    return best;
}

/* The average under it, or as much more as keeps it clear of caves and water. */
static int32_t level_of_square(const struct town *town)
{
    int32_t sum = 0;
    int32_t count = 0;
    int32_t lowest = 0;
    FOR_COLUMNS (x, y, town->square) {
        const struct ground *ground = ground_at(town, x, y);
        sum += ground->natural;
        count++;
        lowest = MAX(lowest, ground->water > 0 ? ground->water + FREEBOARD : ground->lowest);
    }
    return MAX((sum + count / 2) / MAX(count, 1), lowest);
}

thorp_status choose_square(struct town *town, thorp_error *error)
{
    int64_t *sums = calloc((size_t)town->nodes_across * (size_t)town->nodes_across, sizeof *sums);
    if (sums == NULL)
        return OUT_OF_MEMORY(error);
    const int32_t half = town->tuning.square / 2 / NODE;
    sum_flaws(town, sums);
    const struct cell node = find_middle(town, sums, half);
    free(sums);

    town->middle = (struct cell){node.x * NODE, node.y * NODE, 0};
    town->square = area_grown(area_of_cell(town->middle), half * NODE);
    town->middle.z = level_of_square(town);
    const int32_t level = town->middle.z * GRADE_UNITS;
    FOR_COLUMNS (i, j, all_nodes(town)) {
        const int32_t away = MAX(abs(i - node.x) - half, 0) + MAX(abs(j - node.y) - half, 0);
        int32_t *grade = &node_at(town, i, j)->grade;
        *grade = CLAMP(*grade, level - away * steepest(town), level + away * steepest(town));
    }
    return THORP_OK;
}

static bool bears_street(const struct town *town, const struct ground *ground)
{
    if (ground->grade + HEADROOM > town->world->voxels.size[2])
        return false;
    if (ground->water > 0)
        return ground->grade > ground->water;
    return ground->grade >= ground->lowest &&
           abs(ground->grade - ground->natural) <= town->tuning.street_earthwork;
}

static void grade_line(void *context, size_t line, size_t worker)
{
    (void)worker;
    const struct town *town = context;
    const int32_t x = (int32_t)line;
    const struct node *before = node_at(town, x / NODE, 0);
    const struct node *after = node_at(town, x / NODE + 1, 0);
    const int32_t whole = NODE * NODE * GRADE_UNITS;
    const int32_t share = x % NODE;
    for (int32_t j = 0; j + 1 < town->nodes_across; j++) {
        const int32_t first = before[j].grade * (NODE - share) + after[j].grade * share;
        const int32_t last = before[j + 1].grade * (NODE - share) + after[j + 1].grade * share;
        for (int32_t k = 0; k < NODE; k++) {
            struct ground *ground = ground_at(town, x, j * NODE + k);
            const int32_t grade = (first * (NODE - k) + last * k + whole / 2) / whole;
            ground->grade = (uint8_t)MIN(grade, UINT8_MAX);
            ground->unfit = ground->unfit || !bears_street(town, ground);
        }
    }
}

static float detour_at(uint64_t luck, int32_t i, int32_t j)
{
    float sides[2];
    for (int32_t side = 0; side < 2; side++) {
        const uint64_t address = address_of(i / DETOUR_NODES + side, j / DETOUR_NODES);
        sides[side] = blend(roll(luck, address), roll(luck, address + 1),
                            (float)(j % DETOUR_NODES) / DETOUR_NODES);
    }
    return blend(sides[0], sides[1], (float)(i % DETOUR_NODES) / DETOUR_NODES) * DETOUR_COST;
}

thorp_status price_land(struct town *town, thorp_error *error)
{
    (void)error;
    pool_run(town->def->engine->pool, (size_t)town->side, grade_line, town);
    const uint64_t luck = town_draw(town, DRAW_TOWN_DETOUR, 0);
    FOR_COLUMNS (i, j, all_nodes(town)) {
        const struct ground *ground = ground_of_node(town, i, j);
        struct node *node = node_at(town, i, j);
        node->cost =
            (int32_t)(detour_at(luck, i, j) * town->tuning.winding) +
            (node->water > 0 ? BRIDGE_COST : abs(ground->grade - ground->natural) * EARTHWORK_COST);
    }
    for (int32_t x = 0; x < town->side; x++) {
        for (int32_t y = 0; y < town->side; y++) {
            if (ground_at(town, x, y)->unfit)
                router_avoid(town, area_of_cell((struct cell){x, y, 0}));
        }
    }
    return THORP_OK;
}
