/* Finding the entry in which one person keeps an opinion of another. A hint finds nearly all at
 * once. The rest mean waiting for memory, so they are put off and then done together. */
#ifndef THORP_SOCIAL_KERNELS_ACQUAINTANCES_H
#define THORP_SOCIAL_KERNELS_ACQUAINTANCES_H

#include "social/kernels.h"

enum {
    STRANGER = -1,
    FRONT_SLOTS = 32, /* of a list, where neighbours are kept */
    LINE_BYTES = 64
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
    *entry = (int32_t)guess;
    if (__builtin_expect(minds->other[guess] != id, 0))
        searches->list[searches->count++] = (struct search){row, id, entry};
}

/* Adds a search for someone who is probably a stranger, and for whom a hint would be read in vain.
 */
SIMD_INLINE void seek_stranger(const struct minds *minds, struct search search,
                               struct searches *searches)
{
    searches->list[searches->count++] = search;
    __builtin_prefetch(minds->sieves[search.row].bits);
    __builtin_prefetch(&minds->sieves[search.row].forgotten);
}

SIMD_INLINE void prefetch_bytes(const void *first, size_t count)
{
    for (size_t at = 0; at < count; at += LINE_BYTES)
        __builtin_prefetch((const char *)first + at);
}

/* Finishes the searches. Those that find a STRANGER stay in the list. */
void SIMD_NAME(search_entries)(const struct minds *minds, struct searches *searches);

/* Gives a new entry to each of these strangers, which are in distinct rows. */
void SIMD_NAME(add_entries)(const struct minds *minds, const struct searches *searches);

SIMD_INLINE void search_or_add_entries(const struct minds *minds, struct searches *searches)
{
    if (searches->count == 0)
        return;
    SIMD_NAME(search_entries)(minds, searches);
    SIMD_NAME(add_entries)(minds, searches);
}

#endif
