/* The `rocks` table, sorted by chunk. A rock is an ellipsoid or a cone around the middle of its
 * column, and lies within one chunk. It blocks the cells whose centres are inside it, and those
 * that are wholly inside are its core, which is solid terrain. */
#ifndef THORP_WORLD_ROCKS_H
#define THORP_WORLD_ROCKS_H

#include "world/standing.h"

/* In the order of the schema's choices. */
enum rock_placement {
    ROCK_SURFACE,
    ROCK_PEBBLE,
    ROCK_CAVE_FLOOR,
    ROCK_CAVE_CEILING,
    ROCK_BURIED
};

enum rock_shape {
    ROCK_ELLIPSOID,
    ROCK_CONE
};

enum {
    MAX_ROCK_KINDS = 255
};

struct rock {
    int32_t kind;
    int32_t at[3]; /* the cell next to what it rests on or hangs from; a buried rock's lowest */
    float radius, height;
    enum rock_placement placement;
    enum rock_shape shape;
};

struct rocks {
    struct standing standing;
    struct column *radius, *height;
    uint8_t placement[MAX_ROCK_KINDS], shape[MAX_ROCK_KINDS];
};

/* The cells of a column from `low` up to `end`; none unless `low` is below `end`. */
struct span {
    int32_t low, end;
};

extern const struct world_part ROCKS_PART;

/* The farthest column from its own that it may block. */
int32_t rock_reach(const struct rock *rock);

/* Holds its own cell and every one that it blocks. */
thorp_box rock_bounds(const struct rock *rock);
struct span rock_blocked(const struct rock *rock, int32_t x, int32_t y);
struct span rock_core(const struct rock *rock, int32_t x, int32_t y);

/* Rocks are added a chunk at a time, in order. */
thorp_status rocks_add(struct rocks *rocks, const struct rock *rock, thorp_error *error);
struct rock rocks_get(const struct rocks *rocks, size_t row);
/* The next of these rows whose rock stands and is large enough to touch a box; else their end. */
size_t rocks_next_near(const struct rocks *rocks, struct row_range rows, const thorp_box *box);
struct row_range rocks_in_chunk(const struct rocks *rocks, int32_t chunk_x, int32_t chunk_y);

/* The row of the rock that blocks a cell of the world, or -1. */
int64_t rocks_blocking(const struct rocks *rocks, struct cell cell);
int64_t rocks_blocking_among(const struct rocks *rocks, struct row_range rows, struct cell cell);

/* Empties a cell of the world, and takes the whole of a rock that blocks it. `changed` is as for
 * world_set_terrain. */
thorp_status rocks_dig(thorp_world *world, struct cell cell, thorp_box *changed,
                       thorp_error *error);

/* The row of a rock whose core would go with that, or -1. */
int64_t rocks_lost_core(const struct rocks *rocks, struct cell cell);

#endif
