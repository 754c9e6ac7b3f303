#include "world/outskirts.h"

#include "base/error.h"
#include "world/settlement.h"
#include "world/streets.h"

static const char *const WALL_PART_NAMES[WALL_PARTS] = {"tower", "gatehouse", "stairs"};

static void declare_farms(struct farms *farms, struct state *state)
{
    struct table *table = farms->table = state_add(state, "farms", 0);
    TABLE_BIND(table, "building", farms->building);
    TABLE_BIND(table, "street", farms->street);
    table_bind_corners(table, &farms->min, &farms->max);
}

static void declare_farmland(struct farmland *land, struct table *table, const char *kind)
{
    land->table = table;
    TABLE_BIND(table, "farm", land->farm);
    land->kind = table_add(table, kind, THORP_TEXT);
    TABLE_BIND(table, "count", land->count);
    table_bind_corners(table, &land->min, &land->max);
}

static void declare_wall(struct town_wall *wall, struct state *state)
{
    wall->parts = state_add(state, "wall_parts", 0);
    TABLE_BIND_LABELLED(wall->parts, "kind", wall->kind, WALL_PART_NAMES);
    table_bind_corners(wall->parts, &wall->min, &wall->max);
    table_bind_cells(wall->parts, "landing", &wall->landing);
    wall->walk = state_add(state, "wall_walk", 0);
    table_bind_cells(wall->walk, "cell", &wall->cell);
}

static void declare_signposts(struct signposts *signposts, struct state *state)
{
    struct table *table = signposts->table = state_add(state, "signposts", 0);
    TABLE_BIND(table, "fitting", signposts->fitting);
    TABLE_BIND(table, "street", signposts->street);
    table_bind_cells(table, "cell", &signposts->cell);
    TABLE_BIND(table, "facing", signposts->facing);
    signposts->destination = table_add(table, "destination", THORP_TEXT);
    TABLE_BIND(table, "tile", signposts->tile);
    TABLE_BIND(table, "distance", signposts->distance);
}

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct outskirts *outskirts = self;
    struct state *state = &world->state;
    const size_t first = state->count;
    declare_farms(&outskirts->farms, state);
    declare_farmland(&outskirts->fields, state_add(state, "farm_fields", 0), "crop");
    declare_farmland(&outskirts->pastures, state_add(state, "farm_pastures", 0), "animal");
    declare_wall(&outskirts->wall, state);
    declare_signposts(&outskirts->signposts, state);
    for (size_t table = first; table < state->count; table++)
        table_settle(state->tables[table]);
    return state->incomplete ? OUT_OF_MEMORY(error) : THORP_OK;
}

static bool farmland_is_sound(const struct farmland *land, const thorp_world *world, size_t farms,
                              size_t most)
{
    return are_within(land->table, land->farm, 1, farms) &&
           are_within(land->table, land->count, 0, most) &&
           boxes_are_inside(world, land->table, land->min, land->max);
}

static bool wall_is_sound(const struct town_wall *wall, const thorp_world *world)
{
    return are_within(wall->parts, wall->kind, 0, WALL_PARTS - 1) &&
           boxes_are_inside(world, wall->parts, wall->min, wall->max) &&
           cells_are_inside(world, wall->parts, wall->landing) &&
           cells_are_inside(world, wall->walk, wall->cell);
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct outskirts *outskirts = self;
    const struct settlement *settlement = world_part(world, &SETTLEMENT_PART);
    const struct streets *all_streets = world_part(world, &STREETS_PART);
    const size_t streets = all_streets->table->rows;
    const size_t fittings = settlement->fittings.table->rows;
    const struct farms *farms = &outskirts->farms;
    const struct signposts *signposts = &outskirts->signposts;
    return are_within(farms->table, farms->building, 1, settlement->buildings.table->rows) &&
           are_within(farms->table, farms->street, 1, streets) &&
           boxes_are_inside(world, farms->table, farms->min, farms->max) &&
           farmland_is_sound(&outskirts->fields, world, farms->table->rows, INT32_MAX) &&
           farmland_is_sound(&outskirts->pastures, world, farms->table->rows, MAX_CATTLE) &&
           wall_is_sound(&outskirts->wall, world) &&
           are_within(signposts->table, signposts->fitting, 0, fittings) &&
           are_within(signposts->table, signposts->street, 1, streets) &&
           are_within(signposts->table, signposts->facing, 0, SIDES_OF_CELL - 1) &&
           cells_are_inside(world, signposts->table, signposts->cell);
}

const struct world_part OUTSKIRTS_PART = {
    .size = sizeof(struct outskirts), .declare = declare, .verify = verify};
