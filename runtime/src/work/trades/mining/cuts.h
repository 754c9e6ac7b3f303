/* What a dig does to the ways that people walk. It takes one footing away, the one on top of its
 * target, and the region around that may then fall into as many pieces as a cell has sides. */
#ifndef THORP_WORK_TRADES_MINING_CUTS_H
#define THORP_WORK_TRADES_MINING_CUTS_H

#include "work/trades/mining/parts.h"
#include "world/cell_set.h"

enum {
    CUT_ROOM = 8192, /* the cells that a search looks at before it gives up */
    NO_PIECE = -1
};

enum cut_extent {
    CUT_NOTHING, /* there is no footing, or it only sinks by one */
    CUT_FOOTING, /* it goes, and the others stay joined */
    CUT_APART,
    CUT_UNKNOWN /* the search gave up */
};

struct cut {
    const struct map *map;
    enum cut_extent extent;
    struct cell lost;
    size_t neighbour_count;
    struct cell neighbours[SIDES_OF_CELL];

    /* With CUT_FOOTING or CUT_APART. A piece has the number of one of the neighbours in it. */
    int piece_of[SIDES_OF_CELL];
    size_t sizes[SIDES_OF_CELL]; /* only with CUT_APART */
    int largest;
    int unfinished;  /* the one piece that was not searched to its end, or NO_PIECE */
    thorp_box minor; /* holds all pieces but the largest */

    struct cell_set seen;
    uint8_t found_from[CUT_ROOM]; /* a neighbour */
    uint32_t memory[CUT_ROOM * CELL_SET_WORDS];
};

/* `cut` need not be initialised. `floor_stays` is false if the voxel under the target may go too.
 */
void cut_find(struct cut *cut, const struct mining *mining, const struct map *map,
              struct cell target, bool floor_stays);

/* NO_PIECE for the lost footing, and for a cell of another region. */
int cut_piece(const struct cut *cut, struct cell cell);

/* ways.c */

/* The obstacle of a target that is being kept as a way and that rests on this one; or none. Ways
 * are not undermined. */
enum obstacle way_above(struct workload work, struct cell target);

/* Whether another target would be left in reach only from footings that go or are cut off. Ask the
 * second only if the first is true, for somebody who comes from `from`. */
bool cut_may_strand_work(const struct cut *cut, struct cell from);
bool cut_strands_work(const struct cut *cut, const struct mining *mining, struct workload work);

/* safety.c */

/* Where a dig would leave a person. */
struct plight {
    bool had_home;    /* it was where it was founded, and they could walk there */
    bool has_home;    /* they still could */
    bool on_the_land; /* they are in the greater part of the ground that they could walk on */
    size_t room;
};

bool is_cut_off(const struct mining *mining, struct plight plight);

/* A cell that nobody can stand in if their home is on another map. */
struct cell home_of(const struct mining *mining, size_t person);

/* Whether a person would be cut off if they stood in this cell. */
bool cut_strands(const struct cut *cut, const struct mining *mining, size_t person,
                 struct cell cell);

/* What forbids the dig, wherever the digger stands. */
enum obstacle cut_objection(const struct cut *cut, const struct mining *mining, size_t digger,
                            struct cell from);

/* Whoever is on the lost footing moves to a neighbour on the safe side. */
void cut_step_aside(const struct cut *cut, const struct mining *mining, int32_t map);

/* trial.c: for a dig that may do more than a cut foresees. */
thorp_status trial_objection(const struct mining *mining, size_t digger, struct cell target,
                             enum obstacle *out, thorp_error *error);

#endif
