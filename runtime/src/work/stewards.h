/* Districts, and the steward of each, who turns what it lacks of Wants.csv into work. */
#ifndef THORP_WORK_STEWARDS_H
#define THORP_WORK_STEWARDS_H

#include "base/system.h"

extern const struct system STEWARDS_SYSTEM;

#endif
