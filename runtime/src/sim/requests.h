/* Finding the system behind an action or a query, and logging actions. */
#ifndef THORP_SIM_REQUESTS_H
#define THORP_SIM_REQUESTS_H

#include "sim/sim.h"

/* Leaves what the action made in `sim->context.created`. */
thorp_status sim_submit(thorp_sim *sim, const char *action, const char *json, thorp_error *error);

/* These two fill the empty table `out`. */
thorp_status sim_check_action(thorp_sim *sim, const char *action, const char *json,
                              thorp_error *error);
thorp_status sim_query(thorp_sim *sim, const char *query, const char *json, struct table *out,
                       thorp_error *error);
thorp_status requests_list(bool actions, struct table *out, thorp_error *error);

#endif
