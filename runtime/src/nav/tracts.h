/* A coarse map for searches among walls and stairs. A tract is the footings of one chunk that are
 * joined within it by two-way steps. Its number depends on past edits, so no answer may. */
#ifndef THORP_NAV_TRACTS_H
#define THORP_NAV_TRACTS_H

#include "nav/graph.h"

#define NO_TRACT UINT32_MAX

struct tract {
    struct cell middle;     /* the mean of its cells */
    uint32_t name;          /* the least of its cells, packed */
    struct list neighbours; /* a two-way step away, in the order of their names */
};

struct parcel {
    struct list tracts;
    uint32_t *by_slot; /* layer after layer */
    size_t room;
    bool is_linked;
};

/* Forks share the parcels and the tracts, until one has to renew any. */
struct tracts {
    uint64_t version; /* of the nav, when they were last renewed */
    bool *is_divided; /* for each chunk */
    atomic_size_t *holders;
    struct parcel *parcels; /* one for each chunk */
    size_t parcel_count;
    struct tract *all;
    size_t count, room;
    struct list unused, flood;
};

/* `copy` starts as zeros, and is released whatever happens. */
bool tracts_share(struct tracts *copy, const struct tracts *source, const struct graph *graph);
void tracts_release(struct tracts *tracts);

/* Call it before writing to a parcel or a tract. It makes the parcels, if there are none. */
bool tracts_own(struct tracts *tracts, const struct graph *graph);

/* After footings or steps of a chunk have come or gone. Speeds do not matter. */
static inline void tracts_forget(const struct tracts *tracts, uint32_t chunk)
{
    if (tracts->is_divided != NULL)
        tracts->is_divided[chunk] = false;
}

static inline uint32_t *tract_of(const struct tracts *tracts, const struct graph *graph,
                                 uint32_t node)
{
    const struct parcel *parcel = &tracts->parcels[column_of(graph, node) / SHEET_SLOTS];
    return &parcel->by_slot[sheet_of(graph, node)->layer * SHEET_SLOTS + node % SHEET_SLOTS];
}

#endif
