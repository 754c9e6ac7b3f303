/* A society in a save. */
#include "base/error.h"
#include "life/life.h"
#include "sim/save/stream.h"
#include "sim/sim.h"

static void put_society(struct writer *writer, const void *thing)
{
    const struct context *context = &((const thorp_sim *)thing)->context;
    put_number(writer, context->measures);
    put_rules(writer, context->rules);
    put_state(writer, &context->state);
}

static thorp_status verify(const struct reader *reader, const struct context *context)
{
    if (*context->day != (int64_t)context->metrics->rows)
        return unsound(reader, "values");
    for (size_t i = 0; i < context->instance_count; i++) {
        const struct system_instance *instance = &context->instances[i];
        if (instance->system->verify == NULL)
            continue;
        const thorp_status status = instance->system->verify(instance->self, context);
        if (status != THORP_OK)
            return status == THORP_ERR_MEMORY ? OUT_OF_MEMORY(reader->error)
                                              : unsound(reader, "values");
    }
    return THORP_OK;
}

static thorp_status check_people(const void *life, size_t rows, thorp_error *error)
{
    return life_check_room(life, rows, error);
}

static thorp_status fill(struct reader *reader, const struct context *context)
{
    const struct life *life = context_system(context, &LIFE_SYSTEM);
    TRY(take_state(reader, &context->state, &(struct row_limit){life->people, life, check_people}));
    return verify(reader, context);
}

static thorp_status take_society(struct reader *reader, const thorp_engine *engine, void *out)
{
    uint64_t measures = 0;
    TRY(take_number(reader, &measures));
    if (measures & ~(uint64_t)ALL_MEASURES)
        return unsound(reader, "metrics");
    thorp_rules *rules = NULL;
    thorp_sim *sim = NULL;
    TRY(take_rules(reader, &rules));
    const thorp_status status = sim_declare(rules, (uint32_t)measures, engine, &sim, reader->error);
    rules_release(rules);
    TRY(blame_rules(reader, status));
    return sim_finish(sim, fill(reader, &sim->context), out);
}

const struct save_kind SOCIETY_SAVE = {"society", put_society, take_society};
