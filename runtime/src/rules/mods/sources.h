/* Which mod each row and value came from, as part of packed rules. */
#ifndef THORP_RULES_MODS_SOURCES_H
#define THORP_RULES_MODS_SOURCES_H

#include "base/json.h"

#include <thorp/rules.h>

/* Adds an object to `list` for each mod. False if memory ran out, as it has if `list` is NULL. */
bool sources_pack(const thorp_rules *rules, cJSON *list);

/* `list` may be NULL. Values that this version lacks are passed over. */
thorp_status sources_unpack(thorp_rules *draft, const cJSON *list, thorp_error *error);

#endif
