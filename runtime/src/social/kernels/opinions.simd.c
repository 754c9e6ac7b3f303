#include "social/kernels/opinions.h"

int32_t SIMD_NAME(acquaint)(const struct minds *minds, int32_t row, int32_t id)
{
    int32_t entry = 0;
    struct searches searches;
    searches.count = 0;
    find_entry(minds, row, id, &entry, &searches);
    SIMD_NAME(search_or_add_entries)(minds, &searches);
    return entry;
}

void SIMD_NAME(impress)(const struct minds *minds, struct impressions *impressions,
                        enum cause cause)
{
    const size_t count = impressions->count;
    if (count == 0)
        return;
    int32_t entries[MAX_ENCOUNTERS + MAX_LANES];
    struct searches searches;
    searches.count = 0;
    for (size_t i = 0; i < count; i++)
        find_entry(minds, impressions->rows[i], impressions->ids[i], &entries[i], &searches);
    SIMD_NAME(search_or_add_entries)(minds, &searches);
    pad_indexes(entries, count);
    store(impressions->amounts + count, splat(0));
    for (size_t i = 0; i < count; i += LANES) {
        struct quads change = {0};
        change.field[cause] = load(impressions->amounts + i);
        struct places places;
        places_set(&places, load_ints(entries + i));
        change_opinions(minds, &places, load_quads(minds->causes, &places), change);
    }
    impressions->count = 0;
}
