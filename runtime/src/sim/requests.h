/* Finding the system behind an action or a query, and logging actions. */
#ifndef THORP_SIM_REQUESTS_H
#define THORP_SIM_REQUESTS_H

#include "sim/sim.h"

/* Leaves what the action made in `sim->context.created`. */
thorp_status sim_submit(thorp_sim *sim, const char *action, const char *json, thorp_error *error);

/* The same, as if only the first `handlers` of the extensions' were there. */
thorp_status sim_submit_under(thorp_sim *sim, size_t handlers, const char *action, const char *json,
                              thorp_error *error);

/* What submitting would go to. `out` may be NULL. */
thorp_status sim_find_action(const thorp_sim *sim, const char *action, const struct request **out,
                             thorp_error *error);

/* Adds a row to the log without applying it, and leaves room for one more. */
thorp_status sim_log(thorp_sim *sim, int64_t tick, const char *action, const char *json,
                     thorp_error *error);

/* These two fill the empty table `out`. */
thorp_status sim_check_action(thorp_sim *sim, const char *action, const char *json,
                              thorp_error *error);
thorp_status sim_query(thorp_sim *sim, const char *query, const char *json, struct table *out,
                       thorp_error *error);

/* With the actions of the extensions of `sim`, unless that is NULL. */
thorp_status requests_list(const thorp_sim *sim, bool actions, struct table *out,
                           thorp_error *error);

#endif
