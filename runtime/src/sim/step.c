/* One step: a colony's tick, or a society's day. */
#include "base/error.h"
#include "sim/replay/recording.h"

#include <stdlib.h>
#include <string.h>

static struct call *add_call(struct call *end, step_function *step, void *self)
{
    if (step != NULL)
        *end++ = (struct call){step, self};
    return end;
}

thorp_status sim_list_calls(thorp_sim *sim, thorp_error *error)
{
    const struct system_instance *instances = sim->context.instances;
    const size_t count = sim->context.instance_count;
    struct call *preparation = sim->preparations = calloc(count + 1, sizeof *preparation);
    struct call *call = sim->phases = calloc(PHASES * count + 1, sizeof *call);
    struct listener *listener = sim->listeners = calloc(count + 1, sizeof *listener);
    if (preparation == NULL || call == NULL || listener == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        preparation = add_call(preparation, instances[i].system->prepare, instances[i].self);
    for (size_t phase = 0; phase < PHASES; phase++) {
        for (size_t i = 0; i < count; i++)
            call = add_call(call, instances[i].system->phases[phase], instances[i].self);
    }
    for (size_t i = count; i-- > 0;) {
        if (instances[i].system->hear != NULL)
            *listener++ = (struct listener){instances[i].system->hear, instances[i].self};
    }
    return THORP_OK;
}

static thorp_status make_calls(const struct call *call, struct context *context, thorp_error *error)
{
    for (; call->step != NULL; call++)
        TRY(call->step(call->self, context, error));
    return THORP_OK;
}

thorp_status sim_prepare(thorp_sim *sim, thorp_error *error)
{
    return make_calls(sim->preparations, &sim->context, error);
}

/* In the order emitted, with any that the listeners emit in turn. */
thorp_status sim_resolve_events(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    for (size_t next = 0; next < context->events.count; next++) {
        const struct event event = context->events.events[next];
        for (const struct listener *listener = sim->listeners; listener->hear != NULL; listener++)
            TRY(listener->hear(listener->self, context, &event, error));
    }
    context->events.count = 0;
    return THORP_OK;
}

thorp_status sim_refuse_halted(thorp_error *error)
{
    return FAIL(error, THORP_ERR_MEMORY,
                "the colony ran out of memory midway through a change, and has halted; nothing is "
                "lost if you save its replay, which plays to its last whole tick");
}

thorp_status sim_halt_if_spoilt(thorp_sim *sim, thorp_status status, thorp_error *error)
{
    if (status != THORP_ERR_MEMORY || sim->context.kind != THORP_COLONY)
        return status;
    sim->halted = true;
    return sim_refuse_halted(error);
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

static thorp_status spend_day(struct context *context, thorp_error *error)
{
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->spend_day != NULL)
            TRY(instance->system->spend_day(instance->self, context, error));
    }
    return THORP_OK;
}

static thorp_status end_day(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    TRY(sim_prepare(sim, error));
    TRY(table_reserve(context->metrics, 1, error));
    if (context->kind == THORP_SOCIETY)
        TRY(spend_day(context, error));
    table_append(context->metrics, 1);
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->end_day != NULL)
            instance->system->end_day(instance->self, context);
    }
    for (size_t c = 0; context->today != NULL && c < context->today->column_count; c++)
        memset(context->today->columns[c]->data, 0, context->today->columns[c]->row_bytes);
    ((int64_t *)sim->metrics_day->data)[context->metrics->rows - 1] = ++*context->day;
    return sim_resolve_events(sim, error);
}

static thorp_status run_tick(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    TRY(make_calls(sim->phases, context, error));
    TRY(sim_resolve_events(sim, error));
    return ++*context->tick % TICKS_PER_DAY == 0 ? end_day(sim, error) : THORP_OK;
}

thorp_status sim_step(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    const int64_t day = *context->day;
    if (context->kind == THORP_COLONY) {
        context->setback.status = THORP_OK;
        TRY(sim_prepare(sim, error));
        TRY(recording_reserve(sim, error));
        TRY(sim_halt_if_spoilt(sim, run_tick(sim, error), error));
        recording_note_tick(sim);
    } else {
        TRY(end_day(sim, error));
    }
    sim_publish_clock(sim);
    if (*context->day != day)
        TRY(measure(context, error));
    if (context->setback.status == THORP_OK)
        return THORP_OK;
    return FAIL(error, context->setback.status, "%s", context->setback.message);
}
