/* Vectors of 16 bytes, which every processor has, for files that are compiled only once. */
#ifndef THORP_BASE_NARROW_VECTORS_H
#define THORP_BASE_NARROW_VECTORS_H

#define SIMD_LANES 4
#include "base/simd_bytes.h"

#endif
