/* Saving and loading. docs/saves.md gives the format. */
#ifndef THORP_SIM_SAVE_SAVE_H
#define THORP_SIM_SAVE_SAVE_H

#include "sim/sim.h"

#define SAVE_MAGIC "THORPSAV"

enum {
    SAVE_FORMAT = 1
};

struct save_header {
    char magic[8];
    uint32_t format;
    uint32_t simulation_version; /* of the writer; for the record, since any may open it */
};

/* The caller frees `*bytes`. */
thorp_status save_write(const thorp_sim *sim, void **bytes, size_t *size, thorp_error *error);

/* `place` names the save in messages. */
thorp_status save_read(const void *bytes, size_t size, const char *place,
                       const thorp_engine *engine, thorp_sim **out, thorp_error *error);

thorp_status save_write_file(const thorp_sim *sim, const char *path, thorp_error *error);
thorp_status save_read_file(const char *path, const thorp_engine *engine, thorp_sim **out,
                            thorp_error *error);

#endif
