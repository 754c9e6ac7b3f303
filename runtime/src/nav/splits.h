/* Finding out whether regions have fallen apart. */
#ifndef THORP_NAV_SPLITS_H
#define THORP_NAV_SPLITS_H

#include "nav/regions.h"

/* It starts as zeros. */
struct splits {
    struct list ends; /* of the two-way steps that have gone */
    struct list reached;
    struct team *teams;
    size_t team_count, team_room;
};

/* Gives each piece a region of its own, and empties `ends`. */
bool splits_resolve(struct splits *splits, struct regions *regions, struct graph *graph);
void splits_release(struct splits *splits);

#endif
