/* People coming and going. */
#ifndef THORP_LIFE_ARRIVALS_H
#define THORP_LIFE_ARRIVALS_H

#include "life/life.h"

thorp_status life_found(void *self, struct context *context, const thorp_sim_def *def,
                        thorp_error *error);

/* Removes a person once every higher floor has heard that they are leaving. */
thorp_status life_hear(void *self, struct context *context, const struct event *event,
                       thorp_error *error);

extern const struct request JOIN_ACTION;
extern const struct request LEAVE_ACTION;

#endif
