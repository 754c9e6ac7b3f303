/* Where a stack can lie. */
#include "items/stacks/parts.h"
#include "world/filter.h"
#include "world/rocks.h"

enum {
    THICKEST_ROOF = 4, /* under more solid cells than this is a cave, and no storey */
    FOOTING_REACH = 2  /* nobody stands against a wall, but they get at what lies there */
};

bool cell_is_solid(const thorp_world *world, struct cell cell)
{
    return world->terrains.solid[terrain_at(&world->voxels, cell)];
}

bool cell_is_wet(const thorp_world *world, struct cell cell)
{
    return world->terrains.fluid[terrain_at(&world->voxels, cell)];
}

bool cell_is_lava(const thorp_world *world, struct cell cell)
{
    return world->terrains.category[terrain_at(&world->voxels, cell)] == TERRAIN_LAVA;
}

static bool is_floor(const thorp_world *world, struct cell cell)
{
    return voxels_have_cell(&world->voxels, cell) && !cell_is_solid(world, cell) &&
           (cell.z == 0 || cell_is_solid(world, cell_beside(cell, FACE_BOTTOM)));
}

struct cell floor_below(const thorp_world *world, struct cell cell)
{
    cell.z = MIN(cell.z, voxels_surface(&world->voxels, cell.x, cell.y));
    while (!is_floor(world, cell))
        cell.z--;
    return cell;
}

bool floor_nearest(const thorp_world *world, struct cell near, struct cell *out)
{
    const int32_t top = voxels_surface(&world->voxels, near.x, near.y);
    const int32_t start = MIN(near.z, top);
    for (int32_t gap = 0; start - gap >= 0 || start + gap <= top; gap++) {
        const struct cell above = {near.x, near.y, start + gap};
        *out = is_floor(world, above) ? above : (struct cell){near.x, near.y, start - gap};
        if (is_floor(world, *out))
            return true;
    }
    return false;
}

static bool is_in_trunk(const struct items *items, const thorp_world *world, struct cell cell)
{
    const struct plants *plants = world_part(world, &PLANTS_PART);
    const struct row_range rows = standing_find(&plants->standing, 1, cell.x, cell.y, cell.y);
    for (size_t row = rows.first; row < rows.end; row++) {
        const int32_t kind = standing_kind(&plants->standing, row);
        const int32_t rise = cell.z - standing_at(&plants->standing, row, 2);
        if (*standing_flag(&plants->standing, row) && items->has_trunk[kind] && rise >= 0 &&
            rise < plants->height[kind])
            return true;
    }
    return false;
}

bool items_can_rest_in(const struct items *items, int32_t map, struct cell cell)
{
    const thorp_world *world = world_of(items, map);
    return is_floor(world, cell) && !cell_is_wet(world, cell) &&
           !world->terrains.door[terrain_at(&world->voxels, cell)] &&
           !is_in_trunk(items, world, cell) &&
           rocks_blocking(world_part(world, &ROCKS_PART), cell) < 0;
}

/* Moves a floor to the storey under it, if there is one. */
static bool go_down_a_storey(const thorp_world *world, struct cell *floor)
{
    for (int32_t depth = 2; depth <= MIN(THICKEST_ROOF + 1, floor->z); depth++) {
        const struct cell under = {floor->x, floor->y, floor->z - depth};
        if (!cell_is_solid(world, under)) {
            *floor = floor_below(world, under);
            return true;
        }
    }
    return false;
}

static size_t ground_joined_to(const struct map *map, struct cell floor)
{
    const struct nearest_query query = {
        .near = floor, .columns = FOOTING_REACH, .rise = 1, .fall = 1};
    struct cell footing;
    return nav_nearest(map->nav, &query, &footing) ? nav_region_size(map->nav, footing) : 0;
}

/* Of a column's top and the storeys under it, the highest of those joined to the most ground. */
static bool floor_in_use(const struct map *map, int32_t x, int32_t y, struct cell *out)
{
    if (!floor_nearest(map->world, (struct cell){x, y, MAX_HEIGHT}, out))
        return false;
    for (struct cell lower = *out;
         !cell_is_wet(map->world, lower) && go_down_a_storey(map->world, &lower);) {
        if (ground_joined_to(map, lower) > ground_joined_to(map, *out))
            *out = lower;
    }
    return true;
}

bool items_resting_cell(const struct items *items, int32_t map, struct cell near, struct cell *out)
{
    if (!maps_contain(items->maps, map, (struct cell){near.x, near.y, 0}))
        return false;
    const bool found = near.z < 0 ? floor_in_use(&items->maps->list[map], near.x, near.y, out)
                                  : floor_nearest(world_of(items, map), near, out);
    return found && items_can_rest_in(items, map, *out);
}
