/* People going, alone or many at once. */
#ifndef THORP_LIFE_DEPARTURES_H
#define THORP_LIFE_DEPARTURES_H

#include "life/life.h"

/* With this done, and room for an event each, life_dismiss cannot fail. */
thorp_status life_reserve_leavers(struct life *life, size_t count, thorp_error *error);

/* Emits PERSON_LEAVING for the person in `row`. Several may be dismissed in rising order before any
 * is heard. They all keep their rows until the last has been, and then go in one pass. */
thorp_status life_dismiss(struct life *life, struct context *context, size_t row,
                          thorp_error *error);

/* For a listener that clears up after all of `life->leavers` at once. */
static inline bool life_is_last_to_leave(const struct life *life, const struct event *leaving)
{
    return leaving->who == life_id(life, life->leavers.rows[life->leavers.count - 1]);
}

/* Removes the leavers once every higher floor has heard of them. */
thorp_status life_hear(void *self, struct context *context, const struct event *event,
                       thorp_error *error);

void life_release_leavers(struct life *life);

extern const struct request LEAVE_ACTION;

#endif
