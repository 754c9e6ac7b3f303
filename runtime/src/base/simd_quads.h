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

/* Where each lane's record is, in units of 8 bytes: the largest that an address can scale by. */
struct places {
    uint32_t eighths[LANES];
};

SIMD_INLINE void places_set(struct places *places, ints index)
{
    store_ints((int32_t *)places->eighths, index + index);
    /* Keeps the compiler from taking the lanes out of the register, which is slower than loads. */
    __asm__("" : "+m"(*places));
}

SIMD_INLINE quad *place_of(const void *records, const struct places *places, int lane)
{
    return (quad *)((const uint64_t *)records + places->eighths[lane]);
}

/* The records of every fourth lane from `lane`, side by side. */
SIMD_INLINE floats load_every_fourth(const void *records, const struct places *places, int lane)
{
#if SIMD_LANES == 16
    __m512 all = _mm512_castps128_ps512(*place_of(records, places, lane));
    all = _mm512_mask_broadcast_f32x4(all, 0x00F0, *place_of(records, places, lane + 4));
    all = _mm512_mask_broadcast_f32x4(all, 0x0F00, *place_of(records, places, lane + 8));
    return _mm512_mask_broadcast_f32x4(all, 0xF000, *place_of(records, places, lane + 12));
#elif SIMD_LANES == 8
    return _mm256_set_m128(*place_of(records, places, lane + 4), *place_of(records, places, lane));
#else
    return *place_of(records, places, lane);
#endif
}

SIMD_INLINE void store_every_fourth(void *records, const struct places *places, int lane,
                                    floats all)
{
#if SIMD_LANES == 16
    *place_of(records, places, lane + 12) = _mm512_extractf32x4_ps(all, 3);
    *place_of(records, places, lane + 8) = _mm512_extractf32x4_ps(all, 2);
    *place_of(records, places, lane + 4) = _mm512_extractf32x4_ps(all, 1);
#elif SIMD_LANES == 8
    *place_of(records, places, lane + 4) = _mm256_extractf128_ps(all, 1);
#endif
    *place_of(records, places, lane) = __builtin_shufflevector(all, all, 0, 1, 2, 3);
}

SIMD_INLINE struct quads load_quads(const void *records, const struct places *places)
{
    return transposed((struct quads){{
        load_every_fourth(records, places, 0),
        load_every_fourth(records, places, 1),
        load_every_fourth(records, places, 2),
        load_every_fourth(records, places, 3),
    }});
}

/* Lane 0 is written last, so spare lanes do no harm if they repeat its place. */
SIMD_INLINE void store_quads(void *records, const struct places *places, struct quads values)
{
    const struct quads rows = transposed(values);
    store_every_fourth(records, places, 3, rows.field[3]);
    store_every_fourth(records, places, 2, rows.field[2]);
    store_every_fourth(records, places, 1, rows.field[1]);
    store_every_fourth(records, places, 0, rows.field[0]);
}

/* The same for an array that has one float where another has a quad. */
SIMD_INLINE void store_singles(float *singles, const struct places *places, floats values)
{
    float lanes[LANES];
    store(lanes, values);
    __asm__("" : "+m"(lanes));
#pragma GCC unroll 16
    for (int lane = LANES - 1; lane >= 0; lane--)
        memcpy((uint16_t *)singles + places->eighths[lane], &lanes[lane], sizeof *lanes);
}

/* Fills up the last vector of `count` indexes with repeats of its lane 0. */
SIMD_INLINE void pad_indexes(int32_t *index, size_t count)
{
    int32_t *last = index + (count - 1) / LANES * LANES;
    const mask used = first_lanes(index + count - last);
    store_ints(last, choose_ints(used, load_ints(last), splat_int(*last)));
}

#endif
