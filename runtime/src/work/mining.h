/* Digging: what may be dug, from where, and what comes of it. */
#ifndef THORP_WORK_MINING_H
#define THORP_WORK_MINING_H

#include "work/board.h"

/* How far from a digger's feet a target may be. `up` counts the feet's own layer. */
struct reach {
    int32_t columns, up, down;
};

/* Mining.csv, and the edge rule. */
struct mining_rules {
    struct reach reach, stretched;
    double rock_effort;
    size_t open_land;
    int32_t default_side, default_depth;
    int32_t max_side, max_depth;
    size_t max_pit, max_box;
    int32_t edge;
    int32_t collapse_event; /* a row of SocialEvents.csv, or -1 */
    double efforts[TERRAIN_IDS];
    bool walkable[TERRAIN_IDS]; /* on top */
};

struct mining {
    struct board *board;
    struct bodies *bodies;
    const struct homes *homes;
    struct mining_rules rules;
    struct collapse *collapse;
};

/* It also keeps the board true to the ground: it hears MAP_EDITED, to close the jobs whose targets
 * are gone and unbury those beside them, and TASK_POSTED, to do the like for a new task. A task may
 * list empty cells, whose jobs are closed until a collapse fills them. */
extern const struct system MINING_SYSTEM;

/* Where a person, who stands in `from`, should go for a job on their map: `from` itself if that
 * will do. It reads the state and no more, on any thread. */
enum obstacle dig_approach(const struct mining *mining, size_t person, struct cell from, size_t job,
                           struct cell *stand);

/* At full stretch. */
bool dig_in_reach(const struct mining *mining, struct cell feet, struct cell target);

/* How many times its job's WorkAmount it takes. */
double dig_effort(const struct mining *mining, int32_t map, struct cell target);

/* Asks the processor for what dig_finish will read, which lies all over memory. */
void dig_expect(const struct mining *mining, size_t person, struct cell target);

/* The work is done: digs the cell, or says in `refused` why not and changes nothing. The taskmaster
 * then closes the job or sets it aside. Earlier digs of this tick may have taken the target. */
thorp_status dig_finish(struct mining *mining, struct context *context, size_t person,
                        struct cell target, enum obstacle *refused, thorp_error *error);

/* After that: whether something has fallen into the cell, so that the job starts again. */
bool dig_is_refilled(const struct mining *mining, size_t person, struct cell target);

#endif
