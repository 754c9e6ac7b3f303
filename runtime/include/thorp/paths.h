/* Routes through a world. A cell here is where a body's feet are, and must be inside the world.
 *
 * The first call for a walker reads the whole world. The world keeps what was learnt, and follows
 * its own edits; no answer depends on that. These calls only read it, so threads may share it. */
#ifndef THORP_PATHS_H
#define THORP_PATHS_H

#include "world.h"

THORP_BEGIN

enum {
    THORP_MAX_WALKER_WIDTH = 16,
    THORP_MAX_WALKER_HEIGHT = 48,
    THORP_MAX_HELD_COST = 1000000
};

/* The size of a body, in voxels. A colonist is 3 wide and 7 high, steps up 1 and drops 3. */
typedef struct thorp_walker {
    int32_t width, height, step_up, max_drop;
} thorp_walker;

/* A cell that somebody else stands in. A step within 1 column of it costs `cost` more, and within 2
 * half of that, unless the two are a body's height apart. */
typedef struct thorp_held_cell {
    int32_t cell[3];
    float cost;
} thorp_held_cell;

typedef struct thorp_path_def {
    size_t size; /* sizeof(thorp_path_def) */
    thorp_walker walker;
    int32_t start[3], goal[3];
    const thorp_held_cell *held;
    size_t held_count;
    bool straighten; /* keeps only the start, the turning points and the goal */
} thorp_path_def;

typedef struct thorp_path {
    int32_t *cells; /* x, y and z of each, from the start to the goal; free it with thorp_free */
    size_t count;   /* 0 if there is no route */
    double cost;
} thorp_path;

/* Refuses a size past the limits, as every call below does. */
THORP_API thorp_status thorp_walker_check(const thorp_walker *walker, thorp_error *error);

/* The cheapest route. There is none unless both ends are standable. */
THORP_API thorp_status thorp_world_find_path(thorp_world *world, const thorp_path_def *def,
                                             thorp_path *out, thorp_error *error);

/* Whether there is a route, without searching for it. */
THORP_API thorp_status thorp_world_reaches(thorp_world *world, const thorp_walker *walker,
                                           const int32_t start[3], const int32_t goal[3], bool *out,
                                           thorp_error *error);

/* Whether the body fits in a cell, with ground under its feet. */
THORP_API thorp_status thorp_world_standable(thorp_world *world, const thorp_walker *walker,
                                             const int32_t cell[3], bool *out, thorp_error *error);

typedef struct thorp_nearest_def {
    size_t size; /* sizeof(thorp_nearest_def) */
    thorp_walker walker;
    int32_t cell[3];
    int32_t within;              /* how far to look along each axis */
    const int32_t *start;        /* unless NULL, a cell from which there must be a route */
    const thorp_held_cell *held; /* cells within 2 columns of these are passed over */
    size_t held_count;
} thorp_nearest_def;

/* The standable cell at the least straight distance; among equals, the least x, then y, then z. */
THORP_API thorp_status thorp_world_nearest_standable(thorp_world *world,
                                                     const thorp_nearest_def *def, int32_t out[3],
                                                     bool *found, thorp_error *error);

THORP_END

#endif
