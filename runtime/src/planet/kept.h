/* The planet that districts keep: a copy that never changes, so that worlds, their forks and their
 * threads can share it. Its districts' states are all Unexplored. */
#ifndef THORP_PLANET_KEPT_H
#define THORP_PLANET_KEPT_H

#include "planet/planet.h"

/* The copy is made once for each planet. The caller releases `*out`. */
thorp_status planet_keep(const thorp_planet *planet, const thorp_planet **out, thorp_error *error);

/* Turns a planet that nobody else has into a kept one, which the caller then releases. */
thorp_status planet_freeze(thorp_planet *planet, thorp_error *error);

/* Both take NULL. */
const thorp_planet *planet_retain(const thorp_planet *kept);
void planet_release(const thorp_planet *kept);

#endif
