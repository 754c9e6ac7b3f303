#include "api/guard.h"

#include <thorp/hooks.h>

thorp_status thorp_sim_set_hook(thorp_sim *sim, thorp_hook hook, void *context, thorp_error *error)
{
    REQUIRE(sim, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    sim->hook = hook;
    sim->hook_context = context;
    return guard_leave(&guard, THORP_OK);
}

thorp_status thorp_sim_fork_with_rule(thorp_sim *sim, const thorp_rules *rules,
                                      const uint64_t *seed, const thorp_rule *rule, thorp_sim **out,
                                      thorp_error *error)
{
    REQUIRE(sim && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, sim_fork(sim, rules, seed, rule, out, error));
}
