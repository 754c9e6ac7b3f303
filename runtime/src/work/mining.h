/* Digging: what may be dug, from where, and what comes of it. */
#ifndef THORP_WORK_MINING_H
#define THORP_WORK_MINING_H

#include "work/trade.h"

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

#endif
