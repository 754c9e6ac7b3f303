/* What a place feels and sounds like, for a front end. It has no state. */
#ifndef THORP_WORK_AMBIENCE_H
#define THORP_WORK_AMBIENCE_H

#include "base/system.h"

extern const struct system AMBIENCE_SYSTEM;

#endif
