/* The list of who talks to whom: all that the conversation kernel is told. */
#ifndef THORP_SOCIAL_ENCOUNTERS_H
#define THORP_SOCIAL_ENCOUNTERS_H

#include "base/cpu.h"
#include "base/macros.h"
#include "social/tuning.h"

enum {
    MAX_ENCOUNTERS = 256,
    MAX_BATCHES = MAX_ENCOUNTERS / MAX_LANES
};

/* Rows or places `first` to `end` - 1. */
struct block {
    size_t first, end;
};

/* Batches are held in order. Nobody appears twice in one, so the order within it is no matter. */
struct encounters {
    _Alignas(64) int32_t rows[ROLES][MAX_ENCOUNTERS];
    int32_t luck[MAX_ENCOUNTERS]; /* the draw that all of a conversation's come from */
    struct block batches[MAX_BATCHES];
    size_t batch_count;
    struct block open; /* the batch being listed: the next encounter goes in place `open.end` */
};

static inline void encounters_clear(struct encounters *encounters)
{
    encounters->batch_count = 0;
    encounters->open = (struct block){0, 0};
}

static inline size_t encounters_room(const struct encounters *encounters)
{
    return MAX_ENCOUNTERS - encounters->open.end;
}

/* The next batch starts on a whole vector. */
static inline void encounters_end_batch(struct encounters *encounters)
{
    if (encounters->open.end == encounters->open.first)
        return;
    encounters->batches[encounters->batch_count++] = encounters->open;
    encounters->open.first = encounters->open.end = ROUND_UP(encounters->open.end, MAX_LANES);
}

#endif
