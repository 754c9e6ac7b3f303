/* The insides of a search. */
#ifndef THORP_NAV_SEARCH_H
#define THORP_NAV_SEARCH_H

#include "nav/pages.h"

struct nav_search {
    struct pages pages;
    struct queue queue;
    struct cell *cells;
    size_t cell_room;
};

/* The start must reach the goal. */
struct trip {
    struct cell start, goal;
    struct held_cells held;
    const struct landmarks *landmarks; /* NULL, or they cover the start; they change no answer */
    size_t work;                       /* receives how many nodes were expanded */
};

/* These two fail only for memory. */
bool search_trip(struct nav_search *search, const struct nav *nav, struct trip *trip,
                 struct path *out);
bool search_trace(struct nav_search *search, uint32_t start, uint32_t goal, struct path *out);

#endif
