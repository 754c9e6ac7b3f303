/* Digging: what may be dug, from where, and what comes of it. */
#ifndef THORP_WORK_TRADES_MINING_H
#define THORP_WORK_TRADES_MINING_H

#include "work/trade.h"
#include "world/rocks.h"

enum {
    MAX_REACH = 10, /* at full stretch; these two repeat the schemas' limits */
    MAX_SPOIL_ROWS = 255,
    STANCES_IN_COLUMN = 4,
    MAX_STANCES = (2 * MAX_REACH + 1) * (2 * MAX_REACH + 1) * STANCES_IN_COLUMN
};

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

/* MiningYields.csv. The last two give its rows, or -1. */
struct spoil_rules {
    const struct rules_file *nodes; /* NodeYields.csv */
    struct spoil_row {
        const struct rules_item *items;
        size_t count;
    } rows[MAX_SPOIL_ROWS];
    int16_t of_terrain[TERRAIN_IDS], of_rock[MAX_ROCK_KINDS];
};

struct mining {
    struct board *board;
    struct bodies *bodies;
    const struct hazards *hazards;
    const struct homes *homes;
    struct items *items;
    struct mining_rules rules;
    struct spoil_rules spoil;
    struct collapse *collapse;
};

/* It also keeps the board true to the ground: it hears MAP_EDITED, to close the jobs whose targets
 * are gone and unbury those beside them, and TASK_POSTED, to do the like for a new task. A task may
 * list empty cells, whose jobs are closed until a collapse fills them. */
extern const struct system MINING_SYSTEM;

/* What building shares with digging. */

static inline bool reaches(struct reach reach, struct cell feet, struct cell target)
{
    return cell_columns_apart(feet, target) <= reach.columns && target.z >= feet.z - reach.down &&
           target.z < feet.z + reach.up;
}

/* The standable cells from which a target is in reach, and whether `from` has a route to one. */
size_t list_stances(struct reach reach, const struct nav *nav, struct cell target,
                    struct cell out[MAX_STANCES]);
bool can_get_in_reach(struct reach reach, const struct nav *nav, struct cell from,
                      struct cell target);

/* Whether a person would be cut off in `trial`, a copy of their map that has been changed. */
bool trial_strands(const struct mining *mining, const struct map *trial, size_t person);

/* Refuses, with `refusal`, a box that reaches into the band along the map's edge, where nobody may
 * do as `verb` says. */
thorp_status check_edge_rule_for(const struct mining *mining, const char *verb, int32_t map,
                                 const thorp_box *box, const char *what, thorp_status refusal,
                                 thorp_error *error);

#endif
