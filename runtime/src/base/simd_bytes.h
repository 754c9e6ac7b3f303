/* Vectors of bytes, and words of one bit for each byte. */
#ifndef THORP_BASE_SIMD_BYTES_H
#define THORP_BASE_SIMD_BYTES_H

#include "base/simd.h"

typedef uint8_t bytes __attribute__((vector_size(4 * SIMD_LANES)));

SIMD_INLINE bytes load_bytes(const uint8_t *from)
{
    bytes value;
    memcpy(&value, from, sizeof value);
    return value;
}

SIMD_INLINE void store_bytes(uint8_t *to, bytes value)
{
    memcpy(to, &value, sizeof value);
}

/* Bit n is the highest bit of byte n. */
SIMD_INLINE uint64_t byte_bits(bytes value)
{
#if SIMD_LANES == 16
    return _mm512_movepi8_mask((__m512i)value);
#elif SIMD_LANES == 8
    return (uint32_t)_mm256_movemask_epi8((__m256i)value);
#elif defined(__x86_64__)
    return (uint32_t)_mm_movemask_epi8((__m128i)value);
#else
    uint64_t bits = 0;
    for (size_t i = 0; i < sizeof value; i++)
        bits |= (uint64_t)(value[i] >> 7) << i;
    return bits;
#endif
}

/* Lists the numbers of the bits that are set, plus `first`, and returns how many there are. It may
 * overwrite a whole vector after them. */
SIMD_INLINE ptrdiff_t list_bits(int32_t *to, uint64_t bits, int32_t first)
{
    ptrdiff_t count = 0;
#if SIMD_LANES == 16
    for (int bit = 0; bit < 64; bit += LANES) {
        const mask where = (mask)(bits >> bit);
        store_chosen(to + count, where, lane_numbers() + (first + bit));
        count += count_lanes(where);
    }
#else
    for (; bits != 0; bits &= bits - 1)
        to[count++] = first + __builtin_ctzll(bits);
#endif
    return count;
}

#endif
