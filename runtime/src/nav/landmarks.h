/* Landmarks give a search far better estimates than the straight distance does.
 *
 * Each node has a distance from each landmark, such that those of two nodes a step apart differ by
 * no more than that step costs. The difference between any two nodes is then at most the cost of a
 * route between them. Only that is needed, so an edit never has to raise a distance. */
#ifndef THORP_NAV_LANDMARKS_H
#define THORP_NAV_LANDMARKS_H

#include "nav/parts.h"
#include "nav/queue.h"

enum {
    LANDMARKS = 8,
    DISTANCE_SHIFT = 12, /* from a distance's units to a cost's */
    UNMEASURED = 1 << 30,
    MAX_UNREPAIRED = 64
};

struct bearings {
    int32_t distances[LANDMARKS];
};

static inline void bearings_forget(struct bearings *bearings)
{
    for (int i = 0; i < LANDMARKS; i++)
        bearings->distances[i] = UNMEASURED;
}

/* It starts as zeros, with none. */
struct landmarks {
    struct bearings **sheets; /* for each slot of the graph's sheets; NULL where none is measured */
    size_t sheet_room;
    struct queue queue;
    thorp_box edits[MAX_UNREPAIRED];
    size_t edit_count;
    bool worn; /* by an edit */
};

void landmarks_clear(struct landmarks *landmarks);

/* If one of these two fails, the landmarks must be cleared. The first gives landmarks to all that
 * steps join to a node which has none. The second must come between an edit and any other use. */
bool landmarks_place(struct landmarks *landmarks, const struct nav *nav, uint32_t node);
bool landmarks_repair(struct landmarks *landmarks, const struct nav *nav);

void landmarks_note_edit(struct landmarks *landmarks, const thorp_box *changed);

/* NULL in a sheet without any. */
static inline struct bearings *landmarks_at(const struct landmarks *landmarks, uint32_t node)
{
    const uint32_t sheet = node / SHEET_SLOTS;
    if (sheet >= landmarks->sheet_room || landmarks->sheets[sheet] == NULL)
        return NULL;
    return &landmarks->sheets[sheet][node % SHEET_SLOTS];
}

static inline bool landmarks_cover(const struct landmarks *landmarks, uint32_t node)
{
    const struct bearings *bearings = landmarks_at(landmarks, node);
    return bearings != NULL && bearings->distances[0] != UNMEASURED;
}

#endif
