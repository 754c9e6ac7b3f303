/* Layering a mod's folder over a draft. */
#ifndef THORP_RULES_MODS_MOD_H
#define THORP_RULES_MODS_MOD_H

#include <thorp/rules.h>

/* A refusal leaves the draft and its warnings as they were. */
thorp_status mod_apply(thorp_rules *draft, const char *path, thorp_error *error);

#endif
