/* What has been picked or fished, and when it will have recovered. Time passes at no cost. */
#include "work/trades/gathering/parts.h"

enum {
    ROWS_BETWEEN_SWEEPS = 64
};

void recovery_declare(struct recovery *recovery, struct state *state, const char *name)
{
    recovery->table = state_add(state, name, 0);
    TABLE_BIND(recovery->table, "place", recovery->place);
    TABLE_BIND(recovery->table, "whole", recovery->whole);
}

/* Whether a place has a row. `row` is where that is, or would be. */
static bool find_place(const struct recovery *recovery, uint64_t place, size_t *row)
{
    *row = 0;
    for (size_t end = recovery->table->rows; *row < end;) {
        const size_t middle = (*row + end) / 2;
        if (recovery->place[middle] < place)
            *row = middle + 1;
        else
            end = middle;
    }
    return *row < recovery->table->rows && recovery->place[*row] == place;
}

int64_t recovery_left(const struct recovery *recovery, uint64_t place, int64_t now)
{
    size_t row = 0;
    return find_place(recovery, place, &row) ? MAX(recovery->whole[row] - now, 0) : 0;
}

static thorp_status sweep(const struct recovery *recovery, int64_t now, thorp_error *error)
{
    TRY(table_reserve(recovery->table, 0, error));
    size_t kept = 0;
    for (size_t row = 0; row < recovery->table->rows; row++) {
        if (recovery->whole[row] > now)
            table_copy_row(recovery->table, row, kept++);
    }
    table_truncate(recovery->table, kept);
    return THORP_OK;
}

thorp_status recovery_set_back(const struct recovery *recovery, uint64_t place, int64_t ticks,
                               int64_t now, thorp_error *error)
{
    if (recovery->table->rows % ROWS_BETWEEN_SWEEPS == 0)
        TRY(sweep(recovery, now, error));
    size_t row = 0;
    if (!find_place(recovery, place, &row)) {
        TRY(table_grow(recovery->table, 1, error));
        table_shift_row(recovery->table, recovery->table->rows - 1, row);
        recovery->place[row] = place;
    }
    recovery->whole[row] = MAX(recovery->whole[row], now) + ticks;
    return THORP_OK;
}

bool recovery_is_sound(const struct recovery *recovery)
{
    for (size_t row = 0; row < recovery->table->rows; row++) {
        if ((row > 0 && recovery->place[row - 1] >= recovery->place[row]) ||
            recovery->whole[row] < 0 || recovery->whole[row] > INT64_MAX / 2)
            return false;
    }
    return true;
}
