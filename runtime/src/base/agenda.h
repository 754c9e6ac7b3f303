/* Which calls of a tick are awake. It is a cache: a new, forked or loaded colony wakes them all. */
#ifndef THORP_BASE_AGENDA_H
#define THORP_BASE_AGENDA_H

#include <stddef.h>
#include <stdint.h>

enum {
    AGENDA_WORDS = 3,
    MAX_CALLS = 64 * AGENDA_WORDS
};

struct agenda {
    uint64_t awake[AGENDA_WORDS]; /* a bit for each call */
    size_t count;
    size_t running;
    int64_t next_waking;      /* no sleeper wakes by itself before this tick */
    int64_t wakes[MAX_CALLS]; /* the tick at which a sleeper does */
};

static inline void agenda_wake(struct agenda *agenda, size_t call)
{
    agenda->awake[call / 64] |= (uint64_t)1 << call % 64;
}

static inline void agenda_sleep(struct agenda *agenda, size_t call, int64_t until)
{
    agenda->awake[call / 64] &= ~((uint64_t)1 << call % 64);
    agenda->wakes[call] = until;
    if (until < agenda->next_waking)
        agenda->next_waking = until;
}

static inline void agenda_wake_all(struct agenda *agenda)
{
    for (size_t call = 0; call < agenda->count; call++)
        agenda_wake(agenda, call);
}

static inline void agenda_wake_due(struct agenda *agenda, int64_t now)
{
    if (now < agenda->next_waking)
        return;
    int64_t next = INT64_MAX;
    for (size_t call = 0; call < agenda->count; call++) {
        if (agenda->wakes[call] <= now)
            agenda_wake(agenda, call);
        else if (agenda->wakes[call] < next)
            next = agenda->wakes[call];
    }
    agenda->next_waking = next;
}

#endif
