/* A system is one part of the simulation: its tables, its share of each step and its requests. */
#ifndef THORP_BASE_SYSTEM_H
#define THORP_BASE_SYSTEM_H

#include "base/agenda.h"
#include "base/events.h"
#include "base/layer.h"
#include "base/request.h"
#include "base/state.h"

#include <string.h>

enum {
    TICKS_PER_SECOND = THORP_TICKS_PER_SECOND,
    TICKS_PER_DAY = THORP_TICKS_PER_SECOND * THORP_SECONDS_PER_DAY,
    MAX_HEARD_KINDS = 8,
    MAX_TALLIES = 48
};

/* The parts of a colony's tick. */
enum phase {
    PHASE_INPUT,   /* people decide, from the state as it was */
    PHASE_UPDATE,  /* time passes for each of them alone */
    PHASE_RESOLVE, /* the world changes, in the order of their ids; then events are heard */
    PHASES
};

struct system_instance {
    const struct system *system;
    void *self;
    uint16_t calls[PHASES]; /* the places of its phases in the agenda */
    uint16_t call_count;
};

/* A count of `today`, and the metric that gets it at the day's end. */
struct daily_tally {
    const struct column *today;
    struct column *by_day;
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
    struct table *today;   /* one row of counts, which each new day starts at 0 */
    int64_t created;       /* an action that makes something leaves its id here */
    thorp_error setback;   /* a failure that lets a colony's tick go on, and is reported after it */
    struct system_instance *instances;
    size_t instance_count;
    struct daily_tally tallies[MAX_TALLIES];
    size_t tally_count;
    struct agenda agenda;
    const struct context *original; /* see context_original */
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
    /* The colony has a new last map, with its nav and nobody on it. */
    thorp_status (*add_map)(void *self, struct context *context, int32_t map, thorp_error *error);
    /* THORP_ERR_SAVE if a loaded state breaks an invariant that the system's code relies on. */
    thorp_status (*verify)(void *self, const struct context *context);

    /* Before each step and request: refreshes caches and reserves room, changing no state. */
    step_function *prepare;
    /* The same, but only at first and after an event, an action or a day's end. It is enough for a
     * cache that follows the people's rows, and costs a quiet tick nothing. */
    step_function *refresh;
    /* Each is called every tick, unless it sleeps: see context_sleep. */
    step_function *phases[PHASES];
    /* Called from the top floor down, so that a floor hears its own event last. */
    hear_function *hear;
    /* The kinds that reach `hear`, if there is one, and wake the phases. If empty, `hear` gets all.
     */
    const struct event_kind *hears[MAX_HEARD_KINDS];
    /* The first part of a society's step. If it fails, it leaves the state as it was. What it emits
     * is heard before the next system's turn. */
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

/* Declares a daily metric that is just a count, and keeps `pointer` aimed at today's. */
#define TALLY_BIND(context, name, pointer) \
    column_bind(context_add_tally((context), (name), TYPE_OF(*(pointer))), &(pointer))

static inline struct column *context_add_tally(struct context *context, const char *name,
                                               thorp_type type)
{
    if (context->tally_count == MAX_TALLIES) {
        context->state.incomplete = true;
        return NULL;
    }
    struct column *today = table_add(context->today, name, type);
    context->tallies[context->tally_count++] =
        (struct daily_tally){today, table_add(context->metrics, name, type)};
    return today;
}

/* While a fork that keeps its rules is declared: the original's `self`, from which a system may
 * take what it would work out from them again. Otherwise NULL. */
static inline const void *context_original(const struct context *context,
                                           const struct system *system)
{
    return context->original != NULL ? context_system(context->original, system) : NULL;
}

/* From `declare`, for a member of `self` that follows from the rules alone, never changes and
 * points at nothing but them. A fork that keeps its rules copies the original's; otherwise this is
 * false, and the system works it out. */
#define INHERIT(context, member) INHERIT_SPAN(context, member, member)

/* The same for all the members from `first` to `last`. */
#define INHERIT_SPAN(context, first, last) \
    context_inherit((context), &(first), (size_t)((char *)(&(last) + 1) - (char *)&(first)))

static inline bool context_inherit(const struct context *context, void *member, size_t size)
{
    if (context->original == NULL)
        return false;
    const size_t declaring = context->instance_count - 1;
    const ptrdiff_t offset = (char *)member - (char *)context->instances[declaring].self;
    memcpy(member, (const char *)context->original->instances[declaring].self + offset, size);
    return true;
}

/* From a phase: it has nothing to do before the tick `until`, which may be UNTIL_WOKEN, and costs
 * nothing meanwhile. A system wakes sooner when it hears an event, after any action, in a fork or
 * a loaded save, and by context_wake. So a phase still tells from the state alone whether it has
 * work, and sleep changes no result. It returns THORP_OK, for the phase to return. */
static inline thorp_status context_sleep(struct context *context, int64_t until)
{
    agenda_sleep(&context->agenda, context->agenda.running, until);
    return THORP_OK;
}

#define UNTIL_WOKEN INT64_MAX

/* For a phase that works once in `period` ticks, when the tick leaves `remainder`: tells whether
 * that is now, and sleeps until the next time. */
static inline bool context_every(struct context *context, int64_t period, int64_t remainder)
{
    const int64_t since = (*context->tick + period - remainder) % period;
    context_sleep(context, *context->tick - since + period);
    return since == 0;
}

static inline void instance_wake(const struct system_instance *instance, struct context *context)
{
    for (size_t i = 0; i < instance->call_count; i++)
        agenda_wake(&context->agenda, instance->calls[i]);
}

/* For code that gives a system work without an event. */
static inline void context_wake(struct context *context, const struct system *system)
{
    for (size_t i = 0; i < context->instance_count; i++) {
        if (context->instances[i].system == system)
            instance_wake(&context->instances[i], context);
    }
}

/* Seconds from the rules as a whole number of ticks, at least 1. The most is some 1,700 years,
 * which leaves room to multiply it. */
static inline int64_t ticks_of(double seconds)
{
    const double most = 0x1p40;
    const double ticks = seconds * TICKS_PER_SECOND + 0.5;
    return ticks < 1 ? 1 : (int64_t)(ticks < most ? ticks : most);
}

#endif
