/* What the furniture and stacks that people see around them do to their moods. */
#ifndef THORP_WORK_LIVING_BEAUTY_H
#define THORP_WORK_LIVING_BEAUTY_H

#include "base/system.h"

extern const struct system BEAUTY_SYSTEM;

#endif
