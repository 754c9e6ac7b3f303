/* Writing a new mod. */
#ifndef THORP_RULES_MODS_CREATING_H
#define THORP_RULES_MODS_CREATING_H

#include <thorp/status.h>

/* As thorp_mod_create describes. */
thorp_status mod_create(const char *path, const char *example, thorp_error *error);

#endif
