/* One step: a colony's tick, or a society's day. */
#include "base/error.h"
#include "sim/extensions.h"
#include "sim/net/feed.h"
#include "sim/replay/recording.h"

#include <stdlib.h>
#include <string.h>

static struct call *add_call(struct call *end, step_function *step, void *self)
{
    if (step != NULL)
        *end++ = (struct call){step, self};
    return end;
}

static void list_phases(struct call *calls, struct context *context)
{
    for (size_t phase = 0; phase < PHASES; phase++) {
        for (size_t i = 0; i < context->instance_count; i++) {
            struct system_instance *instance = &context->instances[i];
            step_function *step = instance->system->phases[phase];
            if (step == NULL)
                continue;
            instance->calls[instance->call_count++] = (uint16_t)context->agenda.count;
            calls[context->agenda.count++] = (struct call){step, instance->self};
        }
    }
}

static void list_listeners(struct listener *listener, const struct context *context)
{
    for (size_t i = context->instance_count; i-- > 0;) {
        const struct system_instance *instance = &context->instances[i];
        const struct event_kind *const *kinds = instance->system->hears;
        if (instance->system->hear != NULL && kinds[0] == NULL)
            *listener++ = (struct listener){.instance = instance};
        for (size_t k = 0; k < MAX_HEARD_KINDS && kinds[k] != NULL; k++)
            *listener++ = (struct listener){.kind = kinds[k], .instance = instance};
    }
}

static size_t count_phases(const struct context *context)
{
    size_t count = 0;
    for (size_t i = 0; i < context->instance_count; i++) {
        for (size_t phase = 0; phase < PHASES; phase++)
            count += context->instances[i].system->phases[phase] != NULL;
    }
    return count;
}

thorp_status sim_list_calls(thorp_sim *sim, thorp_error *error)
{
    const struct system_instance *instances = sim->context.instances;
    const size_t count = sim->context.instance_count;
    if (count_phases(&sim->context) > MAX_CALLS)
        return FAIL(error, THORP_ERR_LIMIT, "the systems have too many phases; raise AGENDA_WORDS");
    struct call *preparation = sim->preparations = calloc(count + 1, sizeof *preparation);
    struct call *refresh = sim->refreshes = calloc(2 * count + 1, sizeof *refresh);
    sim->phases = calloc(PHASES * count + 1, sizeof *sim->phases);
    sim->listeners = calloc(MAX_HEARD_KINDS * count + 1, sizeof *sim->listeners);
    if (preparation == NULL || refresh == NULL || sim->phases == NULL || sim->listeners == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < count; i++) {
        refresh = add_call(refresh, instances[i].system->refresh, instances[i].self);
        refresh = add_call(refresh, instances[i].system->prepare, instances[i].self);
        preparation = add_call(preparation, instances[i].system->prepare, instances[i].self);
    }
    list_phases(sim->phases, &sim->context);
    list_listeners(sim->listeners, &sim->context);
    sim_wake_all(sim);
    return THORP_OK;
}

void sim_wake_all(thorp_sim *sim)
{
    agenda_wake_all(&sim->context.agenda);
    sim->fresh = false;
}

thorp_status sim_prepare(thorp_sim *sim, thorp_error *error)
{
    const struct call *call = sim->fresh ? sim->preparations : sim->refreshes;
    for (; call->step != NULL; call++)
        TRY(call->step(call->self, &sim->context, error));
    sim->fresh = true;
    return THORP_OK;
}

/* The agenda is read anew after each call, which may have woken a later one. */
static thorp_status run_phases(thorp_sim *sim, thorp_error *error)
{
    struct agenda *agenda = &sim->context.agenda;
    agenda_wake_due(agenda, *sim->context.tick);
    for (size_t word = 0; word < AGENDA_WORDS; word++) {
        for (uint64_t left = agenda->awake[word]; left != 0;) {
            const size_t bit = (size_t)__builtin_ctzll(left);
            agenda->running = 64 * word + bit;
            const struct call *call = &sim->phases[agenda->running];
            TRY(call->step(call->self, &sim->context, error));
            left = agenda->awake[word] & ~(uint64_t)1 << bit;
        }
    }
    return THORP_OK;
}

static struct listener *first_to_hear(struct listener *listener, const struct event_kind *kind)
{
    while (listener->instance != NULL && listener->kind != kind && listener->kind != NULL)
        listener++;
    return listener;
}

static struct listener *next_to_hear(struct listener *last, const struct event_kind *kind)
{
    if (last->kind == NULL)
        return first_to_hear(last + 1, kind);
    if (last->next == NULL)
        last->next = first_to_hear(last + 1, kind);
    return last->next;
}

static thorp_status tell_listeners(thorp_sim *sim, const struct event *event, thorp_error *error)
{
    for (struct listener *listener = first_to_hear(sim->listeners, event->kind);
         listener->instance != NULL; listener = next_to_hear(listener, event->kind)) {
        const struct system_instance *instance = listener->instance;
        instance_wake(instance, &sim->context);
        if (instance->system->hear != NULL)
            TRY(instance->system->hear(instance->self, &sim->context, event, error));
    }
    return THORP_OK;
}

/* In the order emitted, with any that the listeners emit in turn. */
thorp_status sim_resolve_events(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    for (size_t next = 0; next < context->events.count; next++) {
        const struct event event = context->events.events[next];
        sim->fresh = false;
        TRY(tell_listeners(sim, &event, error));
    }
    context->events.count = 0;
    return THORP_OK;
}

thorp_status sim_refuse_halted(const thorp_sim *sim, thorp_error *error)
{
    if (sim->context.kind == THORP_SOCIETY)
        return FAIL(error, THORP_ERR_MEMORY,
                    "the society ran out of memory midway through a day's births and deaths, and "
                    "has halted; go on from a save, with more memory");
    return FAIL(error, THORP_ERR_MEMORY,
                "the colony ran out of memory midway through a change, and has halted; nothing is "
                "lost if you save its replay, which plays to its last whole tick");
}

thorp_status sim_halt_if_spoilt(thorp_sim *sim, thorp_status status, thorp_error *error)
{
    if (status != THORP_ERR_MEMORY || sim->context.kind != THORP_COLONY)
        return status;
    sim->halted = true;
    return sim_refuse_halted(sim, error);
}

void sim_publish_clock(thorp_sim *sim)
{
    atomic_store_explicit(&sim->published_tick, (uint64_t)*sim->context.tick, memory_order_relaxed);
}

static thorp_status measure(struct context *context, thorp_error *error)
{
    for (size_t i = 0; context->measures != 0 && i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->measure != NULL)
            TRY(instance->system->measure(instance->self, context, error));
    }
    return THORP_OK;
}

static thorp_status spend_day(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->spend_day != NULL)
            TRY(instance->system->spend_day(instance->self, context, error));
        if (context->events.count == 0)
            continue;
        sim->halted = sim_resolve_events(sim, error) != THORP_OK;
        if (sim->halted)
            return sim_refuse_halted(sim, error);
        TRY(sim_prepare(sim, error));
    }
    return THORP_OK;
}

static void close_tallies(const struct context *context)
{
    const size_t day = context->metrics->rows - 1;
    for (size_t i = 0; i < context->tally_count; i++) {
        const struct daily_tally tally = context->tallies[i];
        const size_t bytes = tally.today->row_bytes;
        memcpy((char *)tally.by_day->data + day * bytes, tally.today->data, bytes);
    }
    for (size_t c = 0; c < context->today->column_count; c++)
        memset(context->today->columns[c]->data, 0, context->today->columns[c]->row_bytes);
}

static thorp_status end_day(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    TRY(sim_prepare(sim, error));
    TRY(table_reserve(context->metrics, 1, error));
    if (context->kind == THORP_SOCIETY)
        TRY(spend_day(sim, error));
    table_append(context->metrics, 1);
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->end_day != NULL)
            instance->system->end_day(instance->self, context);
    }
    close_tallies(context);
    ((int64_t *)sim->metrics_day->data)[context->metrics->rows - 1] = ++*context->day;
    sim->fresh = false;
    return sim_resolve_events(sim, error);
}

static thorp_status run_tick(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    TRY(run_phases(sim, error));
    TRY(sim_resolve_events(sim, error));
    return ++*context->tick % TICKS_PER_DAY == 0 ? end_day(sim, error) : THORP_OK;
}

thorp_status sim_report_setback(thorp_sim *sim, thorp_error *error)
{
    const thorp_error *setback = &sim->context.setback;
    if (setback->status == THORP_OK)
        return THORP_OK;
    return FAIL(error, setback->status, "%s", setback->message);
}

static void note_tick(thorp_sim *sim)
{
    if (sim->recording != NULL)
        recording_note_tick(sim);
    if (sim->feed != NULL)
        feed_note_tick(sim);
}

/* The end of a step with extensions. The day is measured as they find it, and recorded as they
 * leave it. They see the new tick, but a replay must not end with one in which they halted. */
__attribute__((noinline)) static thorp_status finish_extended(thorp_sim *sim, bool ends_day,
                                                              thorp_error *error)
{
    const uint64_t last_whole = sim->published_tick;
    sim_publish_clock(sim);
    const thorp_status measured = ends_day ? measure(&sim->context, error) : THORP_OK;
    const thorp_status status = extensions_end_step(sim, ends_day, error);
    if (status != THORP_OK) {
        sim->published_tick = last_whole;
        return status;
    }
    note_tick(sim);
    TRY(measured);
    return sim_report_setback(sim, error);
}

thorp_status sim_step(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    const int64_t day = *context->day;
    context->setback.status = THORP_OK;
    if (context->kind == THORP_COLONY) {
        TRY(sim_prepare(sim, error));
        TRY(recording_reserve(sim, error));
        TRY(sim_halt_if_spoilt(sim, run_tick(sim, error), error));
    } else {
        TRY(end_day(sim, error));
    }
    if (sim->extensions != NULL)
        return finish_extended(sim, *context->day != day, error);
    note_tick(sim);
    sim_publish_clock(sim);
    if (*context->day != day)
        TRY(measure(context, error));
    return sim_report_setback(sim, error);
}
