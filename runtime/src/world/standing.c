#include "world/standing.h"

#include "base/buffer.h"
#include "base/error.h"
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

static bool is_indexed(const struct standing *standing)
{
    return standing->index != NULL && standing->indexed_rows == standing->table->rows;
}

/* Of the chunk of a line that holds a square, or else of the nearest. */
static size_t place_in_index(const struct standing *standing, int32_t grain, int32_t x, int32_t y)
{
    const int32_t chunk = CLAMP(y * grain / SECTION, 0, standing->chunks_in_line - 1);
    return (size_t)x * (size_t)standing->chunks_in_line + (size_t)chunk;
}

thorp_status standing_index(struct standing *standing, const thorp_world *world, int32_t grain,
                            thorp_error *error)
{
    if (is_indexed(standing))
        return THORP_OK;
    standing->lines = world->voxels.sections[0] * SECTION / grain;
    standing->chunks_in_line = world->voxels.sections[1];
    const size_t places = place_in_index(standing, grain, standing->lines, 0);
    uint32_t *rows = buffer_renew(&standing->index, (places + 1) * sizeof *rows);
    if (rows == NULL)
        return OUT_OF_MEMORY(error);
    const int shift = __builtin_ctz((unsigned)grain);
    for (size_t row = 0; row < standing->table->rows; row++) {
        const struct cell at = standing_cell(standing, row);
        rows[place_in_index(standing, grain, at.x >> shift, at.y >> shift) + 1]++;
    }
    for (size_t place = 0; place < places; place++)
        rows[place + 1] += rows[place];
    standing->indexed_rows = standing->table->rows;
    return THORP_OK;
}

void standing_forget_index(struct standing *standing)
{
    buffer_release(standing->index);
    standing->index = NULL;
}

void standing_share(void *self, const void *source)
{
    struct standing *standing = self;
    const struct standing *original = source;
    buffer_release(standing->index);
    standing->index = original->index != NULL ? buffer_retain(original->index) : NULL;
    standing->indexed_rows = original->indexed_rows;
    standing->lines = original->lines;
    standing->chunks_in_line = original->chunks_in_line;
}

void standing_release(void *self)
{
    buffer_release(((struct standing *)self)->index);
}

struct row_range standing_find(const struct standing *standing, int32_t grain, int32_t x,
                               int32_t first_y, int32_t last_y)
{
    if (!is_indexed(standing))
        return (struct row_range){first_row_from(standing, grain, order_of(x, first_y)),
                                  first_row_from(standing, grain, order_of(x, last_y + 1))};
    if (x < 0 || x >= standing->lines)
        return (struct row_range){0};
    const uint32_t *index = standing->index->data;
    const size_t after = place_in_index(standing, grain, x, last_y) + 1;
    struct row_range rows = {index[place_in_index(standing, grain, x, first_y)], index[after]};
    if (grain == SECTION)
        return rows;
    const struct row_range whole_chunks = rows;
    for (size_t row = whole_chunks.first; row < whole_chunks.end; row++) {
        const int32_t y = standing_at(standing, row, 1);
        rows.first += y < first_y * grain;
        rows.end -= y >= (last_y + 1) * grain;
    }
    return rows;
}

void standing_expect(const struct standing *standing, int32_t x, int32_t y)
{
    if (!is_indexed(standing))
        return;
    const uint32_t *index = standing->index->data;
    const size_t row = index[place_in_index(standing, 1, x, y)];
    __builtin_prefetch((const int32_t *)standing->at[1]->data + row);
    __builtin_prefetch(standing_flag(standing, row));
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
