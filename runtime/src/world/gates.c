#include "world/gates.h"

#include "base/error.h"
#include "world/settlement.h"

static const char *const KIND_NAMES[GATE_KINDS] = {"portcullis", "pasture"};

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct gates *gates = self;
    struct table *table = gates->table = state_add(&world->state, "gates", 0);
    TABLE_BIND_LABELLED(table, "kind", gates->kind, KIND_NAMES);
    TABLE_BIND(table, "facing", gates->facing);
    table_bind_cells(table, "min", &gates->min);
    table_bind_cells(table, "max", &gates->max);
    TABLE_BIND(table, "winch", gates->winch);
    table_settle(table);
    return world->state.incomplete ? OUT_OF_MEMORY(error) : THORP_OK;
}

static bool verify(const void *self, const thorp_world *world)
{
    const struct gates *gates = self;
    const struct settlement *settlement = world_part(world, &SETTLEMENT_PART);
    return are_within(gates->table, gates->kind, 0, GATE_KINDS - 1) &&
           are_within(gates->table, gates->facing, 0, SIDES_OF_CELL - 1) &&
           boxes_are_inside(world, gates->table, gates->min, gates->max) &&
           are_within(gates->table, gates->winch, 0, settlement->fittings.table->rows);
}

thorp_status gates_add(thorp_world *world, enum gate_kind kind, const thorp_box *box,
                       int32_t facing, int32_t winch, thorp_error *error)
{
    struct gates *gates = world_part(world, &GATES_PART);
    const size_t row = gates->table->rows;
    TRY(table_grow(gates->table, 1, error));
    gates->kind[row] = (int32_t)kind;
    gates->facing[row] = facing;
    gates->min[row] = box_corner(box);
    gates->max[row] = (struct cell){box->end[0] - 1, box->end[1] - 1, box->end[2] - 1};
    gates->winch[row] = winch;
    return THORP_OK;
}

const struct world_part GATES_PART = {
    .size = sizeof(struct gates), .declare = declare, .verify = verify};
