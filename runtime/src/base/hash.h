#ifndef THORP_BASE_HASH_H
#define THORP_BASE_HASH_H

#include <inttypes.h>
#include <stdio.h>
#include <thorp/sim.h>
#include <xxhash.h>

/* Writes a 128-bit hash as text, and frees it. */
static inline void hash_finish(XXH3_state_t *hash, char out[THORP_HASH_SIZE])
{
    const XXH128_hash_t digest = XXH3_128bits_digest(hash);
    XXH3_freeState(hash);
    (void)snprintf(out, THORP_HASH_SIZE, "%016" PRIx64 "%016" PRIx64, digest.high64, digest.low64);
}

#endif
