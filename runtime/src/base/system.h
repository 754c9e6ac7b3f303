/* A system is one part of the simulation: its tables, its share of each step and its requests. */
#ifndef THORP_BASE_SYSTEM_H
#define THORP_BASE_SYSTEM_H

#include "base/events.h"
#include "base/layer.h"
#include "base/request.h"
#include "base/state.h"

enum {
    TICKS_PER_SECOND = THORP_TICKS_PER_SECOND,
    TICKS_PER_DAY = THORP_TICKS_PER_SECOND * THORP_SECONDS_PER_DAY
};

struct system_instance {
    const struct system *system;
    void *self;
};

/* What every system of one simulation shares. */
struct context {
    thorp_sim_kind kind;
    thorp_rules *rules;
    thorp_pool *pool;
    const thorp_rule *rule; /* of conversations; NULL for the built-in one */
    uint32_t lanes;         /* of the vector path in use */
    uint32_t measures;      /* thorp_measure flags */
    struct state state;
    struct event_queue events;
    uint64_t *seed;
    int64_t *tick;         /* finished steps */
    int64_t *day;          /* finished days; in a society, the same number */
    struct table *metrics; /* during `end_day`, its last row is the day's */
    struct table *today;   /* one row of a colony's counts, which each new day starts at 0 */
    int64_t created;       /* an action that makes something leaves its id here */
    thorp_error setback;   /* a failure that lets a colony's tick go on, and is reported after it */
    struct system_instance *instances;
    size_t instance_count;
};

/* The parts of a colony's tick. */
enum phase {
    PHASE_INPUT,   /* people decide, from the state as it was */
    PHASE_UPDATE,  /* time passes for each of them alone */
    PHASE_RESOLVE, /* the world changes, in the order of their ids; then events are heard */
    PHASES
};

typedef thorp_status step_function(void *self, struct context *context, thorp_error *error);
typedef thorp_status hear_function(void *self, struct context *context, const struct event *event,
                                   thorp_error *error);

/* Systems are called in the order of their floors, from the bottom. Any function may be NULL.
 *
 * A society reserves all that it needs in `prepare`. A colony cannot know what a tick will need, so
 * its phases, listeners and actions may run out of memory midway, which halts it for good. */
struct system {
    size_t size; /* of `self`, which starts as zeros */
    bool colony_only;

    /* Reads the rules and adds tables and columns. Founding or verifying follows, except in a fork.
     */
    step_function *declare;
    /* Fills in the state of a new simulation. */
    thorp_status (*found)(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error);
    /* Follows every system's `found`, for what depends on where the founders stand. */
    step_function *populate;
    /* THORP_ERR_SAVE if a loaded state breaks an invariant that the system's code relies on. */
    thorp_status (*verify)(void *self, const struct context *context);

    /* Before each step and request: refreshes caches and reserves room, changing no state. */
    step_function *prepare;
    step_function *phases[PHASES];
    /* Called from the top floor down, so that a floor hears its own event last. */
    hear_function *hear;
    /* The first part of a society's step. If it fails, it leaves the state as it was. */
    step_function *spend_day;
    /* The rest of it. In a colony it follows the day's last tick, which `tick` counts. */
    void (*end_day)(void *self, struct context *context);
    /* After a day, if any `measures` were asked for: writes them. */
    step_function *measure;

    void (*release)(void *self);
    const struct request *const *requests; /* NULL ends the list */
    const struct layer_kind *layers;       /* one without a name ends it */
};

/* The `self` of a system on a lower floor, or NULL if this kind of simulation lacks it. */
static inline void *context_system(const struct context *context, const struct system *system)
{
    for (size_t i = 0; i < context->instance_count; i++) {
        if (context->instances[i].system == system)
            return context->instances[i].self;
    }
    return NULL;
}

/* Seconds from the rules as a whole number of ticks, at least 1. */
static inline int64_t ticks_of(double seconds)
{
    const int64_t ticks = (int64_t)(seconds * TICKS_PER_SECOND + 0.5);
    return ticks < 1 ? 1 : ticks;
}

#endif
