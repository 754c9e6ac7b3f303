/* Letting the host's code use a simulation from within a call that holds it. */
#ifndef THORP_SIM_LENDING_H
#define THORP_SIM_LENDING_H

#include "sim/sim.h"

#include <fenv.h>
#include <pthread.h>

static inline void sim_lend_to_this_thread(thorp_sim *sim)
{
    sim->lent_to = (uintptr_t)pthread_self();
}

static inline bool sim_borrow(thorp_sim *sim)
{
    uintptr_t this_thread = (uintptr_t)pthread_self();
    return atomic_compare_exchange_strong(&sim->lent_to, &this_thread, 0);
}

/* Before the host's code. It tells whether the simulation was held, which a new one is not. */
static inline bool sim_lend(thorp_sim *sim)
{
    const bool was_held = atomic_exchange(&sim->busy, true);
    sim_lend_to_this_thread(sim);
    return was_held;
}

/* After it, which may have changed the floating-point modes. */
static inline void sim_take_back(thorp_sim *sim, bool was_held)
{
    sim->lent_to = 0;
    if (!was_held)
        sim->busy = false;
    (void)fesetenv(FE_DFL_ENV);
}

#endif
