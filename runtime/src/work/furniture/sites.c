/* Where a piece may stand, and what ends its standing there. */
#include "base/draw.h"
#include "base/error.h"
#include "rules/keys.h"
#include "work/furniture/parts.h"
#include "world/plants.h"
#include "world/rocks.h"

enum {
    DRAW_CATCHES_FIRE = 0x8A0
};

static uint8_t terrain_in(const thorp_world *world, struct cell cell)
{
    return voxels_get(&world->voxels, cell.x, cell.y, cell.z);
}

static thorp_status check_support(const struct furniture *furniture, const struct placing *placing,
                                  thorp_error *error)
{
    static const char *const wanted[] = {[MOUNT_FLOOR] = "floor under",
                                         [MOUNT_WALL] = "wall behind",
                                         [MOUNT_CEILING] = "ceiling over",
                                         [MOUNT_LOOSE] = "floor or furniture under"};
    const struct maps *maps = furniture->items->maps;
    const thorp_world *world = maps->list[placing->map].world;
    const enum furniture_mount mount = furniture->kinds[placing->kind].mount;
    const thorp_box box = furniture_box(furniture, placing);
    const thorp_box support = furniture_support(mount, box, placing->facing);
    FOR_CELLS (cell, &support) {
        if (maps_contain(maps, placing->map, cell) &&
            (world->terrains.solid[terrain_in(world, cell)] ||
             (mount == MOUNT_LOOSE && furniture_at(furniture, placing->map, cell) >= 0)))
            continue;
        return FAIL(error, THORP_ERR_ACTION, "there is no %s %d %d %d", wanted[mount],
                    CLAMP(cell.x, box.min[0], box.end[0] - 1),
                    CLAMP(cell.y, box.min[1], box.end[1] - 1),
                    CLAMP(cell.z, box.min[2], box.end[2] - 1));
    }
    return THORP_OK;
}

static bool has_trunk(const thorp_world *world, struct cell cell)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const thorp_box own = box_of_cell(cell);
    const int64_t plant = plants_claiming(plants, &own);
    if (plant < 0)
        return false;
    const size_t kind = (size_t)standing_kind(&plants->standing, (size_t)plant);
    return rules_number(plants->standing.kinds, kind, "bBlocksMovement") != 0;
}

static thorp_status check_cell(const thorp_world *world, struct cell cell, thorp_error *error)
{
    const uint8_t terrain = terrain_in(world, cell);
    if (world->terrains.category[terrain] != TERRAIN_AIR)
        return FAIL(error, THORP_ERR_ACTION, "there is %s at %d %d %d",
                    keys_name(world->terrains.rules, terrain, "DisplayName"), cell.x, cell.y,
                    cell.z);
    if (rocks_blocking(world_part(world, &ROCKS_PART), cell) >= 0)
        return FAIL(error, THORP_ERR_ACTION, "there is a rock at %d %d %d", cell.x, cell.y, cell.z);
    if (has_trunk(world, cell))
        return FAIL(error, THORP_ERR_ACTION, "there is a trunk at %d %d %d", cell.x, cell.y,
                    cell.z);
    return THORP_OK;
}

thorp_status furniture_check_site(const struct furniture *furniture, const struct placing *placing,
                                  thorp_error *error)
{
    const struct maps *maps = furniture->items->maps;
    if (!furniture_fits_map(furniture, placing))
        return FAIL(error, THORP_ERR_ACTION, "it would reach beyond the map");
    const thorp_box box = furniture_box(furniture, placing);
    const ptrdiff_t other = furniture_meeting(furniture, placing->map, &box);
    if (other >= 0)
        return FAIL(error, THORP_ERR_ACTION, "the %s %d is in the way",
                    keys_name(furniture->rules, (size_t)furniture->kind[other], "Label"),
                    furniture->id[other]);
    FOR_CELLS (cell, &box)
        TRY(check_cell(maps->list[placing->map].world, cell, error));
    return check_support(furniture, placing, error);
}

bool furniture_fits_map(const struct furniture *furniture, const struct placing *placing)
{
    const struct maps *maps = furniture->items->maps;
    if (!maps_contain(maps, placing->map, placing->cell))
        return false;
    const thorp_box box = furniture_box(furniture, placing);
    return maps_contain(maps, placing->map, cell_beside(box_corner(&box), FACE_BOTTOM)) &&
           maps_contain(maps, placing->map,
                        (struct cell){box.end[0] - 1, box.end[1] - 1, box.end[2] - 1});
}

struct inspection {
    const struct furniture *furniture;
    const struct context *context;
    const thorp_box *edited;
    size_t lost;
};

static bool catches_fire(const struct inspection *inspection, size_t piece)
{
    const struct furniture *furniture = inspection->furniture;
    const uint64_t luck =
        draw(*inspection->context->seed, DRAW_CATCHES_FIRE, (uint64_t)furniture->id[piece],
             (uint64_t)*inspection->context->tick);
    return draw_unit(luck) < (double)furniture_kind_of(furniture, piece)->flammability;
}

static bool is_lost(void *visitor, size_t piece)
{
    struct inspection *inspection = visitor;
    const struct placing placing = furniture_placing(inspection->furniture, piece);
    const thorp_world *world = inspection->furniture->items->maps->list[placing.map].world;
    const thorp_box own = furniture_box(inspection->furniture, &placing);
    const thorp_box touched = box_overlap(&own, inspection->edited);
    inspection->lost = piece;
    FOR_CELLS (cell, &touched) {
        const uint8_t terrain = terrain_in(world, cell);
        const uint8_t category = world->terrains.category[terrain];
        if (world->terrains.closes[terrain] || category == TERRAIN_LAVA ||
            (category == TERRAIN_FIRE && catches_fire(inspection, piece)))
            return true;
    }
    return check_support(inspection->furniture, &placing, NULL) != THORP_OK;
}

thorp_status furniture_suffer_edit(struct furniture *furniture, struct context *context,
                                   const struct event *edit, thorp_error *error)
{
    const thorp_box edited = box_grown(&edit->box, 0, 0, 1);
    const thorp_box around = box_grown(&edit->box, 1, 1, 1);
    struct inspection inspection = {furniture, context, &edited, 0};
    while (furniture_visit_meeting(furniture, edit->map, &around, is_lost, &inspection))
        TRY(furniture_remove(furniture, context, inspection.lost, error));
    return THORP_OK;
}
