#include "social/kernels/opinions.h"

int32_t SIMD_NAME(acquaint)(const struct minds *minds, int32_t row, int32_t id)
{
    int32_t entry = 0;
    struct searches searches;
    searches.count = 0;
    find_entry(minds, row, id, &entry, &searches);
    search_or_add_entries(minds, &searches);
    return entry;
}

void SIMD_NAME(impress)(const struct minds *minds, int32_t row, int32_t id, float amount)
{
    change_one_opinion(minds, SIMD_NAME(acquaint)(minds, row, id), CAUSE_EVENTS, amount);
}
