/* The nodes that a search has yet to expand, in buckets of nearly equal priority. A bucket is first
 * in, first out, so a search must be ready to improve a node that it has expanded. */
#ifndef THORP_NAV_QUEUE_H
#define THORP_NAV_QUEUE_H

#include "base/macros.h"
#include "nav/list.h"

#include <stdlib.h>

enum {
    QUEUE_BUCKETS = 64,
    QUEUE_BATCH = 32
};

struct queued {
    uint32_t node;
    uint32_t laps; /* that the ring must turn before it is due */
};

struct bucket {
    struct queued *entries;
    size_t count, room;
};

/* It starts as zeros. */
struct queue {
    struct bucket buckets[QUEUE_BUCKETS]; /* a ring */
    uint64_t filled;                      /* a bit for each */
    int64_t now;                          /* the number of the bucket in hand */
    size_t taken, kept;                   /* of its entries */
    int shift;                            /* from a priority to a bucket's number */
};

static inline unsigned place_in_ring(int64_t number)
{
    return (uint64_t)number % QUEUE_BUCKETS;
}

/* Empties it. Buckets are at most `width` wide, and the first holds `priority`. */
static inline void queue_start(struct queue *queue, int64_t width, int64_t priority)
{
    for (; queue->filled != 0; queue->filled &= queue->filled - 1)
        queue->buckets[__builtin_ctzll(queue->filled)].count = 0;
    queue->shift = 63 - __builtin_clzll((uint64_t)width);
    queue->now = priority >> queue->shift;
    queue->taken = queue->kept = 0;
}

static inline bool queue_add(struct queue *queue, uint32_t node, int64_t priority)
{
    const int64_t number = MAX(priority >> queue->shift, queue->now);
    struct bucket *bucket = &queue->buckets[place_in_ring(number)];
    NEED(RESERVE(bucket->entries, bucket->room, bucket->count + 1));
    bucket->entries[bucket->count++] =
        (struct queued){node, (uint32_t)((uint64_t)(number - queue->now) / QUEUE_BUCKETS)};
    queue->filled |= (uint64_t)1 << place_in_ring(number);
    return true;
}

/* Leaves the bucket in hand for the next that holds anything. */
static inline bool queue_turn(struct queue *queue)
{
    const unsigned at = place_in_ring(queue->now), next = (at + 1) % QUEUE_BUCKETS;
    queue->buckets[at].count = queue->kept;
    if (queue->kept == 0)
        queue->filled &= ~((uint64_t)1 << at);
    queue->taken = queue->kept = 0;
    if (queue->filled == 0)
        return false;
    const uint64_t ahead = queue->filled >> next | queue->filled << (-next % QUEUE_BUCKETS);
    queue->now += 1 + __builtin_ctzll(ahead);
    return true;
}

/* Takes at most QUEUE_BATCH nodes, all of one bucket, and returns how many. It gives none once no
 * node is left whose priority may be `limit` or less. */
static inline size_t queue_take(struct queue *queue, int64_t limit, uint32_t nodes[QUEUE_BATCH])
{
    size_t count = 0;
    while (count == 0) {
        struct bucket *bucket = &queue->buckets[place_in_ring(queue->now)];
        const size_t first = queue->taken, end = MIN(bucket->count, first + QUEUE_BATCH);
        if (first == end && (!queue_turn(queue) || queue->now > limit >> queue->shift))
            return 0;
        for (size_t i = first; i < end; i++) {
            const struct queued entry = bucket->entries[i];
            if (entry.laps == 0)
                nodes[count++] = entry.node;
            else
                bucket->entries[queue->kept++] = (struct queued){entry.node, entry.laps - 1};
        }
        queue->taken += end - first;
    }
    return count;
}

static inline void queue_release(struct queue *queue)
{
    for (size_t i = 0; i < QUEUE_BUCKETS; i++)
        free(queue->buckets[i].entries);
}

#endif
