/* Turning a plan into pieces. Nothing here changes any state. */
#ifndef THORP_WORK_TRADES_CONSTRUCTION_DRAFT_H
#define THORP_WORK_TRADES_CONSTRUCTION_DRAFT_H

#include "work/trades/construction/parts.h"

struct draft {
    const struct construction *construction;
    const struct map *map;
    struct building_plan plan; /* its defaults are filled in on the way */
    thorp_status refusal;
    thorp_box columns; /* of the plan, one layer high */
    int32_t level;
    bool aloft; /* most of the ground is too far below for any to be filled up to it */

    struct piece *pieces;
    size_t room;
    int64_t thousandths[MAX_WANTS]; /* of each good in the cost */
    struct estimate estimate;
};

#define REFUSE(draft, error, ...) FAIL((error), (draft)->refusal, __VA_ARGS__)

/* layouts.c. The caller frees `pieces`, whatever happens. */
thorp_status draft_make(const struct construction *construction, const struct building_plan *plan,
                        thorp_status refusal, struct draft *draft, thorp_error *error);

/* Refuses a plan whose places, which `what` names, are not on its map. */
thorp_status plan_check_places(const struct construction *construction,
                               const struct building_plan *plan, const char *what,
                               thorp_status refusal, thorp_error *error);

/* draft.c */

/* Takes the plan's columns, refuses them if they are out of bounds, and finds the level. */
thorp_status draft_settle(struct draft *draft, thorp_box columns, thorp_error *error);

/* Adds one piece, unless there is nothing to it. */
thorp_status draft_add(struct draft *draft, struct piece piece, thorp_error *error);
thorp_status draft_lay(struct draft *draft, enum stage stage, int32_t structure, thorp_box box,
                       thorp_error *error);
thorp_status draft_furnish(struct draft *draft, const struct placing *placing, thorp_error *error);

/* How many patches a box has, and one of them. */
int32_t patch_count(const struct draft *draft, const thorp_box *box);
thorp_box patch_of(const struct draft *draft, const thorp_box *box, int32_t number);

/* ground.c */

/* The level of a column's highest natural ground, or of a floor that lies on that. */
int32_t ground_level(const struct construction *construction, const struct map *map, int32_t x,
                     int32_t y);

/* Sets `level` and `aloft`. */
void ground_choose_level(struct draft *draft);

/* Refuses ground that stands too far above the level; with `firm`, also hollows and fluids. */
thorp_status ground_check(const struct draft *draft, bool firm, thorp_error *error);

/* Adds what empties a box, and what fills the hollows under one. */
thorp_status ground_clear(struct draft *draft, thorp_box box, thorp_error *error);
thorp_status ground_fill(struct draft *draft, const thorp_box *columns, int32_t top,
                         thorp_error *error);

/* Whether anything solid is built or planned in a box, which may reach beyond the map. The second
 * asks the same of furniture. */
bool ground_is_built_on(const struct construction *construction, int32_t map, const thorp_box *box);
bool ground_is_furnished(const struct construction *construction, int32_t map,
                         const thorp_box *box);

/* designs.c */
thorp_status design_lay_out(struct draft *draft, thorp_error *error);

/* doorsteps.c */

/* A building as seen from its door: `across` runs along that side, and `depth` from the back wall
 * out through the door. Both ends are included. */
struct stretch {
    int32_t first, last;
};

thorp_box facade_box(const thorp_box *columns, int32_t facing, struct stretch across,
                     struct stretch depth);

static inline int32_t facade_width(const thorp_box *columns, int32_t facing)
{
    const int axis = facing < 2;
    return columns->end[axis] - columns->min[axis];
}

static inline int32_t facade_depth(const thorp_box *columns, int32_t facing)
{
    return facade_width(columns, facing ^ 2);
}

struct stretch facade_doorway(const struct draft *draft, int32_t facing);

/* Settles the plan's facing, and adds the way from its door to the ground. */
thorp_status doorstep_lay_out(struct draft *draft, thorp_error *error);

/* The same for a door by itself, on whichever of its sides such a way can be made. */
thorp_status doorsteps_of_door(struct draft *draft, thorp_error *error);

/* stripping.c */

/* The box between a plan's corners; without a z, all of those columns. */
thorp_box plan_area(const struct construction *construction, const struct building_plan *plan);
thorp_status stripping_lay_out(struct draft *draft, thorp_error *error);

#endif
