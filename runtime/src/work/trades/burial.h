/* Carrying the colony's dead to graves, and what seeing them unburied does to a mood. */
#ifndef THORP_WORK_TRADES_BURIAL_H
#define THORP_WORK_TRADES_BURIAL_H

#include "base/system.h"

struct burial;

extern const struct system BURIAL_SYSTEM;

/* In a district's territory. */
size_t burial_count_unburied(const struct burial *burial, size_t home);
size_t burial_count_open_graves(const struct burial *burial, size_t home);

#endif
