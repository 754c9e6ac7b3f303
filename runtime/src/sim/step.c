/* One step: prepare, which may fail and changes nothing; then update and resolve, which cannot. */
#include "base/error.h"
#include "sim/sim.h"

thorp_status sim_prepare(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->prepare != NULL)
            TRY(instance->system->prepare(instance->self, context, error));
    }
    return THORP_OK;
}

/* In the order emitted, with any that the listeners emit in turn. */
void sim_resolve_events(thorp_sim *sim)
{
    struct context *context = &sim->context;
    for (size_t next = 0; next < context->events.count; next++) {
        const struct event event = context->events.events[next];
        for (size_t i = context->instance_count; i-- > 0;) {
            const struct system_instance *instance = &context->instances[i];
            if (instance->system->hear != NULL)
                instance->system->hear(instance->self, context, &event);
        }
    }
    context->events.count = 0;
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

thorp_status sim_step(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    TRY(sim_prepare(sim, error));
    TRY(table_grow(context->metrics, 1, error));

    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->update != NULL)
            instance->system->update(instance->self, context);
    }
    sim_resolve_events(sim);
    const int64_t day = ++*context->day;
    ((int64_t *)sim->metrics_day->data)[context->metrics->rows - 1] = day;
    atomic_store_explicit(&sim->published_day, (uint64_t)day, memory_order_relaxed);
    return measure(context, error);
}
