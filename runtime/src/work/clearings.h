/* Where people keep wild plants from taking root. It has no state. */
#ifndef THORP_WORK_CLEARINGS_H
#define THORP_WORK_CLEARINGS_H

#include "base/system.h"

extern const struct system CLEARINGS_SYSTEM;

#endif
