/* How a body moves along the ground: freely, but from one cell to the next only by a step of the
 * nav. */
#ifndef THORP_LIFE_STANCE_H
#define THORP_LIFE_STANCE_H

#include "nav/nav.h"

#include <math.h>

static const float LONGEST_MOVE = 0.9F; /* so that a move skips no cell */

/* A vector along the ground. */
struct flat {
    float x, y;
};

static inline float flat_length(struct flat vector)
{
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

static inline struct flat flat_scaled(struct flat vector, float factor)
{
    return (struct flat){vector.x * factor, vector.y * factor};
}

static inline struct flat flat_between(struct flat from, struct flat to)
{
    return (struct flat){to.x - from.x, to.y - from.y};
}

static inline float flat_dot(struct flat a, struct flat b)
{
    return a.x * b.x + a.y * b.y;
}

/* Of length 1. A vector that has next to no length points along x. */
static inline struct flat flat_unit(struct flat vector)
{
    const float length = flat_length(vector);
    return length > 1e-6F ? flat_scaled(vector, 1 / length) : (struct flat){1, 0};
}

/* At the same height, so far along a vector of length 1. */
static inline struct cell cell_along(struct cell cell, struct flat way, float length)
{
    return (struct cell){cell.x + (int32_t)floorf(way.x * length + 0.5F),
                         cell.y + (int32_t)floorf(way.y * length + 0.5F), cell.z};
}

/* False of NaN. */
static inline bool flat_is_within(struct flat vector, float bound)
{
    return fabsf(vector.x) <= bound && fabsf(vector.y) <= bound;
}

/* Like TABLE_BIND, for a column of them. */
static inline void table_bind_flats(struct table *table, const char *name, struct flat **pointer)
{
    static const char *const axes[] = {"x", "y"};
    const thorp_column about = {.name = name, .type = THORP_FLOAT32, .width = 2, .parts = axes};
    column_bind(table_declare(table, &about), pointer);
}

/* Where somebody's place is kept. */
struct stance {
    const struct nav *nav;
    struct cell *cell;
    struct flat *offset; /* from the middle of that cell */
    float *ground;       /* gets the speed of each new cell */
};

/* For a move of at most LONGEST_MOVE. It changes nothing if there is no such step. */
static inline bool stance_try_move(struct stance stance, struct flat move)
{
    const struct flat offset = {stance.offset->x + move.x, stance.offset->y + move.y};
    const int32_t dx = (offset.x > 0.5F) - (offset.x < -0.5F);
    const int32_t dy = (offset.y > 0.5F) - (offset.y < -0.5F);
    if (dx != 0 || dy != 0) {
        const float ground = nav_step(stance.nav, stance.cell, dx, dy);
        if (ground == 0)
            return false;
        *stance.ground = ground;
    }
    *stance.offset = (struct flat){offset.x - (float)dx, offset.y - (float)dy};
    return true;
}

/* Goes `length` along the unit vector `on`, or slides along one axis of it, by no more than `limit`
 * has on that axis. Gives the distance. */
static inline float stance_move(struct stance stance, struct flat on, float length,
                                struct flat limit)
{
    if (stance_try_move(stance, flat_scaled(on, length)))
        return length;
    const struct flat along_x = {CLAMP(limit.x, -length, length), 0};
    const struct flat along_y = {0, CLAMP(limit.y, -length, length)};
    const bool x_first = fabsf(on.x) >= fabsf(on.y);
    const struct flat slides[] = {x_first ? along_x : along_y, x_first ? along_y : along_x};
    for (size_t i = 0; i < COUNT_OF(slides); i++) {
        if (stance_try_move(stance, slides[i]))
            return flat_length(slides[i]);
    }
    return 0;
}

/* The same for any length, with slides that go no further than the move would have. */
static inline float stance_push(struct stance stance, struct flat on, float length)
{
    const int32_t moves = 1 + (int32_t)(length / LONGEST_MOVE);
    const float each = length / (float)moves;
    float distance = 0;
    for (int32_t move = 0; move < moves; move++)
        distance += stance_move(stance, on, each, flat_scaled(on, each));
    return distance;
}

#endif
