/* Finding the entry in which one person keeps an opinion of another. A hint finds nearly all at
 * once. The rest mean waiting for memory, so they are put off and then done together. */
#ifndef THORP_SOCIAL_KERNELS_ACQUAINTANCES_H
#define THORP_SOCIAL_KERNELS_ACQUAINTANCES_H

#include "social/kernels.h"

enum {
    STRANGER = -1
};

struct search {
    int32_t row;
    int32_t id;
    int32_t *entry;
};

struct searches {
    struct search list[ROLES * MAX_ENCOUNTERS];
    size_t count;
};

SIMD_INLINE uint16_t *hint_of(const struct minds *minds, int32_t row, int32_t id)
{
    return &minds->hints[(size_t)row * HINTS + (uint32_t)id % HINTS];
}

/* Sets `*entry` to where `row` keeps an opinion of `id`, or adds a search for it. A hint is only a
 * guess, so nothing has to keep it up to date. */
SIMD_INLINE void find_entry(const struct minds *minds, int32_t row, int32_t id, int32_t *entry,
                            struct searches *searches)
{
    const size_t guess = (size_t)row * minds->stride + *hint_of(minds, row, id);
    __builtin_prefetch(minds->causes[guess]);
    *entry = (int32_t)guess;
    if (__builtin_expect(minds->other[guess] != id, 0))
        searches->list[searches->count++] = (struct search){row, id, entry};
}

/* Finishes the searches. Those that find a STRANGER stay in the list. */
void SIMD_NAME(search_entries)(const struct minds *minds, struct searches *searches);

/* Finishes the searches, which are in distinct rows, and gives each stranger a new entry. */
void SIMD_NAME(search_or_add_entries)(const struct minds *minds, struct searches *searches);

#endif
