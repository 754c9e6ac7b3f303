/* What falls after an edit. A piece is solid voxels that are joined by their faces. It is supported
 * if it reaches z = 0 or an indestructible voxel, or has more voxels than a limit. A built
 * voxel must also be within its span of what holds it up. */
#ifndef THORP_WORLD_COLLAPSE_H
#define THORP_WORLD_COLLAPSE_H

#include "world/cell_set.h"
#include "world/rocks.h"

/* A bit for each cell of a strand. */
typedef uint16_t strand_bits;

/* The cells of one column in one section, in a search of spans. */
struct strand {
    uint32_t beside[FACES_OF_CELL]; /* one more than the number of the strand there, or 0 */
    uint8_t spans[SECTION];
    strand_bits built, firm, soft;                  /* the last two are natural ground */
    strand_bits on_firm, on_soft, by_firm, by_soft; /* that have such ground under or beside them */
    strand_bits joined;                             /* to the edit, through built voxels */
    strand_bits unseen;                             /* whose neighbours have yet to be tried */
    strand_bits held;
    strand_bits bearing; /* those that came to hold with the overhang before the one in hand */
};

/* The working memory of searches. It serves any world, one search at a time. */
struct collapse {
    size_t limit;
    int32_t soft_ground; /* the overhang that a building starts with on it */
    const thorp_world *world;
    thorp_box edited;
    struct cell hole; /* counts as dug, and so does the core of `rock` unless that is NULL */
    const struct rock *rock;
    int32_t x, y; /* the column that the search has come to */
    bool found;   /* a piece, since it started */

    /* A run is a column's solid voxels from one gap to the next, and is named by the lowest. Those
     * from `first` on are the piece in hand, and the earlier ones are supported. */
    struct cell_set runs;
    size_t first;
    size_t voxels;  /* of that piece */
    int32_t drop;   /* how far it falls */
    size_t waiting; /* runs on the stack */
    size_t room;
    uint32_t *stack;
    struct strand *strands; /* in a search of spans, whose `runs` name them by a z in sections */
    uint32_t memory[];
};

/* NULL if memory ran out. It goes with free(). */
struct collapse *collapse_create(size_t limit, int32_t soft_ground);

/* False if all that touches a cell's faces is also joined natural, and joined just around it, so
 * that digging it parts nothing from its support. This needs no search. */
bool collapse_is_possible(const thorp_world *world, struct cell cell);

/* False if all that is solid in an edited box and just around it is joined there, down to its
 * floor. Then the edit has parted no piece from its support. This too needs no search. */
bool collapse_may_have_parted(const thorp_world *world, const thorp_box *edited);

/* Whether anything would fall if a cell were dug, and with it the core of `rock`, unless NULL. */
bool collapse_threatens(struct collapse *collapse, const thorp_world *world, struct cell cell,
                        const struct rock *rock);

/* Begins a search among the pieces that lie in a box or touch its faces. */
void collapse_start(struct collapse *collapse, const thorp_world *world, const thorp_box *edited);

/* Whether there is another that is not supported. Drop it before asking again. */
bool collapse_next(struct collapse *collapse);

/* One of the runs of the piece that was found, as it lies before its fall. */
thorp_box collapse_run(const struct collapse *collapse, size_t number);

/* Drops the piece whole, with its rocks. `changed` grows to hold all that moved or went. If memory
 * runs out, the piece may be left half moved. */
thorp_status collapse_drop(struct collapse *collapse, thorp_world *world, thorp_box *changed,
                           thorp_error *error);

/* After collapse_start: how many built voxels near the box are beyond their spans. More built
 * voxels than the limit all count as held. */
size_t spans_find(struct collapse *collapse);

/* Drops one of those by itself. They are to be dropped in order, which is from the lowest up. */
thorp_status spans_drop(const struct collapse *collapse, size_t number, thorp_world *world,
                        struct cell *landed, thorp_box *changed, thorp_error *error);

/* For the files of collapse. A cell may lie outside the world. */
struct span collapse_hole_in(const struct collapse *collapse, int32_t x, int32_t y);
bool collapse_is_solid(const struct collapse *collapse, struct cell cell);
thorp_status collapse_fill(thorp_world *world, const thorp_box *box, uint8_t terrain,
                           thorp_box *changed, thorp_error *error);

#endif
