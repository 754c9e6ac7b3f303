#include "sim/sim.h"

#include "base/cpu.h"
#include "base/error.h"
#include "base/pool.h"
#include "rules/rules.h"

#include <stdlib.h>

static struct column *add_log_column(struct table *log, const char *name, thorp_type type)
{
    struct column *column = table_add(log, name, type);
    if (column != NULL)
        column->unhashed = true;
    return column;
}

static thorp_status declare_tables(thorp_sim *sim, thorp_error *error)
{
    struct context *context = &sim->context;
    struct table *clock = state_add(&context->state, "clock", 1);
    context->seed = column_values(table_add(clock, "seed", THORP_UINT64));
    context->day = column_values(table_add(clock, "day", THORP_INT64));
    context->metrics = state_add(&context->state, "metrics", 0);
    sim->metrics_day = table_add(context->metrics, "day", THORP_INT64);
    sim->log = state_add(&context->state, "actions", 0);
    sim->log_tick = add_log_column(sim->log, "tick", THORP_INT64);
    sim->log_action = add_log_column(sim->log, "action", THORP_TEXT);
    sim->log_arguments = add_log_column(sim->log, "arguments", THORP_TEXT);

    context->instances = calloc(SYSTEM_COUNT, sizeof *context->instances);
    if (context->instances == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < SYSTEM_COUNT; i++) {
        void *self = calloc(1, SYSTEMS[i]->size);
        if (self == NULL || context->state.incomplete) {
            free(self);
            return OUT_OF_MEMORY(error);
        }
        context->instances[context->instance_count++] = (struct system_instance){SYSTEMS[i], self};
        TRY(SYSTEMS[i]->declare(self, context, error));
    }
    return state_check_declared(&context->state, error);
}

thorp_status sim_finish(thorp_sim *sim, thorp_status status, thorp_sim **out)
{
    if (status != THORP_OK) {
        sim_destroy(sim);
        return status;
    }
    sim->published_day = (uint64_t)*sim->context.day;
    *out = sim;
    return THORP_OK;
}

thorp_status sim_declare(const thorp_rules *rules, uint32_t measures, const thorp_engine *engine,
                         thorp_sim **out, thorp_error *error)
{
    thorp_sim *sim = calloc(1, sizeof *sim);
    if (sim == NULL)
        return OUT_OF_MEMORY(error);
    sim->context.rules = rules_retain(rules);
    sim->context.pool = pool_retain(engine->pool);
    sim->context.lanes = cpu_lanes_within(engine->max_lanes);
    sim->context.measures = measures;
    return sim_finish(sim, declare_tables(sim, error), out);
}

static thorp_status found(struct context *context, const thorp_sim_def *def, thorp_error *error)
{
    *context->seed = def->seed;
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->found != NULL)
            TRY(instance->system->found(instance->self, context, def, error));
    }
    return THORP_OK;
}

thorp_status sim_create(const thorp_rules *rules, const thorp_sim_def *def, thorp_sim **out,
                        thorp_error *error)
{
    thorp_sim *sim = NULL;
    TRY(sim_declare(rules, def->measures, def->engine, &sim, error));
    return sim_finish(sim, found(&sim->context, def, error), out);
}

thorp_status sim_fork(const thorp_sim *sim, const thorp_rules *rules, const uint64_t *seed,
                      thorp_sim **out, thorp_error *error)
{
    const struct context *context = &sim->context;
    if (rules == NULL)
        rules = context->rules;
    TRY(rules_check_live(context->rules, rules, error));
    const thorp_engine engine = {.pool = context->pool, .max_lanes = context->lanes};
    thorp_sim *twin = NULL;
    TRY(sim_declare(rules, context->measures, &engine, &twin, error));
    const thorp_status status = state_copy(&twin->context.state, &context->state, error);
    if (seed != NULL)
        *twin->context.seed = *seed;
    return sim_finish(twin, status, out);
}

void sim_destroy(thorp_sim *sim)
{
    struct context *context = &sim->context;
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->self != NULL && instance->system->release != NULL)
            instance->system->release(instance->self);
        free(instance->self);
    }
    free(context->instances);
    state_release(&context->state);
    events_release(&context->events);
    pool_release(context->pool);
    rules_release(context->rules);
    free(sim);
}
