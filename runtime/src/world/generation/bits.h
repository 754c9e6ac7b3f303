/* A column of voxels as a mask of `words` words, with the bottom in the lowest bit. */
#ifndef THORP_WORLD_GENERATION_BITS_H
#define THORP_WORLD_GENERATION_BITS_H

#include "base/macros.h"
#include "world/voxels.h"

enum {
    WORD_BITS = 64,
    MAX_WORDS = MAX_HEIGHT / WORD_BITS
};

/* The part of one word that is below `z`. */
static inline uint64_t bits_below(int32_t z, int32_t word)
{
    const int32_t count = z - word * WORD_BITS;
    const uint64_t some = ((uint64_t)1 << (count & (WORD_BITS - 1))) - 1;
    return (count >= WORD_BITS ? UINT64_MAX : some) & (count > 0 ? UINT64_MAX : 0);
}

static inline uint64_t bits_between(int32_t low, int32_t end, int32_t word)
{
    return bits_below(end, word) & ~bits_below(low, word);
}

static inline void bits_set(uint64_t *bits, int32_t low, int32_t end)
{
    for (int32_t word = low / WORD_BITS; word * WORD_BITS < end; word++)
        bits[word] |= bits_between(low, end, word);
}

static inline void bits_clear(uint64_t *bits, int32_t low, int32_t end)
{
    for (int32_t word = low / WORD_BITS; word * WORD_BITS < end; word++)
        bits[word] &= ~bits_between(low, end, word);
}

/* Whether any bit from `low` up to `end` has this value. */
static inline bool bits_any(const uint64_t *bits, int32_t low, int32_t end, bool value)
{
    uint64_t found = 0;
    for (int32_t word = low / WORD_BITS; word * WORD_BITS < end; word++)
        found |= (value ? bits[word] : ~bits[word]) & bits_between(low, end, word);
    return found != 0;
}

/* The z above the highest bit below `end` that has this value, or 0. */
static inline int32_t bits_top(const uint64_t *bits, int32_t end, bool value)
{
    for (int32_t word = (end + WORD_BITS - 1) / WORD_BITS - 1; word >= 0; word--) {
        const uint64_t found = (value ? bits[word] : ~bits[word]) & bits_below(end, word);
        if (found != 0)
            return (word + 1) * WORD_BITS - __builtin_clzll(found);
    }
    return 0;
}

/* Where the bits of one word differ from those below them. */
static inline uint64_t bits_changes(const uint64_t *bits, int32_t word)
{
    return bits[word] ^ (bits[word] << 1 | (word > 0 ? bits[word - 1] >> (WORD_BITS - 1) : 0));
}

/* A stretch of set bits. The top voxel of a world is always air, so `end` fits. */
struct run {
    uint8_t low, end;
};

enum {
    MAX_RUNS = MAX_HEIGHT / 2
};

/* Lists the runs from the bottom up, and returns their number. */
static inline size_t bits_runs(const uint64_t *bits, int32_t words, struct run *out)
{
    uint8_t *edges = (uint8_t *)out;
    size_t count = 0;
    for (int32_t word = 0; word < words; word++) {
        for (uint64_t changes = bits_changes(bits, word); changes != 0; changes &= changes - 1)
            edges[count++] = (uint8_t)(word * WORD_BITS + __builtin_ctzll(changes));
    }
    return count / 2;
}

#endif
