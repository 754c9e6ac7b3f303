/* Lakes, shores and rivers. */
#include "planet/generation/stages.h"

#include "base/draw.h"
#include "base/heap.h"
#include "base/macros.h"

#include <string.h>

/* A filled tile lies this many metres over the one that it drains to, and a random part of the
 * second more, so that rivers wander and join on the plains that filling leaves. */
#define LEAST_FALL 0.125F
#define RANDOM_FALL 8.0F

/* Lists the tiles of one body of water in the queue, marks them, and returns their number. */
static int32_t gather_body(const struct making *making, int32_t first, int32_t *seen)
{
    const thorp_planet *planet = making->planet;
    int32_t size = 0;
    making->queue[size++] = first;
    seen[first] = true;
    for (int32_t next = 0; next < size; next++) {
        const int32_t tile = making->queue[next];
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = planet->grid.neighbours[tile][side];
            if (planet->tiles.water[other] && !seen[other]) {
                seen[other] = true;
                making->queue[size++] = other;
            }
        }
    }
    return size;
}

static void mark_shores(const thorp_planet *planet)
{
    const struct tiles *tiles = &planet->tiles;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        for (int side = 0; side < grid_sides(tile) && !tiles->water[tile]; side++) {
            const int32_t other = planet->grid.neighbours[tile][side];
            tiles->coast[tile] |= tiles->water[other] && !tiles->lake[other];
            tiles->lakeshore[tile] |= tiles->lake[other];
        }
    }
}

static int32_t *cleared_counts(const struct making *making)
{
    return memset(making->counts, 0, (size_t)making->planet->grid.count * sizeof(int32_t));
}

thorp_status find_lakes(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    const int32_t largest = (int32_t)planet_setting(planet, "LakeMaxTiles");
    const float deepest = planet_setting(planet, "LakeMaxDepth");
    int32_t *seen = cleared_counts(making);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (!planet->tiles.water[tile] || seen[tile])
            continue;
        const int32_t size = gather_body(making, tile, seen);
        for (int32_t i = 0; i < size && size <= largest; i++) {
            float *elevation = &planet->tiles.elevation[making->queue[i]];
            *elevation = MAX(*elevation, -deepest);
            planet->tiles.lake[making->queue[i]] = true;
        }
    }
    mark_shores(planet);
    return THORP_OK;
}

/* The lowest neighbour, or NO_TILE if none is lower. Of equals, the first wins. */
static int32_t way_down(const thorp_planet *planet, int32_t tile)
{
    const float *elevation = planet->tiles.elevation;
    int32_t lowest = tile;
    for (int side = 0; side < grid_sides(tile); side++) {
        const int32_t other = planet->grid.neighbours[tile][side];
        lowest = elevation[other] < elevation[lowest] ? other : lowest;
    }
    return lowest == tile ? NO_TILE : lowest;
}

/* Works uphill from the outlets, giving each tile the least level from which it would drain. */
static void flood(const struct making *making, const int32_t *outlets, float *levels)
{
    const thorp_planet *planet = making->planet;
    const float *elevation = planet->tiles.elevation;
    const uint64_t luck = draw(*planet->seed, DRAW_PIT_FILL, 0, 0);
    const float top = planet_setting(planet, "MaxElevation");
    const float fall = RANDOM_FALL * (float)MIN(planet->grid.spacing / DEGREE, 1) * top / 4000;
    struct heap heap = {.keys = making->keys};
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        levels[tile] = planet->tiles.water[tile] || outlets[tile] ? elevation[tile] : INFINITY;
        if (outlets[tile])
            heap_push(&heap, rank_key(levels[tile], tile));
    }
    while (heap.count > 0) {
        const int32_t tile = tile_of_key(heap_pop(&heap));
        for (int side = 0; side < grid_sides(tile); side++) {
            const int32_t other = planet->grid.neighbours[tile][side];
            if (levels[other] != INFINITY)
                continue;
            const float roll = (float)draw_unit(draw_within(luck, (uint64_t)other));
            const float filled = MIN(levels[tile] + LEAST_FALL + fall * roll * roll, top);
            levels[other] = elevation[other] > levels[tile] ? elevation[other] : filled;
            heap_push(&heap, rank_key(levels[other], other));
        }
    }
}

/* Raises shallow pits until they spill. The bottoms of deeper ones stay, as closed basins. */
thorp_status fill_pits(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    int32_t *outlets = making->counts;
    float *levels = making->scratch[0];
    int32_t lowest = 0;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        outlets[tile] = tiles->coast[tile] || tiles->lakeshore[tile];
        lowest = tiles->elevation[tile] < tiles->elevation[lowest] ? tile : lowest;
    }
    outlets[lowest] = !tiles->water[lowest]; /* for a planet without water */
    flood(making, outlets, levels);

    const float deepest = planet_setting(planet, "PitFill");
    bool any_basin = false;
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (levels[tile] - tiles->elevation[tile] > deepest && way_down(planet, tile) == NO_TILE) {
            outlets[tile] = true;
            any_basin = true;
        }
    }
    if (any_basin)
        flood(making, outlets, levels);
    memcpy(tiles->elevation, levels, (size_t)planet->grid.count * sizeof *levels);
    return THORP_OK;
}

/* Adds up the rain that passes through each tile, in whole millimetres so that order is no matter.
 */
static const uint64_t *gather_rain(const struct making *making)
{
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    const float frozen = planet_setting(planet, "RunoffMinTemp");
    uint64_t *flow = making->keys;
    int32_t *awaited = cleared_counts(making);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        flow[tile] = tiles->temperature[tile] < frozen ? 0 : (uint64_t)tiles->rainfall[tile];
        if (tiles->river_to[tile] != NO_TILE)
            awaited[tiles->river_to[tile]]++;
    }
    for (int32_t source = 0; source < planet->grid.count; source++) {
        for (int32_t tile = source; awaited[tile] == 0 && tiles->river_to[tile] != NO_TILE;) {
            const int32_t next = tiles->river_to[tile];
            awaited[tile] = -1; /* passed on */
            awaited[next]--;
            flow[next] += flow[tile];
            tile = next;
        }
    }
    return flow;
}

thorp_status run_rivers(struct making *making, thorp_error *error)
{
    (void)error;
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        tiles->river_to[tile] = tiles->water[tile] ? NO_TILE : way_down(planet, tile);
    const uint64_t *flow = gather_rain(making);

    const double creek = planet_setting(planet, "RiverFlow");
    const double least[] = {creek, creek * planet_setting(planet, "RiverFactor"),
                            creek * planet_setting(planet, "LargeRiverFactor"),
                            creek * planet_setting(planet, "HugeRiverFactor")};
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        for (size_t size = 0; size < COUNT_OF(least) && !tiles->water[tile]; size++)
            tiles->river[tile] += (double)flow[tile] >= least[size];
        if (tiles->river[tile] == NO_RIVER)
            tiles->river_to[tile] = NO_TILE;
    }
    return THORP_OK;
}
