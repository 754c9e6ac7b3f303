/* Orders for qsort. */
#ifndef THORP_BASE_ORDERING_H
#define THORP_BASE_ORDERING_H

#include <stdint.h>

static inline int compare_uint64(const void *a, const void *b)
{
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

#endif
