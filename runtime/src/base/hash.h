#ifndef THORP_BASE_HASH_H
#define THORP_BASE_HASH_H

#include <inttypes.h>
#include <stdio.h>
#include <thorp/sim.h>
#include <xxhash.h>

static inline void hash_write(XXH128_hash_t digest, char out[THORP_HASH_SIZE])
{
    (void)snprintf(out, THORP_HASH_SIZE, "%016" PRIx64 "%016" PRIx64, digest.high64, digest.low64);
}

/* Writes a 128-bit hash as text, and frees it. */
static inline void hash_finish(XXH3_state_t *hash, char out[THORP_HASH_SIZE])
{
    hash_write(XXH3_128bits_digest(hash), out);
    XXH3_freeState(hash);
}

#endif
