#include "life/aging.h"

#include "base/error.h"
#include "life/deaths.h"

const struct event_kind LIVES_RECKONED = {"reckoned"};

struct aging {
    struct life *life;
    struct deaths *deaths;
    int64_t period; /* in days */

    int64_t *reckoned; /* the day on whose dawn lives last were */
    int64_t *births;
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct aging *aging = self;
    const struct rules_file *file = rules_file(context->rules, "Aging");
    aging->life = context_system(context, &LIFE_SYSTEM);
    aging->deaths = context_system(context, &DEATHS_SYSTEM);
    aging->period = aging->life->in_colony ? 1 : (int64_t)rules_number(file, 0, "ReckoningDays");
    TABLE_BIND(state_add(&context->state, "reckoning", 1), "day", aging->reckoned);
    TALLY_BIND(context, "births", aging->births);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    const struct aging *aging = self;
    const bool sound = *aging->reckoned >= 0 && *aging->reckoned <= *context->day &&
                       *aging->births >= 0 && *aging->births <= MAX_PERSON_ID;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static thorp_status reckon(void *self, struct context *context, thorp_error *error)
{
    struct aging *aging = self;
    const int64_t days = *context->day - *aging->reckoned;
    if (days < aging->period)
        return THORP_OK;
    if (!aging->life->in_colony)
        TRY(deaths_take_doomed(aging->deaths, context, error));
    const struct event reckoned = {.kind = &LIVES_RECKONED, .what = (int32_t)MIN(days, INT32_MAX)};
    TRY(events_emit(&context->events, &reckoned, error));
    *aging->reckoned = *context->day;
    return THORP_OK;
}

static thorp_status reckon_at_dawn(void *self, struct context *context, thorp_error *error)
{
    return context_every(context, TICKS_PER_DAY, 0) ? reckon(self, context, error) : THORP_OK;
}

static thorp_status count_birth(void *self, struct context *context, const struct event *event,
                                thorp_error *error)
{
    (void)context;
    (void)error;
    *((struct aging *)self)->births += event->what != 0;
    return THORP_OK;
}

const struct system AGING_SYSTEM = {
    .size = sizeof(struct aging),
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_INPUT] = reckon_at_dawn},
    .spend_day = reckon,
    .hear = count_birth,
    .hears = {&PERSON_JOINED},
};
