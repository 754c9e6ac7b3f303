/* What the colony knows of its species, and the work of studying those that it does not. */
#ifndef THORP_WORK_RESEARCH_H
#define THORP_WORK_RESEARCH_H

#include "base/system.h"

extern const struct system RESEARCH_SYSTEM;

#endif
