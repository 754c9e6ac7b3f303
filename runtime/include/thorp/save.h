/* Saves. One holds the whole simulation, with its rules and its action log. */
#ifndef THORP_SAVE_H
#define THORP_SAVE_H

#include "sim.h"

THORP_BEGIN

/* Writes a temporary file and renames it, so a failure leaves any earlier save whole. */
THORP_API thorp_status thorp_sim_save(thorp_sim *sim, const char *path, thorp_error *error);

/* Refuses a save that is cut short, altered or of a newer format. `engine` may be NULL. */
THORP_API thorp_status thorp_sim_load(const char *path, const thorp_engine *engine, thorp_sim **out,
                                      thorp_error *error);

/* The same in memory. The caller frees `*bytes` with thorp_free. */
THORP_API thorp_status thorp_sim_save_bytes(thorp_sim *sim, void **bytes, size_t *size,
                                            thorp_error *error);
THORP_API thorp_status thorp_sim_load_bytes(const void *bytes, size_t size,
                                            const thorp_engine *engine, thorp_sim **out,
                                            thorp_error *error);

THORP_END

#endif
