/* One try at changing the voxels of a piece; see safety.c. */
#ifndef THORP_WORK_TRADES_CONSTRUCTION_ATTEMPT_H
#define THORP_WORK_TRADES_CONSTRUCTION_ATTEMPT_H

#include "work/trades/construction/parts.h"

enum {
    MAX_RING = 512,
    MAX_SENT_OUT = 64,
    MAX_NOTED_ROCKS = 32,
    MAX_NOTED_CELLS = 4096
};

/* The rocks that a change may take, and the voxels within the bounds of each. */
struct rock_notes {
    size_t count;
    size_t rows[MAX_NOTED_ROCKS];
    uint8_t terrains[MAX_NOTED_CELLS];
};

struct attempt {
    struct construction *construction;
    const struct map *map;
    size_t builder;
    struct change *change;
    struct cell from; /* where the builder stands */
    thorp_box shadow;

    bool takes_footing; /* that the builder has a route to */
    size_t ring_count;
    struct cell ring[MAX_RING];
    struct cell refuge; /* a footing near it that is on the greatest stretch of land afterwards */

    size_t stranded_count;
    size_t stranded[MAX_SENT_OUT];
    struct cell meeting; /* where they are sent */
};

/* rocks.c. The first gives the box in which voxels may change; or false if the rocks are too many
 * or too large. The second comes after change_undo. */
bool rocks_note(const thorp_world *world, const struct change *change, struct rock_notes *notes,
                thorp_box *affected);
thorp_status rocks_put_back(thorp_world *world, const struct rock_notes *notes, thorp_error *error);

/* ways.c */

/* If `after` is the map itself, any job that is out of reach may have been stranded. */
bool attempt_strands_work(const struct attempt *attempt, const struct map *after, int32_t columns);

/* bystanders.c */

/* Where somebody goes who is in the way, or who has built themselves in. */
bool attempt_way_out(const struct attempt *attempt, const struct map *after, size_t person,
                     struct cell *out);

/* The first of those who are in the way and can step aside, or of those who cannot; or -1. */
ptrdiff_t attempt_in_the_way(const struct attempt *attempt, bool can_step, struct cell *to);

void attempt_step_aside(const struct attempt *attempt);

/* Beyond the refuge, as seen from the first who would be stranded. */
void attempt_find_meeting(struct attempt *attempt, const struct map *trial);

/* Those who would have been shut in are asked to come out. */
thorp_status attempt_send_out(struct attempt *attempt, struct context *context, thorp_error *error);

#endif
