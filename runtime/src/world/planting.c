/* Adding and removing plants in a world that has been made. */
#include "base/error.h"
#include "world/painted/decorations.h"
#include "world/plants.h"
#include "world/rocks.h"

/* The row of a column's plant, even if that is gone, or else the empty range where it would be. */
static struct row_range rows_of_column(const struct plants *plants, struct cell cell)
{
    return standing_find(&plants->standing, 1, cell.x, cell.y, cell.y);
}

static const char *name_in_row(const struct plants *plants, size_t row)
{
    return rules_key(plants->standing.kinds, (size_t)standing_kind(&plants->standing, row));
}

/* The name of what takes up a cell, or NULL. */
static const char *occupant_of(const thorp_world *world, struct cell cell)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const thorp_box box = box_of_cell(cell);
    const uint8_t terrain = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
    const int64_t plant = plants_claiming(plants, &box);
    if (terrain != AIR)
        return rules_key(world->terrains.rules, terrain);
    if (plant >= 0)
        return name_in_row(plants, (size_t)plant);
    if (rocks_blocking(world_part(world, &ROCKS_PART), cell) >= 0)
        return "rock";
    return decorations_block(world, cell.x, cell.y) ? "decoration" : NULL;
}

static thorp_status check_free(const thorp_world *world, const thorp_box *box, thorp_error *error)
{
    FOR_CELLS (cell, box) {
        const char *occupant = occupant_of(world, cell);
        if (occupant != NULL)
            return FAIL(error, THORP_ERR_ACTION, "the %s at %d %d %d is in the way", occupant,
                        cell.x, cell.y, cell.z);
    }
    return THORP_OK;
}

static thorp_status check_level(const struct voxels *voxels, const thorp_box *footprint,
                                thorp_error *error)
{
    FOR_CELLS (cell, footprint) {
        if (!voxels_contain(voxels, cell.x, cell.y, 0))
            return FAIL(error, THORP_ERR_ACTION, "its footprint would cross the map's edge");
        const int32_t ground = voxels_surface(voxels, cell.x, cell.y);
        if (ground != cell.z)
            return FAIL(error, THORP_ERR_ACTION,
                        "its footprint is not level, since the ground at %d %d is %d high, not %d",
                        cell.x, cell.y, ground, cell.z);
    }
    return THORP_OK;
}

bool plants_fit_level(const struct voxels *voxels, struct cell cell, int32_t reach)
{
    const thorp_box own = box_of_cell(cell);
    const thorp_box footprint = box_grown(&own, reach, 0, 0);
    return check_level(voxels, &footprint, NULL) == THORP_OK;
}

thorp_box plants_stem(const struct plants *plants, int32_t kind, struct cell cell)
{
    const thorp_box own = box_of_cell(cell);
    return box_grown(&own, 0, 0, plants->height[kind] - 1);
}

thorp_status plants_check_site(const thorp_world *world, int32_t kind, struct cell cell,
                               thorp_error *error)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const thorp_box own = box_of_cell(cell);
    const thorp_box footprint = box_grown(&own, plants->reach[kind], 0, 0);
    const thorp_box stem = plants_stem(plants, kind, cell);
    if (cell.z == 0)
        return FAIL(error, THORP_ERR_ACTION, "the column has no ground");
    if (stem.end[2] > world->voxels.size[2])
        return FAIL(error, THORP_ERR_ACTION, "it would reach above the top of the map");
    TRY(check_level(&world->voxels, &footprint, error));
    TRY(check_free(world, &footprint, error));
    TRY(check_free(world, &stem, error));
    const struct row_range rows = rows_of_column(plants, cell);
    if (rows.first < rows.end && *standing_flag(&plants->standing, rows.first))
        return FAIL(error, THORP_ERR_ACTION, "the column has a %s already, further down",
                    name_in_row(plants, rows.first));
    return THORP_OK;
}

void plants_note_replanted(thorp_world *world)
{
    world->replanted = ++world->voxels.version;
}

thorp_status plants_place(thorp_world *world, int32_t kind, struct cell cell, thorp_box *changed,
                          thorp_error *error)
{
    struct plants *plants = world_part(world, &PLANTS_PART);
    struct table *table = plants->standing.table;
    const struct row_range rows = rows_of_column(plants, cell);
    if (rows.first == rows.end) {
        TRY(table_grow(table, 1, error));
        table_shift_row(table, table->rows - 1, rows.first);
    }
    standing_set(&plants->standing, rows.first, kind, (const int32_t[]){cell.x, cell.y, cell.z});
    plants->sown[rows.first] = UNDATED;
    *changed = plants_bounds(plants, rows.first, world);
    const thorp_box own = box_of_cell(cell);
    plants_note_replanted(world);
    voxels_stamp(&world->voxels, &own, 0, world->voxels.version);
    return THORP_OK;
}

bool plants_remove(thorp_world *world, const thorp_box *columns, thorp_box *changed)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const struct standing *standing = &plants->standing;
    bool any = false;
    for (int32_t x = columns->min[0]; x < columns->end[0]; x++) {
        const struct row_range rows =
            standing_find(standing, 1, x, columns->min[1], columns->end[1] - 1);
        for (size_t row = rows.first; row < rows.end; row++) {
            if (!*standing_flag(standing, row))
                continue;
            *standing_flag(standing, row) = 0;
            const thorp_box own = box_of_cell(standing_cell(standing, row));
            const thorp_box bounds = plants_bounds(plants, row, world);
            voxels_stamp(&world->voxels, &own, 0, world->voxels.version + 1);
            if (!any)
                *changed = bounds;
            box_include(changed, &bounds);
            any = true;
        }
    }
    world->voxels.version += any;
    return any;
}
