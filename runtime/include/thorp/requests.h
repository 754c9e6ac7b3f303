/* Actions change a simulation and queries ask it things. Both are named, and take their arguments
 * as a JSON object, or NULL for none. A person is given by name or by id. An argument of the type
 * "numbers" is a list, or text that holds little-endian float32 values in base64. */
#ifndef THORP_REQUESTS_H
#define THORP_REQUESTS_H

#include "sim.h"

THORP_BEGIN

/* Applies an action whole and logs it in the table "actions", or refuses it and changes nothing.
 * Unless NULL, `created` receives the id of the person or the task that it made, or 0. A refusal is
 * THORP_ERR_ACTION, THORP_ERR_ORDER or THORP_ERR_LIMIT, and the host's own code may fail with
 * THORP_ERR_CALLBACK. */
THORP_API thorp_status thorp_sim_submit(thorp_sim *sim, const char *action, const char *arguments,
                                        int64_t *created, thorp_error *error);

/* Refuses an unknown action, and arguments of the wrong name, type or range, but applies nothing.
 * An action that passes may still be refused for the state that it meets. A refusal is
 * THORP_ERR_ACTION or THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_sim_check_action(thorp_sim *sim, const char *action,
                                              const char *arguments, thorp_error *error);

/* The answer is a copy that never changes. Asking changes no state. A query may also refuse with
 * THORP_ERR_LIMIT, and one that tries out an action or an order with THORP_ERR_ACTION or
 * THORP_ERR_ORDER. */
THORP_API thorp_status thorp_sim_query(thorp_sim *sim, const char *query, const char *arguments,
                                       thorp_frame **out, thorp_error *error);

/* A row for each argument of each action, or one row if it has none: `name`, `purpose`, `argument`,
 * `type`, `description`, `only` ("colony" or empty) and `required`. */
THORP_API thorp_status thorp_list_actions(thorp_frame **out, thorp_error *error);

/* The queries, with the columns of thorp_list_actions. */
THORP_API thorp_status thorp_list_queries(thorp_frame **out, thorp_error *error);

THORP_END

#endif
