/* xxHash, compiled for each vector path. All give the same bits. */
#define XXH_INLINE_ALL
#include "base/hash.h"

#include "base/simd.h"

uint64_t SIMD_NAME(hash_bytes)(const void *bytes, size_t count)
{
    return XXH3_64bits(bytes, count);
}
