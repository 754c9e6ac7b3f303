/* What produced a result. */
#ifndef THORP_VERSION_H
#define THORP_VERSION_H

#include "status.h"

THORP_BEGIN

/* The release, such as "0.1.0". */
THORP_API const char *thorp_version(void);

/* Rises whenever the same rules, seed and actions would give another state. */
THORP_API uint32_t thorp_simulation_version(void);

THORP_END

#endif
