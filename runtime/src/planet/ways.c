#include "planet/ways.h"

#include "base/error.h"
#include "base/heap.h"

#include <stdlib.h>

enum {
    TILE_BITS = 20, /* a key has a tile below its cost */
    EFFORT_UNITS = 4096
};

struct visit {
    uint64_t cost;
    int32_t from;
    bool seen;
    float
        roads[MAX_NEIGHBOURS]; /* what the best road to each neighbour leaves of the effort, or 0 */
};

static void pave(const thorp_planet *planet, struct visit *visits, int32_t tile, int32_t other,
                 float factor)
{
    const int side = grid_side(&planet->grid, tile, other);
    if (side >= 0 && (visits[tile].roads[side] == 0 || factor < visits[tile].roads[side]))
        visits[tile].roads[side] = factor;
}

static void note_roads(const thorp_planet *planet, struct visit *visits)
{
    const struct roads *roads = &planet->settled.roads;
    const struct rules_file *kinds = rules_file(planet->rules, "RoadKinds");
    for (size_t row = 1; row < roads->course->rows; row++) {
        if (roads->road[row] != roads->road[row - 1])
            continue;
        const size_t kind = (size_t)roads->kind[roads->road[row]];
        const float factor = (float)rules_number(kinds, kind, "Effort");
        pave(planet, visits, roads->tile[row], roads->tile[row - 1], factor);
        pave(planet, visits, roads->tile[row - 1], roads->tile[row], factor);
    }
}

static void reach_neighbours(const thorp_planet *planet, struct visit *visits, struct heap *open,
                             int32_t tile)
{
    const float *efforts = planet->tiles.effort;
    for (int side = 0; side < grid_sides(tile); side++) {
        const int32_t next = planet->grid.neighbours[tile][side];
        const float road = visits[tile].roads[side];
        const float effort = (efforts[tile] + efforts[next]) / 2 * (road > 0 ? road : 1);
        const uint64_t cost = visits[tile].cost + (uint64_t)(effort * EFFORT_UNITS) + 1;
        if (planet->tiles.water[next] || (visits[next].seen && visits[next].cost <= cost))
            continue;
        visits[next].seen = true;
        visits[next].cost = cost;
        visits[next].from = tile;
        heap_push(open, cost << TILE_BITS | (uint64_t)next);
    }
}

static void search(const thorp_planet *planet, struct visit *visits, struct heap *open,
                   int32_t from, int32_t to)
{
    visits[from].seen = true;
    visits[from].from = NO_TILE;
    heap_push(open, (uint64_t)from);
    while (open->count > 0) {
        const uint64_t key = heap_pop(open);
        const int32_t tile = (int32_t)(key & ((1U << TILE_BITS) - 1));
        if (tile == to)
            return;
        if (key >> TILE_BITS == visits[tile].cost)
            reach_neighbours(planet, visits, open, tile);
    }
}

static thorp_status trace(const thorp_planet *planet, const struct visit *visits, int32_t to,
                          struct way *out, thorp_error *error)
{
    size_t count = 1;
    for (int32_t tile = to; visits[tile].from != NO_TILE; tile = visits[tile].from)
        count++;
    out->points = calloc(count, sizeof *out->points);
    if (out->points == NULL)
        return OUT_OF_MEMORY(error);
    out->count = count;
    for (int32_t tile = to; count > 0; tile = visits[tile].from) {
        const struct visit *visit = &visits[tile];
        const int side = grid_side(&planet->grid, tile, visit->from);
        out->points[--count] = (struct waypoint){.tile = tile,
                                                 .by_road = side >= 0 && visit->roads[side] > 0,
                                                 .effort = (double)visit->cost / EFFORT_UNITS};
    }
    return THORP_OK;
}

thorp_status planet_find_way(const thorp_planet *planet, int32_t from, int32_t to, struct way *out,
                             thorp_error *error)
{
    const size_t tiles = (size_t)planet->grid.count;
    *out = (struct way){0};
    struct visit *visits = calloc(tiles, sizeof *visits);
    /* Each border lowers a cost at most once. */
    struct heap open = {.keys = malloc((tiles * MAX_NEIGHBOURS / 2 + 1) * sizeof *open.keys)};
    thorp_status status = visits != NULL && open.keys != NULL ? THORP_OK : OUT_OF_MEMORY(error);
    if (status == THORP_OK) {
        note_roads(planet, visits);
        search(planet, visits, &open, from, to);
        if (visits[to].seen)
            status = trace(planet, visits, to, out, error);
    }
    free(visits);
    free(open.keys);
    return status;
}
