/* People coming. */
#ifndef THORP_LIFE_ARRIVALS_H
#define THORP_LIFE_ARRIVALS_H

#include "life/life.h"

thorp_status life_found(void *self, struct context *context, const thorp_sim_def *def,
                        thorp_error *error);

extern const struct request JOIN_ACTION;

#endif
