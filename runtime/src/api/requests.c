#include "sim/requests.h"
#include "api/guard.h"
#include "base/log.h"

#include <inttypes.h>
#include <thorp/extensions.h>
#include <thorp/requests.h>

thorp_status thorp_sim_submit(thorp_sim *sim, const char *action, const char *arguments,
                              int64_t *created, thorp_error *error)
{
    REQUIRE(sim && action, error);
    struct guard guard;
    TRY(check_changeable(sim, error));
    TRY(guard_enter(&guard, sim, error));
    thorp_error unasked;
    error = error != NULL ? error : &unasked;
    arguments = arguments != NULL ? arguments : "{}";
    const thorp_status status = sim_submit(sim, action, arguments, error);
    if (status == THORP_OK)
        log_write(THORP_LOG_DEBUG, "tick %" PRIu64 ": %s %s", thorp_sim_tick(sim), action,
                  arguments);
    else
        log_write(THORP_LOG_DEBUG, "tick %" PRIu64 ": refused: %s", thorp_sim_tick(sim),
                  error->message);
    if (status == THORP_OK && created != NULL)
        *created = sim->context.created;
    return guard_leave(&guard, status);
}

thorp_status thorp_sim_check_action(thorp_sim *sim, const char *action, const char *arguments,
                                    thorp_error *error)
{
    REQUIRE(sim && action, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, sim_check_action(sim, action, arguments ? arguments : "{}", error));
}

thorp_status thorp_sim_query(thorp_sim *sim, const char *query, const char *arguments,
                             thorp_frame **out, thorp_error *error)
{
    REQUIRE(sim && query && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    struct table *answer = table_create("answer", 0);
    const thorp_status status =
        answer ? sim_query(sim, query, arguments ? arguments : "{}", answer, error)
               : OUT_OF_MEMORY(error);
    return guard_leave(&guard, frame_finish(answer, status, out));
}

static thorp_status list(const thorp_sim *sim, bool actions, thorp_frame **out, thorp_error *error)
{
    struct table *table = table_create("requests", 0);
    return frame_finish(table, requests_list(sim, actions, table, error), out);
}

thorp_status thorp_list_actions(thorp_frame **out, thorp_error *error)
{
    REQUIRE(out, error);
    return list(NULL, true, out, error);
}

thorp_status thorp_sim_list_actions(const thorp_sim *sim, thorp_frame **out, thorp_error *error)
{
    REQUIRE(sim && out, error);
    return list(sim, true, out, error);
}

thorp_status thorp_list_queries(thorp_frame **out, thorp_error *error)
{
    REQUIRE(out, error);
    return list(NULL, false, out, error);
}
