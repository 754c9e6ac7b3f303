#include "world/streets.h"

#include "base/error.h"
#include "world/settlement.h"

static const char *const KIND_NAMES[STREET_KINDS] = {"main", "lane", "track"};
static const char *const REJECTION_NAMES[REJECTIONS] = {"",         "water",  "cave",   "relief",
                                                        "headroom", "street", "no room"};

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct streets *streets = self;
    struct state *state = &world->state;
    const size_t first = state->count;
    struct table *table = streets->table = state_add(state, "streets", 0);
    TABLE_BIND_LABELLED(table, "kind", streets->kind, KIND_NAMES);
    TABLE_BIND(table, "width", streets->width);
    TABLE_BIND(table, "length", streets->length);
    TABLE_BIND(table, "bridged", streets->bridged);

    table = streets->points = state_add(state, "street_points", 0);
    TABLE_BIND(table, "street", streets->street);
    table_bind_cells(table, "cell", &streets->cell);

    table = streets->square = state_add(state, "square", 0);
    table_bind_cells(table, "min", &streets->square_min);
    table_bind_cells(table, "max", &streets->square_max);
    table_limit(table, 1);

    table = streets->lots = state_add(state, "lots", 0);
    streets->plan = table_add(table, "plan", THORP_TEXT);
    TABLE_BIND(table, "building", streets->building);
    TABLE_BIND(table, "street", streets->frontage);
    TABLE_BIND_LABELLED(table, "rejected", streets->rejection, REJECTION_NAMES);
    table_bind_cells(table, "min", &streets->min);
    table_bind_cells(table, "max", &streets->max);
    for (size_t added = first; added < state->count; added++)
        table_settle(state->tables[added]);
    return state->incomplete ? OUT_OF_MEMORY(error) : THORP_OK;
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct streets *streets = self;
    const struct settlement *settlement = world_part(world, &SETTLEMENT_PART);
    const size_t count = streets->table->rows;
    return are_within(streets->table, streets->kind, 0, STREET_KINDS - 1) &&
           are_within(streets->table, streets->width, 1, THORP_MAX_WORLD_SIDE) &&
           are_within(streets->points, streets->street, 1, count) &&
           cells_are_inside(world, streets->points, streets->cell) &&
           boxes_are_inside(world, streets->square, streets->square_min, streets->square_max) &&
           are_within(streets->lots, streets->building, 0, settlement->buildings.table->rows) &&
           are_within(streets->lots, streets->frontage, 0, count) &&
           are_within(streets->lots, streets->rejection, 0, REJECTIONS - 1) &&
           boxes_are_inside(world, streets->lots, streets->min, streets->max);
}

const struct world_part STREETS_PART = {
    .size = sizeof(struct streets), .declare = declare, .verify = verify};
