/* Saves. One holds a whole simulation with its action log, a world or a planet, and its rules. */
#ifndef THORP_SAVE_H
#define THORP_SAVE_H

#include "planet.h"
#include "sim.h"
#include "world.h"

THORP_BEGIN

/* Writes a temporary file and renames it, so a failure, which is THORP_ERR_SAVE, leaves any earlier
 * save whole. */
THORP_API thorp_status thorp_sim_save(thorp_sim *sim, const char *path, thorp_error *error);

/* Refuses with THORP_ERR_SAVE a save that is cut short, altered, of a newer format or of another
 * kind, with THORP_ERR_LIMIT one that is too large, and with THORP_ERR_RULES or THORP_ERR_CALLBACK
 * one that the engine's code does not suit. `engine` may be NULL. */
THORP_API thorp_status thorp_sim_load(const char *path, const thorp_engine *engine, thorp_sim **out,
                                      thorp_error *error);

/* Saves into `*size` bytes of memory. The caller frees `*bytes` with thorp_free. */
THORP_API thorp_status thorp_sim_save_bytes(thorp_sim *sim, void **bytes, size_t *size,
                                            thorp_error *error);

/* Loads from `size` bytes, which it does not keep. It fails like thorp_sim_load. */
THORP_API thorp_status thorp_sim_load_bytes(const void *bytes, size_t size,
                                            const thorp_engine *engine, thorp_sim **out,
                                            thorp_error *error);

/* Saves a world with its rules. It fails like thorp_sim_save. */
THORP_API thorp_status thorp_world_save(thorp_world *world, const char *path, thorp_error *error);

/* Refuses a faulty save, or one of another kind, with THORP_ERR_SAVE or THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_world_load(const char *path, thorp_world **out, thorp_error *error);

/* Saves into `*size` bytes of memory. The caller frees `*bytes` with thorp_free. */
THORP_API thorp_status thorp_world_save_bytes(thorp_world *world, void **bytes, size_t *size,
                                              thorp_error *error);

/* Loads from `size` bytes, which it does not keep. It fails like thorp_world_load. */
THORP_API thorp_status thorp_world_load_bytes(const void *bytes, size_t size, thorp_world **out,
                                              thorp_error *error);

/* Saves a planet with its rules. It fails like thorp_sim_save. */
THORP_API thorp_status thorp_planet_save(thorp_planet *planet, const char *path,
                                         thorp_error *error);

/* Loads a planet. It fails like thorp_world_load. */
THORP_API thorp_status thorp_planet_load(const char *path, thorp_planet **out, thorp_error *error);

/* Saves into `*size` bytes of memory. The caller frees `*bytes` with thorp_free. */
THORP_API thorp_status thorp_planet_save_bytes(thorp_planet *planet, void **bytes, size_t *size,
                                               thorp_error *error);

/* Loads from `size` bytes, which it does not keep. It fails like thorp_world_load. */
THORP_API thorp_status thorp_planet_load_bytes(const void *bytes, size_t size, thorp_planet **out,
                                               thorp_error *error);

/* What a save holds, as a static text such as "society" or "world". What is not a sound save is
 * THORP_ERR_SAVE. */
THORP_API thorp_status thorp_save_kind(const char *path, const char **out, thorp_error *error);

THORP_END

#endif
