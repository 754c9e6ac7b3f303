/* Finding pieces by id and by place. The index is sorted by square of the map, then by cell. */
#include "base/error.h"
#include "base/ordering.h"
#include "work/furniture/parts.h"

#include <string.h>

enum {
    SQUARE = 16, /* columns a side */
    LAST_SQUARE = 255
};

struct furniture_entry {
    uint64_t key;
    size_t piece;
};

static uint64_t key_of_square(int32_t map, int32_t x, int32_t y)
{
    return (((uint64_t)map << 16 | (uint64_t)x << 8) + (uint64_t)y) << 32;
}

static int32_t square_of(int32_t column)
{
    return CLAMP(column / SQUARE, 0, LAST_SQUARE);
}

static thorp_status fit_index(struct furniture *furniture, thorp_error *error)
{
    struct furniture_entry *index =
        realloc(furniture->index, (furniture->table->rows + 1) * sizeof *index);
    if (index == NULL)
        return OUT_OF_MEMORY(error);
    furniture->index = index;
    furniture->indexed = furniture->table->generation + 1;
    return THORP_OK;
}

static struct furniture_entry count_in(struct furniture *furniture, size_t piece)
{
    const struct furniture_kind *kind = furniture_kind_of(furniture, piece);
    const struct cell cell = furniture->cell[piece];
    furniture->counts[kind->use]++;
    furniture->reach = MAX(furniture->reach, MAX(kind->width, kind->length) / 2);
    furniture->height = MAX(furniture->height, kind->height);
    const uint64_t square =
        key_of_square(furniture->map[piece], square_of(cell.x), square_of(cell.y));
    return (struct furniture_entry){square | cell_pack(cell), piece};
}

thorp_status furniture_index(struct furniture *furniture, thorp_error *error)
{
    if (furniture->indexed == furniture->table->generation + 1)
        return THORP_OK;
    TRY(fit_index(furniture, error));
    memset(furniture->counts, 0, sizeof furniture->counts);
    furniture->reach = furniture->height = 0;
    for (size_t piece = 0; piece < furniture->table->rows; piece++)
        furniture->index[piece] = count_in(furniture, piece);
    qsort(furniture->index, furniture->table->rows, sizeof *furniture->index, compare_uint64);
    return THORP_OK;
}

thorp_status furniture_index_last(struct furniture *furniture, thorp_error *error)
{
    TRY(fit_index(furniture, error));
    size_t at = furniture->table->rows - 1;
    const struct furniture_entry entry = count_in(furniture, at);
    for (; at > 0 && furniture->index[at - 1].key > entry.key; at--)
        furniture->index[at] = furniture->index[at - 1];
    furniture->index[at] = entry;
    return THORP_OK;
}

static size_t first_entry_from(const struct furniture *furniture, uint64_t key)
{
    size_t low = 0;
    size_t high = furniture->table->rows;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (furniture->index[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool furniture_visit(const struct furniture *furniture, int32_t map, const thorp_box *box,
                     int32_t use, furniture_visitor *visit, void *visitor)
{
    const size_t rows = furniture->table->rows;
    if (rows == 0 || (use >= 0 && furniture->counts[use] == 0))
        return false;
    for (int32_t x = square_of(box->min[0]); x <= square_of(box->end[0] - 1); x++) {
        const uint64_t end = key_of_square(map, x, square_of(box->end[1] - 1) + 1);
        size_t at = first_entry_from(furniture, key_of_square(map, x, square_of(box->min[1])));
        for (; at < rows && furniture->index[at].key < end; at++) {
            const size_t piece = furniture->index[at].piece;
            const bool is_wanted =
                box_holds(box, furniture->cell[piece]) &&
                (use < 0 || (int32_t)furniture_kind_of(furniture, piece)->use == use);
            if (is_wanted && visit(visitor, piece))
                return true;
        }
    }
    return false;
}

struct meeting {
    const struct furniture *furniture;
    const thorp_box *box;
    furniture_visitor *visit;
    void *visitor;
};

static bool visit_if_met(void *visitor, size_t piece)
{
    const struct meeting *meeting = visitor;
    const struct placing placing = furniture_placing(meeting->furniture, piece);
    const thorp_box own = furniture_box(meeting->furniture, &placing);
    return box_meets(&own, meeting->box) && meeting->visit(meeting->visitor, piece);
}

bool furniture_visit_meeting(const struct furniture *furniture, int32_t map, const thorp_box *box,
                             furniture_visitor *visit, void *visitor)
{
    struct meeting meeting = {furniture, box, visit, visitor};
    const thorp_box around = box_grown(box, furniture->reach, furniture->height, 0);
    return furniture_visit(furniture, map, &around, -1, visit_if_met, &meeting);
}

static bool take_first(void *visitor, size_t piece)
{
    *(ptrdiff_t *)visitor = (ptrdiff_t)piece;
    return true;
}

ptrdiff_t furniture_meeting(const struct furniture *furniture, int32_t map, const thorp_box *box)
{
    ptrdiff_t found = -1;
    furniture_visit_meeting(furniture, map, box, take_first, &found);
    return found;
}

ptrdiff_t furniture_at(const struct furniture *furniture, int32_t map, struct cell cell)
{
    const thorp_box box = box_of_cell(cell);
    return furniture_meeting(furniture, map, &box);
}

ptrdiff_t furniture_row_of_id(const struct furniture *furniture, int32_t id)
{
    return row_of_rising_id(furniture->id, furniture->table->rows, id);
}

size_t furniture_count(const struct furniture *furniture, enum furniture_use use)
{
    return furniture->counts[use];
}
