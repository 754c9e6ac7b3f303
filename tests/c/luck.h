/* Seeded choices. */
#ifndef THORP_TESTS_LUCK_H
#define THORP_TESTS_LUCK_H

#include "base/draw.h"

/* A number below `count`. */
static inline size_t pick(uint64_t *luck, size_t count)
{
    *luck = draw_within(*luck, 0);
    return *luck % count;
}

#define PICK(luck, array) (array)[pick((luck), COUNT_OF(array))]

#endif
