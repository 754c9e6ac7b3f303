/* Taking away the plants and rocks that would be in the way, or left hanging. */
#include "town/siting/town.h"

#include "world/plants.h"
#include "world/rocks.h"

enum {
    CROWN = 3 /* how far a trunk stands from all that is claimed */
};

static bool is_claimed_near(const struct town *town, struct cell cell, int32_t reach)
{
    const struct area around = area_within(area_grown(area_of_cell(cell), reach), town->side);
    FOR_COLUMNS (x, y, around) {
        if (ground_at(town, x, y)->claim != CLAIM_NONE)
            return true;
    }
    return false;
}

static bool is_level_around(const struct town *town, struct cell cell, int32_t reach)
{
    const int32_t level = ground_at(town, cell.x, cell.y)->level;
    const struct area around = area_within(area_grown(area_of_cell(cell), reach), town->side);
    FOR_COLUMNS (x, y, around) {
        if (ground_at(town, x, y)->level != level)
            return false;
    }
    return true;
}

/* One on a bank moves up or down with it. */
thorp_status clear_plants(struct town *town, thorp_error *error)
{
    (void)error;
    struct plants *plants = world_part(town->world, &PLANTS_PART);
    struct standing *standing = &plants->standing;
    bool blocks[MAX_PLANT_KINDS];
    for (size_t kind = 0; kind < rules_rows(standing->kinds); kind++)
        blocks[kind] = rules_number(standing->kinds, kind, "bBlocksMovement") != 0;
    size_t kept = 0;
    for (size_t row = 0; row < standing->table->rows; row++) {
        const struct cell cell = standing_cell(standing, row);
        const int32_t kind = standing_kind(standing, row);
        const struct ground *ground = ground_at(town, cell.x, cell.y);
        const int32_t level = ground->level;
        const bool bared = level < ground->natural && level <= ground->lowest; /* of its turf */
        if (bared || is_claimed_near(town, cell, blocks[kind] ? CROWN : plants->reach[kind]) ||
            (blocks[kind] && is_on_glacis(town, cell)) ||
            !is_level_around(town, cell, plants->reach[kind]) ||
            level + plants->height[kind] > town->world->voxels.size[2])
            continue;
        plants->sown[kept] = plants->sown[row];
        standing_set(standing, kept++, kind, (const int32_t[]){cell.x, cell.y, level});
    }
    table_truncate(standing->table, kept);
    standing_forget_index(standing);
    return THORP_OK;
}

static bool is_in_the_way(const struct town *town, const thorp_box *bounds)
{
    FOR_COLUMNS (x, y, area_of_box(bounds)) {
        const struct ground *ground = ground_at(town, x, y);
        const bool worked = ground->claim != CLAIM_NONE || ground->level != ground->natural;
        if (worked && bounds->end[2] >= MIN(ground->level, ground->natural) - 1)
            return true;
    }
    return false;
}

/* What was sunk in the ground becomes the ground under it. What hung in a cave goes. */
static void remove_core(const struct town *town, const struct rock *rock, struct chunk *chunk)
{
    const thorp_box bounds = rock_bounds(rock);
    const bool *solid = town->world->terrains.solid;
    FOR_COLUMNS (x, y, area_of_box(&bounds)) {
        const struct span core = rock_core(rock, x, y);
        const struct ground *ground = ground_at(town, x, y);
        uint8_t *cells = chunk->cells[x % SECTION][y % SECTION];
        for (int32_t z = MAX(core.low, 1); z < core.end; z++) {
            const uint8_t patch = z < ground->crust ? AIR : town->style.terrains[FABRIC_FOOTING];
            const uint8_t under = solid[cells[z - 1]] ? cells[z - 1] : patch;
            cells[z] = z < ground->natural ? under : AIR;
        }
    }
}

void clear_rocks(const struct town *town, int32_t chunk_x, int32_t chunk_y, struct chunk *chunk)
{
    const struct rocks *rocks = world_part(town->world, &ROCKS_PART);
    const struct row_range rows = rocks_in_chunk(rocks, chunk_x, chunk_y);
    for (size_t row = rows.first; row < rows.end; row++) {
        const struct rock rock = rocks_get(rocks, row);
        const thorp_box bounds = rock_bounds(&rock);
        if (!is_in_the_way(town, &bounds))
            continue;
        *standing_flag(&rocks->standing, row) = 0;
        remove_core(town, &rock, chunk);
    }
}
