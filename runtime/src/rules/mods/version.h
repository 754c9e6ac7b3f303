/* Versions such as "1.2", "1.10.3" and "2.0-beta". */
#ifndef THORP_RULES_MODS_VERSION_H
#define THORP_RULES_MODS_VERSION_H

#include <stdbool.h>

bool version_is_sound(const char *text);

/* Like strcmp. Numbers that are left out are 0, and one with a "-" comes before that without. */
int version_compare(const char *a, const char *b);

#endif
