/* Reading the land: how high, wet and hollow each column is. */
#include "town/siting/town.h"

#include "base/pool.h"
#include "world/rocks.h"

enum {
    SOUNDING = 16, /* how far down it looks for caves */
    SKIN = 2       /* the ground that a cut leaves over one */
};

/* Counts down from `top` while the cells are solid, a section at a time. */
static int32_t find_crust(const struct voxels *voxels, int32_t x, int32_t y, int32_t top)
{
    const int32_t deepest = MAX(top - SOUNDING, 0);
    int32_t z = top;
    while (z > deepest) {
        const struct section_slot *slot =
            voxels_slot(voxels, x / SECTION, y / SECTION, (z - 1) / SECTION);
        const int32_t end = MAX((z - 1) / SECTION * SECTION, deepest);
        if (slot->section == NULL) {
            z = voxels->solid[slot->uniform] ? end : z;
        } else {
            const uint8_t *cells = slot->section->cells[x % SECTION][y % SECTION];
            while (z > end && voxels->solid[cells[(z - 1) & (SECTION - 1)]])
                z--;
        }
        if (z > end)
            break;
    }
    return z;
}

static void survey_column(const struct town *town, int32_t x, int32_t y, int32_t top)
{
    const struct voxels *voxels = &town->world->voxels;
    const struct terrains *terrains = &town->world->terrains;
    int32_t water = top;
    bool burns = false;
    for (; water < voxels->size[2] - 1; water++) {
        const uint8_t terrain = voxels_get(voxels, x, y, water);
        if (!terrains->fluid[terrain])
            break;
        burns |= terrains->dangerous[terrain];
    }
    *ground_at(town, x, y) = (struct ground){
        .natural = (uint8_t)top,
        .level = (uint8_t)top,
        .water = (uint8_t)(water > top ? water : 0),
        .crust = (uint8_t)find_crust(voxels, x, y, top),
        .unfit = burns,
    };
}

static void survey_line(void *context, size_t line, size_t worker)
{
    (void)worker;
    const struct town *town = context;
    const struct voxels *voxels = &town->world->voxels;
    for (int32_t y = 0; y < voxels->size[1]; y++)
        survey_column(town, (int32_t)line, y,
                      MIN(voxels_surface(voxels, (int32_t)line, y), voxels->size[2] - 1));
}

/* The core of a boulder is solid, but is no ground to build on. */
static void survey_under(const struct town *town, const struct rock *rock)
{
    const struct voxels *voxels = &town->world->voxels;
    const thorp_box bounds = rock_bounds(rock);
    FOR_COLUMNS (x, y, area_of_box(&bounds)) {
        const struct span core = rock_core(rock, x, y);
        if (core.low >= core.end || core.end != ground_at(town, x, y)->natural)
            continue;
        int32_t top = core.low;
        while (top > 1 && !voxels->solid[voxels_get(voxels, x, y, top - 1)])
            top--;
        survey_column(town, x, y, top == core.low ? CLAMP(rock->at[2], top, core.end) : top);
    }
}

static void find_lowest(void *context, size_t line, size_t worker)
{
    (void)worker;
    const struct town *town = context;
    const int32_t x = (int32_t)line;
    const struct ground *lines[] = {ground_at(town, MAX(x - 1, 0), 0), ground_at(town, x, 0),
                                    ground_at(town, MIN(x + 1, town->side - 1), 0)};
    int32_t before = 0;
    int32_t here = 0;
    for (int32_t y = -1; y < town->side; y++) {
        int32_t after = 0;
        for (size_t i = 0; i < COUNT_OF(lines) && y + 1 < town->side; i++)
            after = MAX(after, MAX(lines[i][y + 1].crust + SKIN, lines[i][y + 1].water));
        if (y >= 0) {
            struct ground *ground = ground_at(town, x, y);
            ground->lowest = (uint8_t)MIN(MAX(MAX(before, here), after), ground->natural);
        }
        before = here;
        here = after;
    }
}

thorp_status survey_land(struct town *town, thorp_error *error)
{
    (void)error;
    thorp_pool *pool = town->def->engine->pool;
    pool_run(pool, (size_t)town->world->voxels.size[0], survey_line, town);
    const struct rocks *rocks = world_part(town->world, &ROCKS_PART);
    for (size_t row = 0; row < rocks->standing.table->rows; row++) {
        if (rocks->placement[standing_kind(&rocks->standing, row)] != ROCK_SURFACE)
            continue;
        const struct rock rock = rocks_get(rocks, row);
        survey_under(town, &rock);
    }
    pool_run(pool, (size_t)town->side, find_lowest, town);
    return THORP_OK;
}
