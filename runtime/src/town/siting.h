/* Generating a town on real terrain, and auditing one. */
#ifndef THORP_TOWN_SITING_H
#define THORP_TOWN_SITING_H

#include "world/world.h"

#include <thorp/town.h>

/* `def` has an engine. */
thorp_status town_generate(const thorp_rules *rules, const thorp_town_def *def, thorp_world **out,
                           thorp_error *error);

/* Fills the empty table `faults`; see thorp_town_audit. */
thorp_status town_audit(thorp_world *world, struct table *faults, thorp_error *error);

#endif
