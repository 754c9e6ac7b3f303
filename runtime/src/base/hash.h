#ifndef THORP_BASE_HASH_H
#define THORP_BASE_HASH_H

#include "base/cpu.h"

#include <inttypes.h>
#include <stdio.h>
#include <thorp/sim.h>
#include <xxhash.h>

typedef uint64_t hash_kernel(const void *bytes, size_t count);

SIMD_DECLARE(hash_kernel, hash_bytes);

/* XXH3_64bits, on wider vectors than the system's library may use. */
static inline uint64_t hash_bytes(uint32_t lanes, const void *bytes, size_t count)
{
    return SIMD_PICK(hash_bytes, lanes)(bytes, count);
}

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
