/* A system is one part of the simulation: its tables, its share of each step and its requests. */
#ifndef THORP_BASE_SYSTEM_H
#define THORP_BASE_SYSTEM_H

#include "base/events.h"
#include "base/request.h"
#include "base/state.h"

struct system_instance {
    const struct system *system;
    void *self;
};

/* What every system of one simulation shares. */
struct context {
    thorp_rules *rules;
    thorp_pool *pool;
    uint32_t lanes;    /* of the vector path in use */
    uint32_t measures; /* thorp_measure flags */
    struct state state;
    struct event_queue events;
    uint64_t *seed;
    int64_t *day;          /* finished days */
    struct table *metrics; /* during an update, its last row is the day's */
    int64_t created;       /* an action that makes something leaves its id here */
    struct system_instance *instances;
    size_t instance_count;
};

/* Systems are called in the order of their floors, from the bottom. Any function may be NULL. */
struct system {
    size_t size; /* of `self`, which starts as zeros */

    /* Reads the rules and adds tables and columns. One of the next two follows, except in a fork.
     */
    thorp_status (*declare)(void *self, struct context *context, thorp_error *error);
    /* Fills in the state of a new simulation. */
    thorp_status (*found)(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error);
    /* THORP_ERR_SAVE if a loaded state breaks an invariant that the system's code relies on. */
    thorp_status (*verify)(void *self, const struct context *context);

    /* Before each step and request: refreshes caches and reserves room, changing no state. */
    thorp_status (*prepare)(void *self, struct context *context, thorp_error *error);
    void (*update)(void *self, struct context *context);
    /* Called from the top floor down, so that a floor hears its own event last. */
    void (*hear)(void *self, struct context *context, const struct event *event);
    /* After the step, if any `measures` were asked for: writes them. */
    thorp_status (*measure)(void *self, struct context *context, thorp_error *error);

    void (*release)(void *self);
    const struct request *const *requests; /* NULL ends the list */
};

/* The `self` of a system on a lower floor. */
static inline void *context_system(const struct context *context, const struct system *system)
{
    size_t i = 0;
    while (context->instances[i].system != system)
        i++;
    return context->instances[i].self;
}

#endif
