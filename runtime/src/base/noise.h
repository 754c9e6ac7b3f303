/* Gradient noise that has no period, and gives the same bits at every vector width. */
#ifndef THORP_BASE_NOISE_H
#define THORP_BASE_NOISE_H

#include "base/cpu.h"
#include "base/macros.h"

#include <stddef.h>

struct noise {
    uint64_t seed;      /* a draw */
    float frequency[3]; /* 1 over the size of the first octave's features, along each axis */
    int32_t octaves;    /* each has twice the frequency and half the weight of the one before */
};

/* The noise at `count` points, within +-1; one octave has a standard deviation of about 0.26. `z`
 * is NULL for points on a plane, which costs half as much. Every array has room for `count` rounded
 * up to MAX_LANES. */
typedef void noise_kernel(const struct noise *noise, const float *x, const float *y, const float *z,
                          size_t count, float *out);

SIMD_DECLARE(noise_kernel, noise_sample);

static inline void noise_sample(uint32_t lanes, const struct noise *noise, const float *x,
                                const float *y, const float *z, size_t count, float *out)
{
    SIMD_PICK(noise_sample, lanes)(noise, x, y, z, count, out);
}

/* Rises smoothly from 0 at `from` to 1 at `to`. */
static inline float ramp(float value, float from, float to)
{
    const float share = (value - from) / (to - from);
    const float t = CLAMP(share, 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

#endif
