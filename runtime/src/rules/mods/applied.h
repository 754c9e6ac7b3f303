/* The mods that some rules were built from. */
#ifndef THORP_RULES_MODS_APPLIED_H
#define THORP_RULES_MODS_APPLIED_H

#include "base/text_arena.h"

#include <thorp/mods.h>

/* Starts zeroed. Cells name these by their number, from 1. */
struct applied_mods {
    thorp_mod_about *items;
    size_t count;
    struct text_arena texts;
};

/* Both take copies of the texts. */
thorp_status applied_add(struct applied_mods *mods, const thorp_mod_about *about,
                         thorp_error *error);
thorp_status applied_copy(struct applied_mods *mods, const struct applied_mods *source,
                          thorp_error *error);

/* The latest with this id, or NULL. */
const thorp_mod_about *applied_find(const struct applied_mods *mods, const char *id);

void applied_free(struct applied_mods *mods);

#endif
