/* The course of people's lives: growing older, and the reckoning of who dies and who is born. */
#ifndef THORP_LIFE_AGING_H
#define THORP_LIFE_AGING_H

#include "life/life.h"

struct aging;

extern const struct system AGING_SYSTEM;

/* The frozen do not age, heal, talk or need anything. */
thorp_status aging_freeze(struct aging *aging, struct context *context, size_t row, bool frozen,
                          thorp_error *error);

/* Lives are reckoned at dawn: every day in a colony, and every Aging.ReckoningDays in a society,
 * before anyone talks. So a day's metrics describe the people as the day leaves them.
 *
 * Births belong in a listener to this. `what` is the number of days that the reckoning covers. In a
 * society the dead have gone by then, and the social caches are stale until social_prepare. Nothing
 * is emitted at Life.AgingSpeed=0. The metric `births` counts each PERSON_JOINED with a mother. */
extern const struct event_kind LIVES_RECKONED;

#endif
