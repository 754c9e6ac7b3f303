/* Addressed random draws. A draw is a function of its address and never of earlier draws, so two
 * runs that differ a little still share their luck. */
#ifndef THORP_BASE_DRAW_H
#define THORP_BASE_DRAW_H

#include <stdint.h>

#define DRAW_STEP 0x9E3779B97F4A7C15U /* 2^64 over the golden ratio */

/* The SplitMix64 finaliser. */
static inline uint64_t draw_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* The draw that `address` leads to from another. */
static inline uint64_t draw_within(uint64_t parent, uint64_t address)
{
    return draw_mix(parent + (address + 1) * DRAW_STEP);
}

/* Each floor numbers its purposes in a range of its own. A purpose's number never changes. */
static inline uint64_t draw(uint64_t seed, uint32_t purpose, uint64_t subject, uint64_t time)
{
    return draw_within(draw_within(draw_within(draw_mix(seed), purpose), subject), time);
}

/* Uniform in [0, 1). */
static inline double draw_unit(uint64_t bits)
{
    return (double)(bits >> 11) * 0x1p-53;
}

/* One of the whole numbers on either side of an amount that is not negative, and that on average.
 */
static inline int32_t draw_whole(double amount, uint64_t bits)
{
    return (int32_t)(amount + draw_unit(bits));
}

/* FNV-1a. Draws about a row of the rules are addressed by its name, so adding a row moves none. */
static inline uint64_t draw_address_of(const char *name)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *name != '\0'; name++)
        hash = (hash ^ (unsigned char)*name) * 0x100000001B3U;
    return hash;
}

#endif
