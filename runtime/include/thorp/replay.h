/* Replays. A colony keeps the state at which it was made, loaded, or forked with other rules or
 * another seed, and from there on its actions and a hash of every 100th tick. */
#ifndef THORP_REPLAY_H
#define THORP_REPLAY_H

#include "sim.h"

THORP_BEGIN

/* Has every tick hashed from now on, or no longer. It makes a replay name the very tick at which it
 * differs. */
THORP_API thorp_status thorp_colony_hash_every_tick(thorp_sim *colony, bool on, thorp_error *error);

/* Written like a save; thorp_sim_load gives its start. A halted colony's goes to its last whole
 * tick. It fails like thorp_sim_save. */
THORP_API thorp_status thorp_colony_save_replay(thorp_sim *colony, const char *path,
                                                thorp_error *error);

/* thorp_colony_save_replay into memory. The caller frees `*bytes` with thorp_free. */
THORP_API thorp_status thorp_colony_save_replay_bytes(thorp_sim *colony, void **bytes, size_t *size,
                                                      thorp_error *error);

/* A replay that is being played. One thread at a time may use it: a second caller gets
 * THORP_ERR_BUSY. */
typedef struct thorp_replay thorp_replay;

/* Opens a replay at its first tick. It fails like thorp_sim_load, and also refuses one of another
 * simulation version. `engine` may be NULL. */
THORP_API thorp_status thorp_replay_load(const char *path, const thorp_engine *engine,
                                         thorp_replay **out, thorp_error *error);

/* Opens a replay from `size` bytes, which it does not keep. It fails like thorp_replay_load. */
THORP_API thorp_status thorp_replay_load_bytes(const void *bytes, size_t size,
                                               const thorp_engine *engine, thorp_replay **out,
                                               thorp_error *error);

/* No other thread may be using it. The colony that it has lent goes with it, and forks stay. */
THORP_API void thorp_replay_destroy(thorp_replay *replay);

/* Where it starts. */
THORP_API uint64_t thorp_replay_first_tick(const thorp_replay *replay);

/* Where it ends. */
THORP_API uint64_t thorp_replay_last_tick(const thorp_replay *replay);

/* Where it is. */
THORP_API uint64_t thorp_replay_tick(const thorp_replay *replay);

/* Plays to `tick` and through the actions given at it, from a copy kept on the way if it lies
 * behind. Where the run differs from its recording it stops with THORP_ERR_REPLAY, naming the tick
 * and the tables; a later call goes on from there. Running out of memory puts it back to the start.
 * The host's own code may fail with THORP_ERR_CALLBACK. */
THORP_API thorp_status thorp_replay_seek(thorp_replay *replay, uint64_t tick, thorp_error *error);

/* A fork of the colony where the replay is, which the caller destroys. */
THORP_API thorp_status thorp_replay_colony(thorp_replay *replay, thorp_sim **out,
                                           thorp_error *error);

/* Lends that colony itself, until the next seek. It can be read, forked and saved, but refuses
 * steps and actions, and is not the caller's to destroy. */
THORP_API thorp_status thorp_replay_peek(thorp_replay *replay, thorp_sim **out, thorp_error *error);

THORP_END

#endif
