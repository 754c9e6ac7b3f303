#include "world/painted/resources.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/text.h"
#include "world/painted/labels.h"
#include "world/painted/scatter.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Time is counted in whole beats, so that its sums are exact. A microsecond, and a frame at every
 * usual rate, is a whole number of them. Other lengths are rounded, which GRACE forgives. */
#define BEATS_PER_SECOND INT64_C(7056000000)
#define GRACE (BEATS_PER_SECOND / 10000000)
#define MAX_SECONDS 1e9

static int64_t beats(double seconds)
{
    return (int64_t)rint(seconds * (double)BEATS_PER_SECOND);
}

static int64_t regrowth_beats(const struct painted_map *map, size_t biome)
{
    return beats(rules_number(map->biomes, biome, "RegrowSeconds"));
}

void resources_declare(struct painted_map *map, struct state *state)
{
    const size_t count = rules_rows(map->biomes);
    const char *biomes[MAX_MAP_BIOMES] = {0};
    const char *resources[MAX_MAP_BIOMES] = {0};
    for (size_t biome = 0; biome < count; biome++) {
        biomes[biome] = rules_key(map->biomes, biome);
        resources[biome] = rules_text(map->biomes, biome, "Resource");
    }
    struct regions *regions = &map->regions;
    regions->table = state_add(state, "regions", 0);
    regions->biome = table_add_labelled(regions->table, "biome", biomes, count);
    regions->tiles = table_add(regions->table, "tiles", THORP_INT32);
    regions->x = table_add(regions->table, "x", THORP_FLOAT64);
    regions->y = table_add(regions->table, "y", THORP_FLOAT64);
    regions->cap = table_add(regions->table, "resource_cap", THORP_INT32);
    regions->waited = table_add(regions->table, "waited", THORP_INT64);
    regions->regrowing = table_add(regions->table, "regrowing", THORP_UINT8);

    struct table *nodes = state_add(state, "nodes", 0);
    map->nodes.resource = table_add_labelled(nodes, "resource", resources, count);
    map->nodes.region = table_add(nodes, "region", THORP_INT32);
    scatter_declare(&map->nodes.sites, nodes);
}

bool resources_verify(const thorp_world *world)
{
    const struct painted_map *map = painted_map(world);
    const size_t regions = map->regions.table->rows;
    const size_t nodes = map->nodes.sites.table->rows;
    const int64_t *waited = map->regions.waited->data;
    const uint32_t *region = map->nodes.region->data;
    bool sound = true;
    for (size_t row = 0; row < regions; row++)
        sound &= waited[row] >= -GRACE && waited[row] <= INT64_MAX - beats(MAX_SECONDS) - GRACE;
    for (size_t row = 0; row < nodes; row++)
        sound &= region[row] < regions;
    return sound && labels_are_known(map->regions.biome, regions) &&
           labels_are_known(map->nodes.resource, nodes) && scatter_verify(&map->nodes.sites, world);
}

/* Copies what labelling `found`, and makes room for the nodes. */
static thorp_status add_regions(const struct painted_map *map, const struct table *found,
                                thorp_error *error)
{
    const struct regions *regions = &map->regions;
    TRY(table_grow(regions->table, found->rows, error));
    column_copy(regions->tiles, table_find(found, "tiles"), found->rows);
    column_copy(regions->x, table_find(found, "x"), found->rows);
    column_copy(regions->y, table_find(found, "y"), found->rows);

    double per_tile[MAX_MAP_BIOMES] = {0};
    for (size_t row = 0; row < rules_rows(map->biomes); row++) {
        if (*rules_text(map->biomes, row, "Resource") != '\0')
            per_tile[row] = rules_number(map->biomes, row, "ResourcesPerTile");
    }
    const uint8_t *tile_biome = map->tile_biome->data;
    const int32_t *cell = table_find(found, "cell")->data, *tiles = regions->tiles->data;
    int32_t *biome = regions->biome->data, *cap = regions->cap->data;
    size_t nodes = 0;
    for (size_t region = 0; region < found->rows; region++) {
        biome[region] = tile_biome[cell[region]];
        /* The margin makes 100 tiles at 0.29 hold 29, and not 28. */
        cap[region] = (int32_t)(tiles[region] * per_tile[biome[region]] + 1e-7);
        nodes += (size_t)cap[region];
    }
    return table_grow(map->nodes.sites.table, nodes, error);
}

/* A region's tiles, in order, are cut into one stretch for each node, so that nodes spread evenly
 * and never share a tile. */
struct siting {
    int32_t placed;
    int32_t tiles_to_pass; /* before the next node's */
};

/* Which of the region's tiles holds its node number `node`; past the last if it has no such node.
 */
static int32_t site_of(const struct regions *regions, uint64_t seed, int32_t region, int64_t node)
{
    const int32_t tiles = ((const int32_t *)regions->tiles->data)[region];
    const int32_t cap = ((const int32_t *)regions->cap->data)[region];
    if (node >= cap)
        return tiles;
    const int64_t first = node * tiles / cap;
    const int64_t end = (node + 1) * tiles / cap;
    const uint64_t luck = draw(seed, DRAW_NODE_SITE, (uint64_t)region, (uint64_t)node);
    return (int32_t)(first + (int64_t)(luck % (uint64_t)(end - first)));
}

static thorp_status place_nodes(const thorp_world *world, const int32_t *labels, thorp_error *error)
{
    const struct painted_map *map = painted_map(world);
    const struct regions *regions = &map->regions;
    struct siting *sitings = calloc(regions->table->rows, sizeof *sitings);
    if (sitings == NULL)
        return OUT_OF_MEMORY(error);
    const uint64_t seed = *world->seed;
    for (int32_t region = 0; region < (int32_t)regions->table->rows; region++)
        sitings[region] = (struct siting){.tiles_to_pass = site_of(regions, seed, region, 0)};

    const int32_t side = *map->tile_side, length = map_tiles(world).shape[1];
    size_t row = 0;
    for (int32_t tile = 0; tile < (int32_t)map->tiles->rows; tile++) {
        const int32_t region = labels[tile];
        struct siting *siting = &sitings[region];
        if (siting->tiles_to_pass-- > 0)
            continue;
        const int32_t site = site_of(regions, seed, region, siting->placed++);
        siting->tiles_to_pass = site_of(regions, seed, region, siting->placed) - site - 1;
        ((int32_t *)map->nodes.region->data)[row] = region;
        ((int32_t *)map->nodes.resource->data)[row] = ((uint8_t *)map->tile_biome->data)[tile];
        scatter_place(&map->nodes.sites, world, row++, tile / length * side + side / 2,
                      tile % length * side + side / 2);
    }
    free(sitings);
    return THORP_OK;
}

static thorp_status fill_tables(const thorp_world *world, uint32_t lanes, int32_t *labels,
                                struct table *found, thorp_error *error)
{
    const thorp_grid tiles = map_tiles(world);
    TRY(label_regions(lanes, &tiles, labels, found, error));
    TRY(add_regions(painted_map(world), found, error));
    return place_nodes(world, labels, error);
}

thorp_status resources_create(thorp_world *world, uint32_t lanes, thorp_error *error)
{
    struct buffer *labels = buffer_create(painted_map(world)->tiles->rows * sizeof(int32_t));
    struct table *found = table_create("found", 0);
    const thorp_status status = labels != NULL && found != NULL
                                    ? fill_tables(world, lanes, labels->data, found, error)
                                    : OUT_OF_MEMORY(error);
    buffer_release(labels);
    table_destroy(found);
    return status;
}

struct cell resources_cell(const thorp_world *world, size_t node)
{
    const struct scatter *sites = &painted_map(world)->nodes.sites;
    const int32_t *x = sites->x->data, *y = sites->y->data, *z = sites->z->data;
    return (struct cell){x[node], y[node], z[node]};
}

const char *resources_name(const thorp_world *world, size_t node)
{
    const struct column *resource = painted_map(world)->nodes.resource;
    return resource->about.labels[((const int32_t *)resource->data)[node]];
}

ptrdiff_t resources_node_at(const thorp_world *world, struct cell cell)
{
    const struct scatter *sites = &painted_map(world)->nodes.sites;
    const uint8_t *standing = sites->standing->data;
    const struct row_range rows = scatter_find(sites, world, cell.x, cell.y, cell.y);
    for (size_t node = rows.first; node < rows.end; node++) {
        if (standing[node] && cell_equal(resources_cell(world, node), cell))
            return (ptrdiff_t)node;
    }
    return -1;
}

thorp_status resources_harvest(thorp_world *world, int64_t node, const char **resource,
                               thorp_error *error)
{
    const struct painted_map *map = painted_map(world);
    uint8_t *standing = map->nodes.sites.standing->data;
    if ((uint64_t)node >= map->nodes.sites.table->rows)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "there is no node %" PRId64 "; this world has %zu, numbered from 0", node,
                    map->nodes.sites.table->rows);
    if (!standing[node])
        return FAIL(error, THORP_ERR_ACTION,
                    "node %" PRId64 " is gone; let it regrow, or take one that is standing", node);
    standing[node] = false;
    world->mirrored.own = 0;
    if (resource != NULL)
        *resource = resources_name(world, (size_t)node);
    return THORP_OK;
}

/* Brings a missing node back if its region has waited long enough, and tells whether it did. */
static bool regrow_node(const thorp_world *world, size_t node)
{
    const struct painted_map *map = painted_map(world);
    const struct scatter *sites = &map->nodes.sites;
    const int32_t x = ((int32_t *)sites->x->data)[node], y = ((int32_t *)sites->y->data)[node];
    const int32_t region = ((int32_t *)map->nodes.region->data)[node];
    uint8_t *regrowing = (uint8_t *)map->regions.regrowing->data + region;
    if (*regrowing || !scatter_fits(world, x, y, voxels_surface(&world->voxels, x, y)))
        return false;
    int64_t *waited = (int64_t *)map->regions.waited->data + region;
    const int64_t needed = regrowth_beats(map, map_biome_at(world, x, y));
    *regrowing = *waited + GRACE < needed;
    if (*regrowing)
        return false;
    *waited -= needed;
    scatter_place(sites, world, node, x, y);
    return true;
}

thorp_status resources_regrow(thorp_world *world, double seconds, int64_t *regrown,
                              thorp_error *error)
{
    if (!(seconds >= 0 && seconds <= MAX_SECONDS))
        return FAIL(error, THORP_ERR_ARGUMENT, "seconds is %s; give 0 to 1e9",
                    isfinite(seconds) ? NUMBER_TEXT(seconds) : "not finite");
    const struct painted_map *map = painted_map(world);
    const size_t regions = map->regions.table->rows;
    int64_t *waited = map->regions.waited->data;
    uint8_t *regrowing = map->regions.regrowing->data;
    const int64_t passed = beats(seconds);
    world->mirrored.own = 0;
    for (size_t region = 0; region < regions; region++)
        waited[region] += passed;
    memset(regrowing, false, regions);

    const uint8_t *standing = map->nodes.sites.standing->data;
    const uint8_t *end = standing + map->nodes.sites.table->rows;
    *regrown = 0;
    for (const uint8_t *at = standing; (at = memchr(at, false, (size_t)(end - at))) != NULL; at++)
        *regrown += regrow_node(world, (size_t)(at - standing));

    /* A timer runs only while there is something to regrow. */
    for (size_t region = 0; region < regions; region++)
        waited[region] = regrowing[region] ? waited[region] : 0;
    return THORP_OK;
}
