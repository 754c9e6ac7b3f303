/* The vector operations that GCC and Clang's vector extensions lack. A *.simd.c file is compiled
 * once for each width in SIMD_LANES, and every operation gives the same bits at each of them. */
#ifndef THORP_BASE_SIMD_H
#define THORP_BASE_SIMD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The header of every instruction set takes longer to compile than most kernels do. */
#if SIMD_LANES > 4
#include <immintrin.h>
#elif defined(__x86_64__)
#include <emmintrin.h>
#endif

enum {
    LANES = SIMD_LANES
};

#define SIMD_PASTE(name, lanes) name##_##lanes
#define SIMD_EXPAND(name, lanes) SIMD_PASTE(name, lanes)
/* Gives each compilation of an external name a symbol of its own. */
#define SIMD_NAME(name) SIMD_EXPAND(name, SIMD_LANES)
#define SIMD_INLINE static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(4 * SIMD_LANES)));
typedef int32_t ints __attribute__((vector_size(4 * SIMD_LANES)));
typedef uint32_t uints __attribute__((vector_size(4 * SIMD_LANES)));

/* A truth value for each lane. Masks combine with &, | and ~. */
#if SIMD_LANES == 16
typedef __mmask16 mask;
#else
typedef ints mask;
#endif

SIMD_INLINE floats load(const float *from)
{
    floats value;
    memcpy(&value, from, sizeof value);
    return value;
}

SIMD_INLINE void store(float *to, floats value)
{
    memcpy(to, &value, sizeof value);
}

SIMD_INLINE ints load_ints(const int32_t *from)
{
    ints value;
    memcpy(&value, from, sizeof value);
    return value;
}

SIMD_INLINE void store_ints(int32_t *to, ints value)
{
    memcpy(to, &value, sizeof value);
}

SIMD_INLINE ints splat_int(int32_t value)
{
    return (ints){0} + value;
}

SIMD_INLINE floats splat(float value)
{
    return value - (floats){0};
}

SIMD_INLINE ints lane_numbers(void)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_ints(numbers);
}

SIMD_INLINE floats to_floats(ints value)
{
    return __builtin_convertvector(value, floats);
}

SIMD_INLINE ints truncated(floats value)
{
    return __builtin_convertvector(value, ints);
}

/* To nearest, ties to even, for magnitudes below 2^22: the sum has no room for a fraction. */
SIMD_INLINE ints rounded(floats value)
{
    return (ints)((uints)(value + 0x1.8p23F) - 0x4B400000U);
}

SIMD_INLINE floats magnitude(floats value)
{
    return (floats)((ints)value & INT32_MAX);
}

SIMD_INLINE floats square_root(floats value)
{
    for (int lane = 0; lane < LANES; lane++)
        value[lane] = __builtin_sqrtf(value[lane]);
    return value;
}

#if SIMD_LANES == 16
#include "base/simd_avx512.h"
#else
#include "base/simd_generic.h"
#endif

SIMD_INLINE floats choose(mask where, floats yes, floats no)
{
    return (floats)choose_ints(where, (ints)yes, (ints)no);
}

SIMD_INLINE floats clamp(floats value, float low, float high)
{
    return least(greatest(value, splat(low)), splat(high));
}

SIMD_INLINE float clamp_one(float value, float low, float high)
{
    value = value > low ? value : low;
    return value < high ? value : high;
}

SIMD_INLINE mask first_lanes(ptrdiff_t count)
{
    return ints_below(lane_numbers(), splat_int((int32_t)count));
}

SIMD_INLINE int count_lanes(mask where)
{
    return __builtin_popcount(mask_bits(where));
}

SIMD_INLINE floats look_up(const float *table, size_t size, ints index)
{
    return (floats)look_up_ints(table, size, index);
}

/* For lanes whose sum is too large for sum_lanes. */
SIMD_INLINE int64_t sum_lanes_widely(ints value)
{
    int64_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += value[lane];
    return sum;
}

/* A 32-bit integer hash (Wellons's lowbias32): the last step of every vector draw. */
SIMD_INLINE uints scramble(uints bits)
{
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

/* Uniform in [0, 1). */
SIMD_INLINE floats to_unit(uints bits)
{
    return to_floats((ints)(bits >> 8)) * 0x1p-24F;
}

#endif
