#include "base/noise.h"

#include "base/draw.h"
#include "base/simd.h"

/* Where points lie along one axis of the lattice. */
struct axis {
    uints corner[2]; /* scrambled into the hash of the corners on each side */
    floats offset[2];
    floats blend;
};

SIMD_INLINE struct axis locate(floats position, uint32_t multiplier)
{
    const ints whole = truncated(position);
    const ints cell = choose_ints(below(position, to_floats(whole)), whole - 1, whole);
    const floats t = position - to_floats(cell);
    const uints corner = (uints)cell * multiplier;
    return (struct axis){
        .corner = {corner, corner + multiplier},
        .offset = {t, t - 1.0F},
        .blend = t * t * t * (t * (t * 6.0F - 15.0F) + 10.0F),
    };
}

/* Each component of a corner's gradient is ten bits of its hash, from -1 to 1. */
SIMD_INLINE floats component(uints hash, int shift)
{
    return to_floats((ints)(hash << shift) >> 22) + 0.5F;
}

SIMD_INLINE floats mix(floats from, floats to, floats share)
{
    return from + (to - from) * share;
}

/* Blends the four corners of one face of the cell, in units of 1/512. */
SIMD_INLINE floats face(const struct axis *x, const struct axis *y, uints key,
                        const floats *z_offset)
{
    floats values[2][2];
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; corner++) {
        const int i = corner & 1;
        const int j = corner >> 1;
        const uints hash = scramble(key + x->corner[i] + y->corner[j]);
        values[j][i] = component(hash, 0) * x->offset[i] + component(hash, 10) * y->offset[j];
        if (z_offset != NULL)
            values[j][i] += component(hash, 20) * *z_offset;
    }
    return mix(mix(values[0][0], values[0][1], x->blend), mix(values[1][0], values[1][1], x->blend),
               y->blend);
}

/* Each octave has its own key, and is shifted so that no two share the zeros at their corners. */
SIMD_INLINE void add_octave(const struct noise *noise, int32_t octave, float weight,
                            const float *const points[3], size_t count, float *out)
{
    const uint64_t luck = draw_within(noise->seed, (uint64_t)octave);
    const uints key = (uints)splat_int((int32_t)(uint32_t)luck);
    float scale[3];
    float shift[3];
    for (int axis = 0; axis < 3; axis++) {
        scale[axis] = noise->frequency[axis] * (float)(1 << octave);
        shift[axis] = (float)(luck >> (32 + 10 * axis) & 1023) / 1024;
    }
    for (size_t i = 0; i < count; i += LANES) {
        const struct axis x = locate(load(points[0] + i) * scale[0] + shift[0], 0x8DA6B343U);
        const struct axis y = locate(load(points[1] + i) * scale[1] + shift[1], 0xD8163841U);
        floats value;
        if (points[2] == NULL) {
            value = face(&x, &y, key, NULL);
        } else {
            const struct axis z = locate(load(points[2] + i) * scale[2] + shift[2], 0xCB1AB31FU);
            value = mix(face(&x, &y, key + z.corner[0], &z.offset[0]),
                        face(&x, &y, key + z.corner[1], &z.offset[1]), z.blend);
        }
        const floats earlier = octave == 0 ? splat(0) : load(out + i);
        store(out + i, clamp(earlier + value * weight, -1, 1));
    }
}

void SIMD_NAME(noise_sample)(const struct noise *noise, const float *x, const float *y,
                             const float *z, size_t count, float *out)
{
    const float *const points[3] = {x, y, z};
    const float total = 2 - 2 / (float)(1 << noise->octaves);
    const float to_unit_range = (z == NULL ? 1.5F : 1.35F) / 512 / total;
    for (int32_t octave = 0; octave < noise->octaves; octave++)
        add_octave(noise, octave, to_unit_range / (float)(1 << octave), points, count, out);
}
