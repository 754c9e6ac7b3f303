/* Level ground, where all of a footing's steps keep its height and its speed.
 *
 * There, many routes cost the same, and a search need only follow those that take their diagonal
 * steps first. Such a route goes straight on until it passes the corner of an obstacle. This is
 * jump point search. */
#ifndef THORP_NAV_LEVEL_H
#define THORP_NAV_LEVEL_H

#include "nav/graph.h"

/* Fills in `graph->onward`. */
void level_list_turns(struct graph *graph);

/* After a footing's steps have changed. */
void level_mark_runs(const struct graph *graph, struct sheet *sheet, uint32_t slot);

/* The steps that are worth taking from a footing, after one to it in this direction. */
static inline unsigned onward_from(const struct graph *graph, const struct footing *footing,
                                   int direction, bool from_level)
{
    const unsigned uneven = (unsigned)(footing->level & from_level) - 1;
    return graph->onward[direction][footing->steps] | (footing->steps & uneven);
}

/* Where a slot is in `sheet->runs` of a straight direction. */
struct run_bit {
    uint32_t line, bit;
};

static inline struct run_bit run_bit_of(uint32_t slot, int direction)
{
    const uint32_t x = slot / SECTION, y = slot % SECTION;
    const uint32_t backwards = (uint32_t)direction % 2 * (SECTION - 1);
    const uint32_t swap = (x ^ y) * (direction >= SOUTH);
    return (struct run_bit){y ^ swap, x ^ swap ^ backwards};
}

/* How many slots of a sheet, from this one on, a route can only go straight through. */
static inline int32_t level_run(const struct sheet *sheet, uint32_t slot, int direction)
{
    const struct run_bit at = run_bit_of(slot, direction);
    return __builtin_ctz(~((unsigned)sheet->runs[direction][at.line] >> at.bit));
}

#endif
