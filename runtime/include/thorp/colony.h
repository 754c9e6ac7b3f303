/* Colonies: simulations whose people live, walk and work on a map. Every call in sim.h, requests.h,
 * tables.h and save.h takes one.
 *
 * A tick or an action that runs out of memory may leave a colony between two states. It is then
 * halted: later calls that would read or change it give THORP_ERR_MEMORY. Its replay can still be
 * saved, and plays to its last whole tick. */
#ifndef THORP_COLONY_H
#define THORP_COLONY_H

#include "sim.h"
#include "world.h"

THORP_BEGIN

enum {
    THORP_MAX_COLONISTS = 50000
};

/* The colony takes a copy of `world`, from whose rules `rules` may differ in anything but the rows
 * and start-only values that both a world and a colony read, such as the terrains. It fails like
 * thorp_society_create. */
THORP_API thorp_status thorp_colony_create(const thorp_rules *rules, thorp_world *world,
                                           const thorp_sim_def *def, thorp_sim **out,
                                           thorp_error *error);

/* A copy of a map as it is now, which the caller destroys. A new colony has one, number 0. */
THORP_API thorp_status thorp_colony_world(thorp_sim *colony, size_t map, thorp_world **out,
                                          thorp_error *error);

/* Makes `copy` equal to the map again, at the cost of what has changed, so a renderer may call it
 * every frame. `copy` came from thorp_colony_world on this colony, a fork of it or its replay. Its
 * version rises only if it changes, and its dirty chunks are those that the changes touch. */
THORP_API thorp_status thorp_colony_refresh_world(thorp_sim *colony, size_t map, thorp_world *copy,
                                                  thorp_error *error);

/* The colony's people, with their minds, memories, event log and finished days, as a new society on
 * the same rules and seed. Its clock is at the start of the day, memories keep their ages, and its
 * action log is empty. */
THORP_API thorp_status thorp_colony_society(thorp_sim *colony, thorp_sim **out, thorp_error *error);

/* A copy of a map as it was where the colony's replay starts; see replay.h. */
THORP_API thorp_status thorp_colony_start_world(thorp_sim *colony, size_t map, thorp_world **out,
                                                thorp_error *error);

/* Steps until no task is left and nobody is in the air, which `done` tells, or for `max_ticks`. It
 * fails like thorp_sim_step. */
THORP_API thorp_status thorp_colony_work(thorp_sim *colony, uint64_t max_ticks, bool *done,
                                         thorp_error *error);

THORP_END

#endif
