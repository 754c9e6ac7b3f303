/* A mod's optional mod.json. */
#ifndef THORP_RULES_MODS_MANIFEST_H
#define THORP_RULES_MODS_MANIFEST_H

#include "rules/mods/fields.h"

#include <thorp/mods.h>

/* Another mod or a data file, as a manifest names it. */
struct mention {
    const char *name;
    const char *least; /* version, or NULL */
    size_t line;
};

struct mentions {
    struct mention *items;
    size_t count;
};

/* Starts zeroed, and must not move. One that was refused still has what could be read and defaults
 * for the rest, and is freed too. */
struct manifest {
    thorp_mod_about about;
    char id[MOD_ID_SIZE];
    const char *path; /* for messages */
    int32_t load_order;
    struct mentions requirements, load_after, replace;
    struct text_arena texts;
};

extern const char *const NETWORK_NAMES[THORP_MOD_HOST + 1];

/* Gives it the defaults of a mod in this folder. */
void manifest_start(struct manifest *manifest, const char *folder);

thorp_status manifest_read(const struct folder *root, struct manifest *out,
                           struct warnings *warnings, thorp_error *error);
thorp_status manifest_from_json(const cJSON *object, const char *source, struct manifest *out,
                                struct warnings *warnings, thorp_error *error);
void manifest_free(struct manifest *manifest);

/* The caller deletes it. NULL if memory ran out. */
cJSON *manifest_to_json(const thorp_mod_about *about);

#endif
