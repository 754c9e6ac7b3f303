/* The part of simd.h that uses AVX-512's mask registers. simd_generic.h explains each function. */
#ifndef THORP_BASE_SIMD_AVX512_H
#define THORP_BASE_SIMD_AVX512_H

SIMD_INLINE mask below(floats a, floats b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

SIMD_INLINE mask at_most(floats a, floats b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

SIMD_INLINE mask ints_below(ints a, ints b)
{
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

SIMD_INLINE mask ints_equal(ints a, ints b)
{
    return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b);
}

SIMD_INLINE uint64_t equal_bytes(const void *a, const void *b)
{
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b));
}

SIMD_INLINE ints choose_ints(mask where, ints yes, ints no)
{
    return (ints)_mm512_mask_blend_epi32(where, (__m512i)no, (__m512i)yes);
}

SIMD_INLINE ints count_where(ints count, mask where)
{
    return (ints)_mm512_mask_sub_epi32((__m512i)count, where, (__m512i)count,
                                       _mm512_set1_epi32(-1));
}

SIMD_INLINE floats least(floats a, floats b)
{
    return _mm512_min_ps(a, b);
}

SIMD_INLINE floats greatest(floats a, floats b)
{
    return _mm512_max_ps(a, b);
}

SIMD_INLINE ints least_ints(ints a, ints b)
{
    return (ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

SIMD_INLINE ints greatest_ints(ints a, ints b)
{
    return (ints)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

SIMD_INLINE int32_t least_lane(ints value)
{
    return _mm512_reduce_min_epi32((__m512i)value);
}

SIMD_INLINE int32_t sum_lanes(ints value)
{
    return _mm512_reduce_add_epi32((__m512i)value);
}

SIMD_INLINE uint32_t mask_bits(mask where)
{
    return where;
}

SIMD_INLINE ints reversed(ints value)
{
    return (ints)_mm512_permutexvar_epi32((__m512i)(15 - lane_numbers()), (__m512i)value);
}

SIMD_INLINE void store_chosen(int32_t *to, mask where, ints value)
{
    store_ints(to, (ints)_mm512_maskz_compress_epi32(where, (__m512i)value));
}

SIMD_INLINE ints gather_ints(const void *values, ints index)
{
    return (ints)_mm512_i32gather_epi32((__m512i)index, values, 4);
}

SIMD_INLINE ints look_up_ints(const void *table, size_t size, ints index)
{
    if (size > 32)
        return gather_ints(table, index);
    const __m512i *halves = table;
    return (ints)_mm512_permutex2var_epi32(_mm512_loadu_si512(halves), (__m512i)index,
                                           _mm512_loadu_si512(halves + 1));
}

#endif
