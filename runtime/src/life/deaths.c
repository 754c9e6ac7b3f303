#include "life/deaths.h"

#include "base/error.h"
#include "life/bodies.h"

const struct event_kind PERSON_DIED = {"died"};
static const struct event_kind PERSON_DYING = {"dying"};

struct deaths {
    const struct bodies *bodies;
    uint8_t *doom; /* of each person: one more than the kind of harm that they die of, or 0 */

    struct table *log;
    int64_t *tick;
    int32_t *id, *cause;
    struct column *name;
    struct cell *cell;
    int64_t *today;
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct deaths *deaths = self;
    deaths->bodies = context_system(context, &BODIES_SYSTEM);
    struct table *people = deaths->bodies->life->people;
    TABLE_BIND(state_add_follower(&context->state, "dooms", people, 1), "doom", deaths->doom);
    struct table *log = deaths->log = state_add(&context->state, "deaths", 0);
    TABLE_BIND(log, "tick", deaths->tick);
    TABLE_BIND(log, "id", deaths->id);
    deaths->name = table_add(log, "name", THORP_TEXT);
    TABLE_BIND_LABELLED(log, "cause", deaths->cause, HARM_NAMES);
    table_bind_cells(log, "cell", &deaths->cell);
    TALLY_BIND(context, "deaths", deaths->today);
    return THORP_OK;
}

void deaths_doom(struct deaths *deaths, struct context *context, size_t row, enum harm_kind cause)
{
    deaths->doom[row] = (uint8_t)(cause + 1);
    context_wake(context, &DEATHS_SYSTEM);
}

size_t deaths_count(const struct deaths *deaths, enum harm_kind cause)
{
    size_t count = 0;
    for (size_t entry = 0; entry < deaths->log->rows; entry++)
        count += deaths->cause[entry] == (int32_t)cause;
    return count;
}

static thorp_status call_next(void *self, struct context *context, thorp_error *error)
{
    const struct deaths *deaths = self;
    const struct life *life = deaths->bodies->life;
    for (size_t row = 0; row < life->people->rows; row++) {
        if (deaths->doom[row] == 0)
            continue;
        const struct event dying = {
            .kind = &PERSON_DYING, .who = life_id(life, row), .what = deaths->doom[row] - 1};
        return events_emit(&context->events, &dying, error);
    }
    return context_sleep(context, UNTIL_WOKEN);
}

static thorp_status die(struct deaths *deaths, struct context *context, const struct event *died,
                        thorp_error *error)
{
    const struct life *life = deaths->bodies->life;
    const size_t row = (size_t)life_row_of_id(life, died->who);
    const size_t entry = deaths->log->rows;
    TRY(table_grow(deaths->log, 1, error));
    deaths->tick[entry] = *context->tick;
    deaths->id[entry] = died->who;
    deaths->cause[entry] = died->what;
    deaths->cell[entry] = deaths->bodies->cell[row];
    if (!column_set_text(deaths->name, entry, column_text(life->name, row)))
        return OUT_OF_MEMORY(error);
    ++*deaths->today;
    TRY(table_reserve(life->people, 0, error));
    const struct event leaving = {.kind = &PERSON_LEAVING, .who = died->who};
    return events_emit(&context->events, &leaving, error);
}

/* Caches that follow the people's rows are stale from a leaving until the next tick, so a death
 * goes to the back of the queue until nothing else is left to be heard. */
static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    if (event->kind == &PERSON_DIED)
        return die(self, context, event, error);
    struct event_queue *queue = &context->events;
    struct event next = *event;
    if (queue->events[queue->count - 1].kind == &PERSON_DYING)
        next.kind = &PERSON_DIED;
    return events_emit(queue, &next, error);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct deaths *deaths = self;
    bool sound = *deaths->today >= 0 && *deaths->today <= MAX_PERSON_ID;
    for (size_t row = 0; row < deaths->bodies->life->people->rows; row++)
        sound &= deaths->doom[row] <= HARM_KINDS;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

const struct system DEATHS_SYSTEM = {
    .size = sizeof(struct deaths),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = call_next},
    .hear = hear,
    .hears = {&PERSON_DYING, &PERSON_DIED},
};
