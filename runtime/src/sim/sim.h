/* A simulation: its systems, its steps and its copies. The api floor has checked the arguments. */
#ifndef THORP_SIM_SIM_H
#define THORP_SIM_SIM_H

#include "base/system.h"
#include "sim/notes.h"

#include <thorp/hooks.h>

enum {
    SIMULATION_VERSION = 1,
    ALL_MEASURES = THORP_MEASURE_CLUSTERING | THORP_MEASURE_MODULARITY
};

/* A system's function with its `self`. A list of them ends with one that has no function. */
struct call {
    step_function *step;
    void *self;
};

struct listener {
    const struct event_kind *kind; /* or NULL for all */
    const struct system_instance *instance;
    struct listener *next; /* that hears its kind, once that is known */
};

struct thorp_sim {
    struct context context;
    /* What every tick calls, in order, without the systems that have nothing to call. */
    struct call *preparations, *phases;
    struct call *refreshes; /* with the preparations among them */
    struct listener *listeners;
    bool fresh; /* nothing has happened since the refreshes were called */
    struct column *metrics_day;
    struct table *log; /* of actions */
    struct column *log_tick, *log_action, *log_arguments;

    struct recording *recording; /* of a colony, except for the copy that is its start */
    struct feed *feed;           /* of a colony that has a host, or NULL */
    struct notes notes;

    struct extensions *extensions; /* or NULL; its instance owns it */
    thorp_hook hook;
    void *hook_context;
    _Atomic uintptr_t lent_to; /* the thread whose hook may use it although it is busy, or 0 */

    bool halted;       /* see colony.h */
    bool only_follows; /* a replay or a client has it, and alone may change or destroy it */
    atomic_bool busy;
    _Atomic uint64_t published_tick; /* for threads that do not hold the simulation */
};

/* From the lowest floor up. A new system needs only a row here. */
extern const struct system *const SYSTEMS[];
extern const size_t SYSTEM_COUNT;

/* A simulation whose tables are declared and empty. */
thorp_status sim_declare(thorp_sim_kind kind, const thorp_rules *rules, uint32_t measures,
                         const thorp_engine *engine, thorp_sim **out, thorp_error *error);

/* A colony on a copy of `world`, or a society if that is NULL. */
thorp_status sim_create(const thorp_rules *rules, const thorp_world *world,
                        const thorp_sim_def *def, thorp_sim **out, thorp_error *error);
thorp_status sim_fork(const thorp_sim *sim, const thorp_rules *rules, const uint64_t *seed,
                      const thorp_rule *rule, thorp_sim **out, thorp_error *error);
thorp_status sim_society_of(const thorp_sim *colony, thorp_sim **out, thorp_error *error);

/* A copy to keep, without caches or a recording. */
thorp_status sim_snapshot(const thorp_sim *sim, thorp_sim **out, thorp_error *error);

void sim_destroy(thorp_sim *sim);
thorp_status sim_hash(const thorp_sim *sim, char out[THORP_HASH_SIZE], thorp_error *error);

/* Fills the empty table `out`; see thorp_sim_diff. */
thorp_status sim_diff(const thorp_sim *left, const thorp_sim *right, size_t limit,
                      struct table *out, thorp_error *error);

/* Hands a new simulation over if `status` is good, and destroys it if not. Returns `status`. */
thorp_status sim_finish(thorp_sim *sim, thorp_status status, thorp_sim **out);

/* Once the systems are declared. */
thorp_status sim_list_calls(thorp_sim *sim, thorp_error *error);

void sim_wake_all(thorp_sim *sim);
thorp_status sim_prepare(thorp_sim *sim, thorp_error *error);
thorp_status sim_resolve_events(thorp_sim *sim, thorp_error *error);
void sim_publish_clock(thorp_sim *sim);

/* Takes the status of a call that changes state, and returns it. */
thorp_status sim_halt_if_spoilt(thorp_sim *sim, thorp_status status, thorp_error *error);
thorp_status sim_refuse_halted(const thorp_sim *sim, thorp_error *error);

/* Gives the context's setback, if it has one. */
thorp_status sim_report_setback(thorp_sim *sim, thorp_error *error);

thorp_status sim_step(thorp_sim *sim, thorp_error *error);

#endif
