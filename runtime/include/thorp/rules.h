/* Rules: the base data files with mods and parameters layered over them. */
#ifndef THORP_RULES_H
#define THORP_RULES_H

#include "status.h"

THORP_BEGIN

/* Immutable and reference-counted: any number of threads and simulations may share one. */
typedef struct thorp_rules thorp_rules;

/* The rules compiled into the library. */
THORP_API thorp_status thorp_rules_create(thorp_rules **out, thorp_error *error);

THORP_API void thorp_rules_release(thorp_rules *rules);

THORP_END

#endif
