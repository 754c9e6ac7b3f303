/* Reading a whole world, a chunk at a time. */
#include "base/pool.h"
#include "nav/parts.h"

struct build {
    struct nav *nav;
    const int32_t *floors;
    struct patch *patches; /* one for each worker */
    atomic_bool failed;
};

/* The cells of a chunk up to its highest surface, above which nobody stands. */
static thorp_box cells_of_chunk(const struct voxels *voxels, int32_t chunk)
{
    const int32_t x = chunk / voxels->sections[1] * SECTION;
    const int32_t y = chunk % voxels->sections[1] * SECTION;
    thorp_box cells =
        box_within(&(thorp_box){{x, y, 1}, {x + SECTION, y + SECTION, 1}}, voxels->size);
    for (int32_t i = x; i < cells.end[0]; i++) {
        for (int32_t j = y; j < cells.end[1]; j++)
            cells.end[2] = MAX(cells.end[2], voxels_surface(voxels, i, j) + 1);
    }
    return box_within(&cells, voxels->size);
}

static bool place_column(struct nav *nav, const struct patch *patch, int32_t x, int32_t y)
{
    for (uint64_t room = patch_room(patch, &nav->ground, x, y); room != 0;) {
        const int highest = PATCH_BITS - 1 - __builtin_clzll(room);
        room ^= (uint64_t)1 << highest;
        const struct cell cell = {x, y, patch->cells.min[2] + highest};
        const float speed = patch_speed(patch, &nav->ground, cell);
        NEED(speed == 0 || graph_place(&nav->graph, cell, speed) != NO_NODE);
    }
    return true;
}

/* From the top down, so that the open ground is all in the first layer. */
static void place_footings(void *context, size_t chunk, size_t worker)
{
    struct build *build = context;
    struct nav *nav = build->nav;
    struct patch *patch = &build->patches[worker];
    const int32_t floor = build->floors == NULL ? 1 : MAX(build->floors[chunk], 1);
    thorp_box cells = cells_of_chunk(&nav->ground.world->voxels, (int32_t)chunk);
    for (; cells.end[2] > floor; cells.end[2] = cells.min[2]) {
        cells.min[2] = MAX(cells.end[2] - patch_height(&nav->ground), floor);
        patch_read(patch, &nav->ground, &cells);
        for (int32_t x = cells.min[0]; x < cells.end[0]; x++) {
            for (int32_t y = cells.min[1]; y < cells.end[1]; y++) {
                if (!place_column(nav, patch, x, y))
                    build->failed = true;
            }
        }
    }
}

static void find_steps(void *context, size_t sheet, size_t worker)
{
    (void)worker;
    const struct nav *nav = context;
    const struct graph *graph = &nav->graph;
    for (uint32_t slot = 0; graph->sheets[sheet] != NULL && slot < SHEET_SLOTS; slot++) {
        const uint32_t node = (uint32_t)sheet * SHEET_SLOTS + slot;
        if (footing_of(graph, node)->speed == 0)
            continue;
        steps_set(graph, node, steps_find(graph, &nav->ground, node));
    }
}

static uint8_t ways_back(const struct graph *graph, const struct sheet *sheet, uint32_t node)
{
    const uint32_t slot = node % SHEET_SLOTS;
    const unsigned steps = sheet->footings[slot].steps, leaving = leaving_sheet(graph, sheet, slot);
    unsigned two_way = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct footing *beside = &sheet->footings[slot_beside(slot, direction)];
        two_way |= has_direction(beside->steps & ~beside->crossing, opposite(direction))
                   << direction;
    }
    two_way &= steps & ~leaving;
    FOR_DIRECTIONS (direction, steps & leaving)
        two_way |= steps_to(graph, node_after(graph, node, direction), opposite(direction), node)
                   << direction;
    return (uint8_t)two_way;
}

static void find_ways_back(void *context, size_t number, size_t worker)
{
    (void)worker;
    const struct graph *graph = context;
    struct sheet *sheet = graph->sheets[number];
    for (uint32_t slot = 0; sheet != NULL && slot < SHEET_SLOTS; slot++) {
        if (sheet->footings[slot].steps != 0)
            sheet->two_way[slot] = ways_back(graph, sheet, (uint32_t)number * SHEET_SLOTS + slot);
    }
}

static float fastest_speed(const struct graph *graph, size_t sheets)
{
    float fastest = 0;
    for (size_t sheet = 0; sheet < sheets; sheet++) {
        for (size_t slot = 0; graph->sheets[sheet] != NULL && slot < SHEET_SLOTS; slot++)
            fastest = MAX(fastest, graph->sheets[sheet]->footings[slot].speed);
    }
    return fastest;
}

bool nav_build(struct nav *nav, thorp_pool *pool, const int32_t *floors)
{
    struct graph *graph = &nav->graph;
    struct build build = {
        .nav = nav, .floors = floors, .patches = malloc(pool_width(pool) * sizeof(struct patch))};
    NEED(build.patches != NULL);
    pool_run(pool, graph->chunks, place_footings, &build);
    free(build.patches);
    NEED(!build.failed);
    for (uint32_t chunk = 0; chunk < graph->chunks; chunk++)
        graph_count_layers(graph, chunk * SHEET_SLOTS);
    const size_t sheets = (size_t)graph->layers * graph->chunks;
    pool_run(pool, sheets, find_steps, nav);
    pool_run(pool, sheets, find_ways_back, graph);
    nav->fastest = fastest_speed(graph, sheets);
    return regions_label(&nav->regions, graph);
}
