/* Records of four 32-bit fields, moved between memory and one vector a field. One load for each
 * record and a transposition cost far less than four gathers. */
#ifndef THORP_BASE_SIMD_QUADS_H
#define THORP_BASE_SIMD_QUADS_H

#include "base/simd.h"

struct quads {
    floats field[4];
};

typedef float quad __attribute__((vector_size(16), aligned(4), may_alias));

/* Applies one four-lane shuffle within each group of four lanes; 4 to 7 name the second input. */
#define QUAD_LANE(n, group) ((n) < 4 ? (n) + 4 * (group) : (n)-4 + SIMD_LANES + 4 * (group))
#define QUAD_GROUP(a, b, c, d, group) \
    QUAD_LANE(a, group), QUAD_LANE(b, group), QUAD_LANE(c, group), QUAD_LANE(d, group)
#if SIMD_LANES == 16
#define QUAD_SHUFFLE(x, y, ...)                                                           \
    __builtin_shufflevector(x, y, QUAD_GROUP(__VA_ARGS__, 0), QUAD_GROUP(__VA_ARGS__, 1), \
                            QUAD_GROUP(__VA_ARGS__, 2), QUAD_GROUP(__VA_ARGS__, 3))
#elif SIMD_LANES == 8
#define QUAD_SHUFFLE(x, y, ...) \
    __builtin_shufflevector(x, y, QUAD_GROUP(__VA_ARGS__, 0), QUAD_GROUP(__VA_ARGS__, 1))
#else
#define QUAD_SHUFFLE(x, y, ...) __builtin_shufflevector(x, y, QUAD_GROUP(__VA_ARGS__, 0))
#endif

SIMD_INLINE struct quads transposed(struct quads in)
{
    const floats low01 = QUAD_SHUFFLE(in.field[0], in.field[1], 0, 4, 1, 5);
    const floats low23 = QUAD_SHUFFLE(in.field[2], in.field[3], 0, 4, 1, 5);
    const floats high01 = QUAD_SHUFFLE(in.field[0], in.field[1], 2, 6, 3, 7);
    const floats high23 = QUAD_SHUFFLE(in.field[2], in.field[3], 2, 6, 3, 7);
    return (struct quads){{
        QUAD_SHUFFLE(low01, low23, 0, 1, 4, 5),
        QUAD_SHUFFLE(low01, low23, 2, 3, 6, 7),
        QUAD_SHUFFLE(high01, high23, 0, 1, 4, 5),
        QUAD_SHUFFLE(high01, high23, 2, 3, 6, 7),
    }};
}

/* The records of every fourth lane, side by side. */
SIMD_INLINE floats load_every_fourth(const quad *records, const int32_t *index)
{
#if SIMD_LANES == 16
    __m512 all = _mm512_castps128_ps512(records[index[0]]);
    all = _mm512_insertf32x4(all, records[index[4]], 1);
    all = _mm512_insertf32x4(all, records[index[8]], 2);
    return _mm512_insertf32x4(all, records[index[12]], 3);
#elif SIMD_LANES == 8
    return _mm256_set_m128(records[index[4]], records[index[0]]);
#else
    return records[index[0]];
#endif
}

SIMD_INLINE void store_every_fourth(quad *records, const int32_t *index, floats all)
{
#if SIMD_LANES == 16
    records[index[12]] = __builtin_shufflevector(all, all, 12, 13, 14, 15);
    records[index[8]] = __builtin_shufflevector(all, all, 8, 9, 10, 11);
#endif
#if SIMD_LANES >= 8
    records[index[4]] = __builtin_shufflevector(all, all, 4, 5, 6, 7);
#endif
    records[index[0]] = __builtin_shufflevector(all, all, 0, 1, 2, 3);
}

/* Lane n reads record `index[n]`. */
SIMD_INLINE struct quads load_quads(const void *records, const int32_t *index)
{
    return transposed((struct quads){{
        load_every_fourth(records, index),
        load_every_fourth(records, index + 1),
        load_every_fourth(records, index + 2),
        load_every_fourth(records, index + 3),
    }});
}

/* Lane 0 is written last, so spare lanes do no harm if they repeat its index. */
SIMD_INLINE void store_quads(void *records, const int32_t *index, struct quads values)
{
    const struct quads rows = transposed(values);
    store_every_fourth(records, index + 3, rows.field[3]);
    store_every_fourth(records, index + 2, rows.field[2]);
    store_every_fourth(records, index + 1, rows.field[1]);
    store_every_fourth(records, index, rows.field[0]);
}

/* Fills up the last vector of `count` indexes with repeats of its lane 0. */
SIMD_INLINE void pad_indexes(int32_t *index, size_t count)
{
    store_ints(index + count, splat_int(index[(count - 1) / LANES * LANES]));
}

#endif
