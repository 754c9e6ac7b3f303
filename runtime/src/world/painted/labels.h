/* Four-connected regions of equal values, by union-find over runs along y. */
#ifndef THORP_WORLD_PAINTED_LABELS_H
#define THORP_WORLD_PAINTED_LABELS_H

#include "base/cpu.h"
#include "base/table.h"

#include <thorp/painted.h>

/* See thorp_label_regions. `regions` is a new table without columns, or NULL if none is wanted. */
typedef thorp_status label_kernel(const thorp_grid *grid, int32_t *labels, struct table *regions,
                                  thorp_error *error);

SIMD_DECLARE(label_kernel, label_regions);

static inline thorp_status label_regions(uint32_t lanes, const thorp_grid *grid, int32_t *labels,
                                         struct table *regions, thorp_error *error)
{
    return SIMD_PICK(label_regions, lanes)(grid, labels, regions, error);
}

#endif
