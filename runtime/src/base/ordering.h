/* Sorting, and searching what is sorted. */
#ifndef THORP_BASE_ORDERING_H
#define THORP_BASE_ORDERING_H

#include <stddef.h>
#include <stdint.h>

static inline int compare_uint64(const void *a, const void *b)
{
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

/* Among ids that never fall, the first row with this id or a greater one; or `count`. */
static inline size_t first_row_from_id(const int32_t *ids, size_t count, int32_t id)
{
    size_t low = 0;
    for (size_t end = count; low < end;) {
        const size_t middle = (low + end) / 2;
        if (ids[middle] < id)
            low = middle + 1;
        else
            end = middle;
    }
    return low;
}

/* The row of an id among some that rise, or -1. */
static inline ptrdiff_t row_of_rising_id(const int32_t *ids, size_t count, int32_t id)
{
    const size_t row = first_row_from_id(ids, count, id);
    return row < count && ids[row] == id ? (ptrdiff_t)row : -1;
}

#endif
