/* Searching with landmarks. */
#ifndef THORP_NAV_SEARCH_H
#define THORP_NAV_SEARCH_H

#include "nav/landmarks.h"

/* The start must reach the goal. */
struct trip {
    struct cell start, goal;
    struct held_cells held;
    const struct landmarks *landmarks; /* NULL, or they cover the start; they change no answer */
    size_t work;                       /* receives how many nodes were expanded */
};

/* False if memory ran out. */
bool search_trip(struct nav_search *search, const struct nav *nav, struct trip *trip,
                 struct path *out);

#endif
