/* What water, lava and flames do to those who are in them. */
#ifndef THORP_LIFE_HAZARDS_H
#define THORP_LIFE_HAZARDS_H

#include "base/system.h"

extern const struct system HAZARDS_SYSTEM;

#endif
