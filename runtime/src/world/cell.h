/* One voxel's place, and boxes of them. */
#ifndef THORP_WORLD_CELL_H
#define THORP_WORLD_CELL_H

#include "base/table.h"

#include <stdlib.h>
#include <thorp/world.h>

struct cell {
    int32_t x, y, z;
};

/* Like TABLE_BIND, for a column of cells. */
static inline void table_bind_cells(struct table *table, const char *name, struct cell **pointer)
{
    static const char *const axes[] = {"x", "y", "z"};
    const thorp_column about = {.name = name, .type = THORP_INT32, .width = 3, .parts = axes};
    column_bind(table_declare(table, &about), pointer);
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The most columns that lie between two cells along either axis. */
static inline int32_t cell_columns_apart(struct cell a, struct cell b)
{
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

/* The square of the distance between two cells' columns. */
static inline int32_t cell_flat_square(struct cell a, struct cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* A cell of a world in 32 bits. Packed cells sort by x, then y, then z. */
static inline uint32_t cell_pack(struct cell cell)
{
    return (uint32_t)cell.x << 20 | (uint32_t)cell.y << 8 | (uint32_t)cell.z;
}

static inline struct cell cell_unpack(uint32_t bits)
{
    return (struct cell){(int32_t)(bits >> 20), (int32_t)(bits >> 8 & 0xFFF),
                         (int32_t)(bits & 0xFF)};
}

static inline thorp_box box_of_cell(struct cell cell)
{
    return (thorp_box){{cell.x, cell.y, cell.z}, {cell.x + 1, cell.y + 1, cell.z + 1}};
}

static inline bool box_holds(const thorp_box *box, struct cell cell)
{
    return cell.x >= box->min[0] && cell.x < box->end[0] && cell.y >= box->min[1] &&
           cell.y < box->end[1] && cell.z >= box->min[2] && cell.z < box->end[2];
}

/* Grows `box` to hold `other` too. */
static inline void box_include(thorp_box *box, const thorp_box *other)
{
    for (int axis = 0; axis < 3; axis++) {
        box->min[axis] = MIN(box->min[axis], other->min[axis]);
        box->end[axis] = MAX(box->end[axis], other->end[axis]);
    }
}

/* With `columns` more on each of its four sides, and more cells below and above. */
static inline thorp_box box_grown(const thorp_box *box, int32_t columns, int32_t below,
                                  int32_t above)
{
    return (thorp_box){{box->min[0] - columns, box->min[1] - columns, box->min[2] - below},
                       {box->end[0] + columns, box->end[1] + columns, box->end[2] + above}};
}

/* The part of a box that is inside a world of this size. */
static inline thorp_box box_within(const thorp_box *box, const int32_t size[3])
{
    thorp_box part;
    for (int axis = 0; axis < 3; axis++) {
        part.min[axis] = MAX(box->min[axis], 0);
        part.end[axis] = MIN(box->end[axis], size[axis]);
    }
    return part;
}

#endif
