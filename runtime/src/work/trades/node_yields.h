/* What the resource nodes of a painted map give, by NodeYields.csv. */
#ifndef THORP_WORK_TRADES_NODE_YIELDS_H
#define THORP_WORK_TRADES_NODE_YIELDS_H

#include "rules/keys.h"
#include "world/painted/resources.h"

/* In the order of the schema's choices. */
enum node_work {
    NODE_CUT,
    NODE_FORAGED,
    NODE_MINED
};

/* The row for the node that stands in a cell and is taken by that work, or -1. */
static inline ptrdiff_t node_yield_at(const struct rules_file *file, const thorp_world *world,
                                      struct cell cell, enum node_work work)
{
    const ptrdiff_t node = resources_node_at(world, cell);
    const ptrdiff_t row = node < 0 ? -1 : keys_find(file, resources_name(world, (size_t)node));
    return row >= 0 && rules_index(file, (size_t)row, "When") == (int32_t)work ? row : -1;
}

#endif
