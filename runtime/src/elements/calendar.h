/* Years and seasons. They follow from the tick, so they have no state. */
#ifndef THORP_ELEMENTS_CALENDAR_H
#define THORP_ELEMENTS_CALENDAR_H

#include "base/system.h"

extern const struct system CALENDAR_SYSTEM;

#endif
