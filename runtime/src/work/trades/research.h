/* What the colony knows of its species, and the work of studying those that it does not. */
#ifndef THORP_WORK_TRADES_RESEARCH_H
#define THORP_WORK_TRADES_RESEARCH_H

#include "base/system.h"

struct research;

extern const struct system RESEARCH_SYSTEM;

/* Whether a row of Plants.csv has been identified, or never needed to be. */
bool research_knows_plant(const struct research *research, int32_t kind);

/* From now on it is studied before the species that are not favoured. */
void research_favour_plant(struct research *research, int32_t kind);

#endif
