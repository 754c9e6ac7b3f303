/* Choosing among the compilations of a *.simd.c file. */
#ifndef THORP_BASE_CPU_H
#define THORP_BASE_CPU_H

#include <stdint.h>

enum {
    MAX_LANES = 16
};

/* The widest vector path that this processor runs: 4, 8 or 16 lanes. */
uint32_t cpu_widest_lanes(void);

/* The widest that is at most `limit`, where 0 sets no limit. */
static inline uint32_t cpu_lanes_within(uint32_t limit)
{
    const uint32_t widest = cpu_widest_lanes();
    return limit == 0 || limit > widest ? widest : limit;
}

#if defined(__x86_64__)
#define SIMD_DECLARE(type, name) extern type name##_4, name##_8, name##_16
#define SIMD_PICK(name, lanes) ((lanes) == 16 ? &name##_16 : (lanes) == 8 ? &name##_8 : &name##_4)
#else
#define SIMD_DECLARE(type, name) extern type name##_4
#define SIMD_PICK(name, lanes) (&name##_4)
#endif

#endif
