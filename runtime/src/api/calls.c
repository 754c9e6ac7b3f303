/* What an extension's function can do through its call. The simulation is held already. */
#include "api/guard.h"
#include "sim/extensions/parts.h"
#include "sim/requests.h"

#include <string.h>

static struct extensions *host_of(const thorp_call *call)
{
    const bool is_running = call != NULL && extensions_are_calling(call->sim) &&
                            !call->sim->halted && call->sim->extensions->running->call == call;
    return is_running ? call->sim->extensions : NULL;
}

static thorp_status check_running(const thorp_call *call, thorp_error *error)
{
    if (host_of(call) != NULL)
        return THORP_OK;
    if (call != NULL && call->sim->halted)
        return sim_refuse_halted(call->sim, error);
    return FAIL(error, THORP_ERR_ARGUMENT,
                "this call is not the one under way; use each only in the function that it was "
                "given to");
}

static const thorp_own_table *own_table(const struct callee *callee, const char *name)
{
    FOR_OWN (own, callee->extension->tables, name) {
        if (strcmp(own->name, name) == 0)
            return own;
    }
    return NULL;
}

static thorp_status open_table(const thorp_call *call, const char *name, bool resizes,
                               struct table **out, thorp_error *error)
{
    TRY(check_running(call, error));
    const struct callee *callee = host_of(call)->running->callee;
    const struct table *table = NULL;
    TRY(find_table(&call->sim->context.state, name, &table, error));
    const thorp_own_table *own = own_table(callee, name);
    if (own == NULL)
        return FAULT(callee->extension, error, "does not own '%s'; change that by actions", name);
    if (callee->only_reads)
        return FAULT(callee->extension, error, "may only read '%s' while it is loaded", name);
    if (resizes && (own->per_person || own->rows > 0))
        return FAULT(callee->extension, error, "cannot add or remove rows of '%s', which has %s",
                     name, own->per_person ? "one for each person" : "a fixed number");
    *out = (struct table *)table;
    return THORP_OK;
}

static thorp_status open_column(const struct table *table, const char *name, thorp_type type,
                                struct column **out, thorp_error *error)
{
    const struct column *column = NULL;
    TRY(find_column(table, name, &column, error));
    if (column->about.type != type)
        return FAIL(error, THORP_ERR_ARGUMENT, "%s.%s has the thorp_type %d, not %d", table->name,
                    name, column->about.type, type);
    *out = (struct column *)column;
    return THORP_OK;
}

static thorp_status check_rows(const struct table *table, size_t first, size_t count,
                               thorp_error *error)
{
    if (first <= table->rows && count <= table->rows - first)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ARGUMENT, "the table '%s' has %zu rows, and so no row %zu",
                table->name, table->rows, MAX(first, table->rows));
}

thorp_status thorp_call_read(thorp_call *call, const char *table, const char *column,
                             thorp_type type, const void **values, size_t *rows, thorp_error *error)
{
    REQUIRE(table && column && values && type != THORP_TEXT, error);
    TRY(check_running(call, error));
    const struct table *source = NULL;
    struct column *found = NULL;
    TRY(find_table(&call->sim->context.state, table, &source, error));
    TRY(open_column(source, column, type, &found, error));
    *values = found->data;
    if (rows != NULL)
        *rows = source->rows;
    return THORP_OK;
}

static thorp_status open_cells(const thorp_call *call, const char *table, const char *column,
                               thorp_type type, size_t first, size_t count, struct column **out,
                               thorp_error *error)
{
    struct table *own = NULL;
    TRY(open_table(call, table, false, &own, error));
    TRY(open_column(own, column, type, out, error));
    TRY(check_rows(own, first, count, error));
    const bool kept = undo_keep_values(&host_of(call)->undo, own, *out, first, count);
    return kept ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status thorp_call_write(thorp_call *call, const char *table, const char *column,
                              thorp_type type, size_t first, size_t count, void **values,
                              thorp_error *error)
{
    REQUIRE(table && column && values && type != THORP_TEXT, error);
    struct column *found = NULL;
    TRY(open_cells(call, table, column, type, first, count, &found, error));
    *values = (char *)found->data + first * found->row_bytes;
    return THORP_OK;
}

thorp_status thorp_call_write_text(thorp_call *call, const char *table, const char *column,
                                   size_t row, const char *text, thorp_error *error)
{
    REQUIRE(table && column && text, error);
    if (!text_is_utf8(text, strlen(text)))
        return FAIL(error, THORP_ERR_ARGUMENT, "the text '%s' is not UTF-8", EXCERPT(text));
    struct column *found = NULL;
    TRY(open_cells(call, table, column, THORP_TEXT, row, 1, &found, error));
    if (strcmp(column_text(found, row), text) == 0)
        return THORP_OK;
    return column_set_text(found, row, text) ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status thorp_call_append(thorp_call *call, const char *table, size_t count, size_t *first,
                               thorp_error *error)
{
    REQUIRE(table && first && count <= INT32_MAX, error);
    struct table *own = NULL;
    TRY(open_table(call, table, true, &own, error));
    if (!undo_keep_length(&host_of(call)->undo, own))
        return OUT_OF_MEMORY(error);
    TRY(table_grow(own, count, error));
    *first = own->rows - count;
    return THORP_OK;
}

thorp_status thorp_call_remove(thorp_call *call, const char *table, const size_t *rows,
                               size_t count, thorp_error *error)
{
    REQUIRE(table && (rows || count == 0), error);
    struct table *own = NULL;
    TRY(open_table(call, table, true, &own, error));
    if (count == 0)
        return THORP_OK;
    for (size_t i = 1; i < count; i++)
        REQUIRE(rows[i - 1] < rows[i], error);
    TRY(check_rows(own, rows[count - 1], 1, error));
    struct undo *undo = &host_of(call)->undo;
    bool kept = true;
    for (size_t c = 0; c < own->column_count; c++)
        kept = kept && undo_keep_values(undo, own, own->columns[c], rows[0], own->rows - rows[0]);
    if (!kept || !undo_keep_length(undo, own))
        return OUT_OF_MEMORY(error);
    TRY(table_reserve(own, 0, error));
    table_remove_rows(own, rows, count);
    return THORP_OK;
}

int64_t thorp_call_row_of(thorp_call *call, int32_t id)
{
    const struct extensions *host = host_of(call);
    return host != NULL ? life_row_of_id(host->life, id) : -1;
}

thorp_status thorp_call_original(thorp_call *call, const char *arguments, thorp_error *error)
{
    TRY(check_running(call, error));
    const struct callee *callee = host_of(call)->running->callee;
    if (callee->hidden == 0)
        return FAULT(callee->extension, error, "replaces nothing with its %s '%s'", callee->role,
                     callee->name);
    struct guard guard;
    TRY(guard_enter(&guard, call->sim, error));
    const thorp_status status = sim_submit_under(call->sim, callee->hidden, callee->name,
                                                 arguments != NULL ? arguments : call->json, error);
    if (status == THORP_OK)
        call->created = call->sim->context.created;
    return guard_leave(&guard, status);
}
