/* One voxel's place, and boxes of them. */
#ifndef THORP_WORLD_CELL_H
#define THORP_WORLD_CELL_H

#include "base/table.h"

#include <stdlib.h>
#include <thorp/world.h>

struct cell {
    int32_t x, y, z;
};

enum {
    CM_PER_VOXEL = 25,
    VOXELS_PER_METRE = 4,
    SIDES_OF_CELL = 4,
    FACE_BOTTOM = 4,
    FACE_TOP = 5,
    FACES_OF_CELL = 6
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

static inline struct cell cell_beside(struct cell cell, size_t face)
{
    static const struct cell ways[FACES_OF_CELL] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                                    {0, -1, 0}, {0, 0, -1}, {0, 0, 1}};
    return (struct cell){cell.x + ways[face].x, cell.y + ways[face].y, cell.z + ways[face].z};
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

/* And between the cells themselves. */
static inline int32_t cell_square(struct cell a, struct cell b)
{
    return cell_flat_square(a, b) + (a.z - b.z) * (a.z - b.z);
}

/* From 1 for the same cell to 0 for two that are `radius` apart, or more. */
static inline float cell_nearness(struct cell a, struct cell b, int32_t radius)
{
    return MAX(1 - (float)cell_square(a, b) / (float)(radius * radius), 0);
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

/* For qsort, of anything that begins with a packed cell. */
static inline int cell_compare_packed(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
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

/* It may be empty. */
static inline thorp_box box_overlap(const thorp_box *a, const thorp_box *b)
{
    thorp_box part;
    for (int axis = 0; axis < 3; axis++) {
        part.min[axis] = MAX(a->min[axis], b->min[axis]);
        part.end[axis] = MIN(a->end[axis], b->end[axis]);
    }
    return part;
}

/* The part of a box that is inside a world of this size. */
static inline thorp_box box_within(const thorp_box *box, const int32_t size[3])
{
    return box_overlap(box, &(thorp_box){.end = {size[0], size[1], size[2]}});
}

/* The smallest box that holds two cells. */
static inline thorp_box box_between(struct cell a, struct cell b)
{
    return (thorp_box){{MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)},
                       {MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1, MAX(a.z, b.z) + 1}};
}

static inline size_t box_volume(const thorp_box *box)
{
    size_t volume = 1;
    for (int axis = 0; axis < 3; axis++)
        volume *= (size_t)MAX(box->end[axis] - box->min[axis], 0);
    return volume;
}

static inline bool box_meets(const thorp_box *a, const thorp_box *b)
{
    const thorp_box part = box_overlap(a, b);
    return box_volume(&part) > 0;
}

/* The same of the box between two corners. It suits a long list, of which few are near. */
static inline bool box_meets_between(const thorp_box *box, struct cell min, struct cell max)
{
    return ((min.x < box->end[0]) & (max.x >= box->min[0]) & (min.y < box->end[1]) &
            (max.y >= box->min[1])) &&
           min.z < box->end[2] && max.z >= box->min[2];
}

static inline struct cell box_corner(const thorp_box *box)
{
    return (struct cell){box->min[0], box->min[1], box->min[2]};
}

static inline struct cell box_last(const thorp_box *box)
{
    return (struct cell){box->end[0] - 1, box->end[1] - 1, box->end[2] - 1};
}

/* The middle of its lowest layer. */
static inline struct cell box_foot(const thorp_box *box)
{
    return (struct cell){(box->min[0] + box->end[0]) / 2, (box->min[1] + box->end[1]) / 2,
                         box->min[2]};
}

/* z varies fastest. After the last cell comes one outside the box. */
static inline struct cell box_next(const thorp_box *box, struct cell cell)
{
    if (cell.z + 1 < box->end[2])
        return (struct cell){cell.x, cell.y, cell.z + 1};
    if (cell.y + 1 < box->end[1])
        return (struct cell){cell.x, cell.y + 1, box->min[2]};
    return (struct cell){cell.x + 1, box->min[1], box->min[2]};
}

#define FOR_CELLS(name, box) \
    for (struct cell name = box_corner(box); box_holds((box), name); (name) = box_next((box), name))

#endif
