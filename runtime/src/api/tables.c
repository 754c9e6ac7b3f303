#include "api/guard.h"
#include "base/text.h"

#include <thorp/tables.h>

/* Which tables and columns there are never changes, so these two need no guard. */
thorp_status find_table(const struct state *state, const char *name, const struct table **out,
                        thorp_error *error)
{
    *out = state_find(state, name);
    if (*out != NULL)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = name};
    for (size_t i = 0; i < state->count; i++)
        nearest_name_offer(&nearest, state->tables[i]->name);
    return FAIL(error, THORP_ERR_ARGUMENT, "there is no state table '%s'; did you mean '%s'?",
                EXCERPT(name), nearest.best);
}

thorp_status find_column(const struct table *table, const char *name, const struct column **out,
                         thorp_error *error)
{
    *out = table_find(table, name);
    if (*out != NULL)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = name};
    for (size_t i = 0; i < table->column_count; i++)
        nearest_name_offer(&nearest, table->columns[i]->about.name);
    if (nearest.best == NULL)
        return FAIL(error, THORP_ERR_ARGUMENT, "the table '%s' has no columns", table->name);
    return FAIL(error, THORP_ERR_ARGUMENT, "the table '%s' has no column '%s'; did you mean '%s'?",
                table->name, EXCERPT(name), nearest.best);
}

thorp_status frame_of_table(const struct state *state, const char *name, thorp_frame **out,
                            thorp_error *error)
{
    const struct table *source = NULL;
    TRY(find_table(state, name, &source, error));
    struct table *copy = table_create(source->name, source->rows);
    return frame_finish(copy, copy ? table_copy_columns(copy, source, error) : OUT_OF_MEMORY(error),
                        out);
}

const char *thorp_sim_table_name(const thorp_sim *sim, size_t table)
{
    const bool exists = sim != NULL && table < sim->context.state.count;
    return exists ? sim->context.state.tables[table]->name : NULL;
}

thorp_status thorp_sim_table(thorp_sim *sim, const char *table, thorp_frame **out,
                             thorp_error *error)
{
    REQUIRE(sim && table && out, error);
    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    return guard_leave(&guard, frame_of_table(&sim->context.state, table, out, error));
}

thorp_status thorp_sim_view(thorp_sim *sim, const char *table, const char *column,
                            thorp_frame **out, thorp_error *error)
{
    REQUIRE(sim && table && column && out, error);
    const struct table *source = NULL;
    const struct column *original = NULL;
    TRY(find_table(&sim->context.state, table, &source, error));
    TRY(find_column(source, column, &original, error));
    if (original->about.type == THORP_TEXT)
        return FAIL(error, THORP_ERR_ARGUMENT, "%s.%s is text, which has no view; read its table",
                    table, column);

    struct guard guard;
    TRY(guard_enter(&guard, sim, error));
    struct table *view = table_create(source->name, 0);
    struct column *shared = table_declare(view, &original->about);
    if (shared != NULL) {
        column_share(shared, original);
        view->rows = source->rows;
    }
    return guard_leave(&guard, frame_finish(view, table_check_complete(view, error), out));
}

thorp_status thorp_sim_generation(thorp_sim *sim, const char *table, uint64_t *out,
                                  thorp_error *error)
{
    REQUIRE(sim && table && out, error);
    const struct table *source = NULL;
    struct guard guard;
    TRY(find_table(&sim->context.state, table, &source, error));
    TRY(guard_enter(&guard, sim, error));
    *out = source->generation;
    return guard_leave(&guard, THORP_OK);
}
