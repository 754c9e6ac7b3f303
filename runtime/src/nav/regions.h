/* Regions, which are footings joined by two-way steps, and the one-way steps between them. */
#ifndef THORP_NAV_REGIONS_H
#define THORP_NAV_REGIONS_H

#include "nav/graph.h"

#include <pthread.h>

/* The one-way steps into another region. */
struct exit {
    uint32_t region, steps;
};

struct region {
    uint32_t size;
    uint32_t next;      /* in the list of unused regions, or of those that a query has seen */
    uint32_t teams;     /* 0 between updates; see splits.c */
    bool seen;          /* false between queries */
    struct exit *exits; /* sorted by region */
    size_t exit_count, exit_room;
};

struct regions {
    struct region *all; /* the first is NO_REGION */
    size_t count, room;
    uint32_t first_unused;
    size_t one_way_steps;  /* in the whole graph, within regions too */
    pthread_mutex_t *lock; /* of `next` and `seen`, for queries */
    struct list flood;
};

/* `regions` starts as zeros, and is released whatever happens. */
bool regions_create(struct regions *regions);
bool regions_copy(struct regions *regions, const struct regions *source);
void regions_release(struct regions *regions);

/* Gives a region to each footing of a new graph. */
bool regions_label(struct regions *regions, struct graph *graph);

/* An empty region, or NO_REGION if memory ran out. It is unused again once its last footing leaves.
 */
uint32_t regions_add(struct regions *regions);

/* Moves one node, which may come from or go to NO_REGION. */
bool regions_move(struct regions *regions, struct graph *graph, uint32_t node, uint32_t region);

/* After a two-way step has appeared between two nodes. */
bool regions_join(struct regions *regions, struct graph *graph, uint32_t a, uint32_t b);

/* After a one-way step has appeared, with a `change` of 1, or gone, with -1. */
bool regions_count_step(struct regions *regions, const struct graph *graph, uint32_t from,
                        uint32_t to, int change);

bool regions_lead_to(const struct regions *regions, uint32_t from, uint32_t to);

#endif
