#include "api/guard.h"

static thorp_status enter(struct guard *guard, thorp_sim *sim, thorp_error *error)
{
    if (sim != NULL && atomic_exchange(&sim->busy, true))
        return FAIL(error, THORP_ERR_BUSY,
                    "the simulation is in use by another call; wait for it, or give each thread "
                    "its own fork");
    guard->sim = sim;
    guard->users = NULL;
    (void)fegetenv(&guard->host);
    (void)fesetenv(FE_DFL_ENV);
    return THORP_OK;
}

thorp_status guard_enter(struct guard *guard, thorp_sim *sim, thorp_error *error)
{
    TRY(enter(guard, sim, error));
    if (sim == NULL || !sim->halted)
        return THORP_OK;
    return guard_leave(guard, sim_refuse_halted(error));
}

static thorp_status check_colony(const thorp_sim *sim, thorp_error *error)
{
    if (sim->context.kind == THORP_COLONY)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT,
                "this is a society, which has no map and no replay; use a colony");
}

thorp_status guard_enter_colony(struct guard *guard, thorp_sim *sim, thorp_error *error)
{
    TRY(check_colony(sim, error));
    return guard_enter(guard, sim, error);
}

thorp_status guard_enter_recording(struct guard *guard, thorp_sim *sim, thorp_error *error)
{
    TRY(check_colony(sim, error));
    return enter(guard, sim, error);
}

/* `users` counts the readers, or is -1 for a writer. */
static thorp_status enter_shared(struct guard *guard, atomic_int *users, const char *noun,
                                 enum access access, thorp_error *error)
{
    int seen = *users;
    do {
        if (seen < 0 || (seen > 0 && access == WRITING))
            return FAIL(error, THORP_ERR_BUSY,
                        "a %s cannot be changed and used at once; wait for the other call, or give "
                        "each thread its own fork",
                        noun);
    } while (!atomic_compare_exchange_weak(users, &seen, access == WRITING ? -1 : seen + 1));
    TRY(guard_enter(guard, NULL, error));
    guard->users = users;
    return THORP_OK;
}

thorp_status guard_enter_world(struct guard *guard, thorp_world *world, enum access access,
                               thorp_error *error)
{
    return enter_shared(guard, &world->users, "world", access, error);
}

thorp_status guard_enter_planet(struct guard *guard, thorp_planet *planet, enum access access,
                                thorp_error *error)
{
    return enter_shared(guard, &planet->users, "planet", access, error);
}

thorp_status guard_leave(struct guard *guard, thorp_status status)
{
    (void)fesetenv(&guard->host);
    if (guard->sim != NULL)
        atomic_store(&guard->sim->busy, false);
    if (guard->users != NULL)
        *guard->users += *guard->users < 0 ? 1 : -1;
    return status;
}

thorp_status check_def_size(size_t size, size_t expected, const char *init, thorp_error *error)
{
    if (size == expected)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT,
                "the definition's size is %zu, not %zu; start it with %s, and build against this "
                "library's headers",
                size, expected, init);
}

thorp_status check_engine(const thorp_engine **engine, thorp_error *error)
{
    static const thorp_engine default_engine = {.size = sizeof default_engine};
    if (*engine == NULL)
        *engine = &default_engine;
    if ((*engine)->size != sizeof **engine)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the engine's size is %zu; set it to sizeof(thorp_engine), %zu",
                    (*engine)->size, sizeof **engine);
    const uint32_t lanes = (*engine)->max_lanes;
    if (lanes == 0 || lanes == 4 || lanes == 8 || lanes == 16)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "there is no vector path of %u lanes; choose 4, 8 or 16",
                lanes);
}
