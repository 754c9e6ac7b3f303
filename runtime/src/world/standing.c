#include "world/standing.h"

#include "rules/keys.h"

void standing_declare(struct standing *standing, thorp_world *world, const char *table_name,
                      const char *kind_name, const char *kinds)
{
    struct table *table = standing->table = state_add(&world->state, table_name, 0);
    standing->kinds = rules_file(world->rules, kinds);
    standing->kind = keys_add_column(table, kind_name, standing->kinds);
    standing->at[0] = table_add(table, "x", THORP_INT32);
    standing->at[1] = table_add(table, "y", THORP_INT32);
    table_settle(table);
    standing->at[2] = table_add(table, "z", THORP_INT32);
    standing->stands = table_add(table, "standing", THORP_UINT8);
}

void standing_set(struct standing *standing, size_t row, int32_t kind, const int32_t at[3])
{
    ((int32_t *)standing->kind->data)[row] = kind;
    *standing_flag(standing, row) = 1;
    for (int axis = 0; axis < 3; axis++)
        ((int32_t *)standing->at[axis]->data)[row] = at[axis];
}

static int32_t order_of(int32_t x, int32_t y)
{
    return x * 2 * THORP_MAX_WORLD_SIDE + y;
}

static int32_t order_of_row(const struct standing *standing, int32_t grain, size_t row)
{
    const int shift = __builtin_ctz((unsigned)grain);
    return order_of(standing_at(standing, row, 0) >> shift, standing_at(standing, row, 1) >> shift);
}

static size_t first_row_from(const struct standing *standing, int32_t grain, int32_t order)
{
    /* Halving a length, and not a range, compiles without a branch to mispredict. */
    size_t low = 0;
    for (size_t length = standing->table->rows; length > 0; length /= 2) {
        const bool before = order_of_row(standing, grain, low + length / 2) < order;
        low += before * (length - length / 2);
    }
    return low;
}

struct row_range standing_find(const struct standing *standing, int32_t grain, int32_t x,
                               int32_t first_y, int32_t last_y)
{
    const size_t first = first_row_from(standing, grain, order_of(x, first_y));
    size_t end = first;
    while (end < standing->table->rows && order_of_row(standing, grain, end) <= order_of(x, last_y))
        end++;
    return (struct row_range){first, end};
}

bool standing_verify(const struct standing *standing, const thorp_world *world, int32_t grain)
{
    for (size_t row = 0; row < standing->table->rows; row++) {
        if ((size_t)standing_kind(standing, row) >= rules_rows(standing->kinds) ||
            *standing_flag(standing, row) > 1 ||
            !voxels_contain(&world->voxels, standing_at(standing, row, 0),
                            standing_at(standing, row, 1), standing_at(standing, row, 2)))
            return false;
        if (row > 0 && order_of_row(standing, grain, row) < order_of_row(standing, grain, row - 1))
            return false;
    }
    return true;
}
