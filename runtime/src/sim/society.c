/* A colony's people as a society. */
#include "base/error.h"
#include "rules/extensions.h"
#include "rules/rules.h"
#include "sim/sim.h"
#include "social/social.h"

/* A colony has all of a society's tables and columns, and more. */
static thorp_status copy_people(thorp_sim *society, const thorp_sim *colony, thorp_error *error)
{
    const struct state *state = &society->context.state;
    for (size_t t = 0; t < state->count; t++) {
        struct table *table = state->tables[t];
        const struct table *original = state_find(&colony->context.state, table->name);
        if (table == society->log)
            continue;
        if (table->rows < original->rows)
            TRY(table_grow(table, original->rows - table->rows, error));
        for (size_t c = 0; c < table->column_count; c++) {
            struct column *column = table->columns[c];
            if (!column_copy(column, table_find(original, column->about.name), table->rows))
                return OUT_OF_MEMORY(error);
        }
    }
    return THORP_OK;
}

/* Extensions stay behind, since most need a map. */
static thorp_status declare_society(const struct context *context, thorp_sim **out,
                                    thorp_error *error)
{
    const thorp_engine engine = {
        .pool = context->pool, .max_lanes = context->lanes, .rule = context->rule};
    thorp_rules *plain = NULL;
    if (rules_name_extensions(context->rules))
        TRY(rules_extend(context->rules, NULL, 0, &plain, error));
    const thorp_status status = sim_declare(THORP_SOCIETY, plain != NULL ? plain : context->rules,
                                            context->measures, &engine, out, error);
    rules_release(plain);
    return status;
}

thorp_status sim_society_of(const thorp_sim *colony, thorp_sim **out, thorp_error *error)
{
    const struct context *context = &colony->context;
    thorp_sim *society = NULL;
    TRY(declare_society(context, &society, error));
    const thorp_status status = copy_people(society, colony, error);
    /* A society is always between two days, so the clock goes back to the start of this one. */
    if (status == THORP_OK)
        social_antedate_memories(context_system(&society->context, &SOCIAL_SYSTEM),
                                 &society->context,
                                 (uint32_t)(*context->tick % TICKS_PER_DAY / TICKS_PER_SECOND));
    return sim_finish(society, status, out);
}
