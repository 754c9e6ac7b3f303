/* Tells in one read that someone is a stranger, without going through a list of acquaintances. */
#ifndef THORP_SOCIAL_SIEVE_H
#define THORP_SOCIAL_SIEVE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SIEVE_BITS = 1008,
    /* The bits of forgotten people stay set, so after this many the sieve is made anew. */
    FORGOTTEN_BEFORE_REFILL = 64
};

/* Two cache lines. */
struct sieve {
    uint8_t bits[SIEVE_BITS / 8];
    uint16_t forgotten;
};

static inline bool sieve_may_hold(const struct sieve *sieve, int32_t id)
{
    const uint32_t bit = (uint32_t)id % SIEVE_BITS;
    return sieve->bits[bit / 8] >> bit % 8 & 1;
}

static inline void sieve_add(struct sieve *sieve, int32_t id)
{
    const uint32_t bit = (uint32_t)id % SIEVE_BITS;
    sieve->bits[bit / 8] |= (uint8_t)(1 << bit % 8);
}

static inline void sieve_refill(struct sieve *sieve, const int32_t *ids, int32_t count)
{
    *sieve = (struct sieve){0};
    for (int32_t i = 0; i < count; i++)
        sieve_add(sieve, ids[i]);
}

#endif
