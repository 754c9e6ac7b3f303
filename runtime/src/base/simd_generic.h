/* The part of simd.h for processors whose masks are ordinary vectors. */
#ifndef THORP_BASE_SIMD_GENERIC_H
#define THORP_BASE_SIMD_GENERIC_H

SIMD_INLINE mask below(floats a, floats b)
{
    return a < b;
}

SIMD_INLINE mask at_most(floats a, floats b)
{
    return a <= b;
}

SIMD_INLINE mask ints_below(ints a, ints b)
{
    return a < b;
}

SIMD_INLINE mask ints_equal(ints a, ints b)
{
    return a == b;
}

/* Compares 64 bytes, and gives a bit for each. */
SIMD_INLINE uint64_t equal_bytes(const void *a, const void *b)
{
    typedef char chars __attribute__((vector_size(sizeof(ints))));
    uint64_t bits = 0;
    for (size_t at = 0; at < 64; at += sizeof(chars)) {
        chars left, right;
        memcpy(&left, (const char *)a + at, sizeof left);
        memcpy(&right, (const char *)b + at, sizeof right);
#if SIMD_LANES == 8
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8((__m256i)(left == right)) << at;
#elif defined(__x86_64__)
        bits |= (uint64_t)_mm_movemask_epi8((__m128i)(left == right)) << at;
#else
        for (size_t i = 0; i < sizeof(chars); i++)
            bits |= (uint64_t)(left[i] == right[i]) << (at + i);
#endif
    }
    return bits;
}

SIMD_INLINE ints choose_ints(mask where, ints yes, ints no)
{
#if SIMD_LANES == 8
    return (ints)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)where);
#else
    return (yes & where) | (no & ~where);
#endif
}

/* `count` plus one in the lanes where the mask holds. */
SIMD_INLINE ints count_where(ints count, mask where)
{
    return count - where;
}

/* Between equals, such as 0 and -0, `least` and `greatest` give `b`. */
SIMD_INLINE floats least(floats a, floats b)
{
#if SIMD_LANES == 8
    return _mm256_min_ps(a, b);
#elif defined(__x86_64__)
    return _mm_min_ps(a, b);
#else
    return (floats)choose_ints(a < b, (ints)a, (ints)b);
#endif
}

SIMD_INLINE floats greatest(floats a, floats b)
{
#if SIMD_LANES == 8
    return _mm256_max_ps(a, b);
#elif defined(__x86_64__)
    return _mm_max_ps(a, b);
#else
    return (floats)choose_ints(a > b, (ints)a, (ints)b);
#endif
}

SIMD_INLINE ints least_ints(ints a, ints b)
{
#if SIMD_LANES == 8
    return (ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
    return choose_ints(a < b, a, b);
#endif
}

SIMD_INLINE ints greatest_ints(ints a, ints b)
{
#if SIMD_LANES == 8
    return (ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
#else
    return choose_ints(a > b, a, b);
#endif
}

SIMD_INLINE int32_t least_lane(ints value)
{
    int32_t found = value[0];
    for (int lane = 1; lane < LANES; lane++)
        found = value[lane] < found ? value[lane] : found;
    return found;
}

SIMD_INLINE int32_t sum_lanes(ints value)
{
    int32_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += value[lane];
    return sum;
}

/* Bit n is lane n. */
SIMD_INLINE uint32_t mask_bits(mask where)
{
#if SIMD_LANES == 8
    return (uint32_t)_mm256_movemask_ps((__m256)where);
#elif defined(__x86_64__)
    return (uint32_t)_mm_movemask_ps((__m128)where);
#else
    return (uint32_t)((where[0] & 1) | (where[1] & 2) | (where[2] & 4) | (where[3] & 8));
#endif
}

SIMD_INLINE ints reversed(ints value)
{
#if SIMD_LANES == 8
    return __builtin_shufflevector(value, value, 7, 6, 5, 4, 3, 2, 1, 0);
#else
    return __builtin_shufflevector(value, value, 3, 2, 1, 0);
#endif
}

/* Packs the chosen lanes together at `to`. It may overwrite a whole vector there. */
SIMD_INLINE void store_chosen(int32_t *to, mask where, ints value)
{
    for (int lane = 0; lane < LANES; lane++) {
        *to = value[lane];
        to -= where[lane];
    }
}

/* Lane n reads the 32-bit `values[index[n]]`. */
SIMD_INLINE ints gather_ints(const void *values, ints index)
{
    ints found;
    for (int lane = 0; lane < LANES; lane++) {
        int32_t value = 0;
        memcpy(&value, (const char *)values + sizeof value * (uint32_t)index[lane], sizeof value);
        found[lane] = value;
    }
    return found;
}

/* A gather from a small table, which holds `size` values and has room for at least 32. */
SIMD_INLINE ints look_up_ints(const void *table, size_t size, ints index)
{
#if SIMD_LANES == 8
    if (size <= LANES)
        return (ints)_mm256_permutevar8x32_epi32((__m256i)load_ints(table), (__m256i)index);
#endif
    (void)size;
    return gather_ints(table, index);
}

#endif
