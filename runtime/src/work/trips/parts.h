/* What the files of trips share. */
#ifndef THORP_WORK_TRIPS_PARTS_H
#define THORP_WORK_TRIPS_PARTS_H

#include "work/trips.h"

static inline struct cell cell_of_stop(const struct stop *stop)
{
    return cell_unpack((uint32_t)stop->cell);
}

/* Whether the stack that a stop is to take from still exists, wherever it is now. */
static inline bool stop_has_stack(const struct trips *trips, const struct stop *stop)
{
    const struct stacks *stacks = &trips->items->stacks;
    return stop->kind == STOP_TAKE && (size_t)stop->row < stacks->table->rows &&
           stacks->id[stop->row] == stop->id;
}

static inline const struct map *map_of_carrier(const struct trips *trips, size_t person)
{
    return &trips->bodies->maps->list[trips->bodies->map[person]];
}

/* Puts what a person has in their hands on the ground. */
thorp_status trips_drop_load(struct trips *trips, struct context *context, size_t person,
                             thorp_error *error);

#endif
