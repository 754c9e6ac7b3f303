/* A call that failed may not fail again, so the log says what came of it. Before the step or the
 * action that led to the call, it gets a stand-in for each action that the call had applied. A
 * replay applies these in the call's place. */
#include "base/json.h"
#include "sim/extensions/parts.h"
#include "sim/requests.h"

static void declare_list(struct act_list *list, struct table *table)
{
    list->table = table;
    TABLE_BIND(table, "call", list->call);
    list->action = table_add(table, "action", THORP_TEXT);
    list->arguments = table_add(table, "arguments", THORP_TEXT);
    for (size_t i = 0; table != NULL && i < table->column_count; i++)
        table->columns[i]->unhashed = true;
}

void failures_declare(struct extensions *host)
{
    declare_list(&host->stand_ins, state_add(&host->sim->context.state, "stand_ins", 0));
    declare_list(&host->acts, table_create("acts", 0));
}

void act_list_clear(struct act_list *list)
{
    if (list->table->rows == 0)
        return;
    table_truncate(list->table, 0);
    list->action->texts_used = list->arguments->texts_used = 0;
}

thorp_status act_list_add(struct act_list *list, int32_t call, const char *action,
                          const char *arguments, thorp_error *error)
{
    const size_t row = list->table->rows;
    TRY(table_grow(list->table, 1, error));
    list->call[row] = call;
    const bool stored = column_set_text(list->action, row, action) &&
                        column_set_text(list->arguments, row, arguments);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status log_stand_in(const struct extensions *host, int32_t call, const char *action,
                                 const char *arguments, thorp_error *error)
{
    cJSON *object = cJSON_CreateObject();
    bool built = cJSON_AddNumberToObject(object, "call", call) != NULL;
    if (action != NULL)
        built = built && cJSON_AddStringToObject(object, "action", action) != NULL &&
                cJSON_AddStringToObject(object, "arguments", arguments) != NULL;
    char *json = built ? cJSON_PrintUnformatted(object) : NULL;
    cJSON_Delete(object);
    const thorp_status status =
        json != NULL ? sim_log(host->sim, host->began, STAND_IN_ACTION.name, json, error)
                     : OUT_OF_MEMORY(error);
    cJSON_free(json);
    return status;
}

thorp_status failures_log(struct extensions *host, int32_t call, thorp_error *error)
{
    const struct act_list *acts = &host->acts;
    for (size_t row = 0; row < acts->table->rows; row++)
        TRY(log_stand_in(host, call, column_text(acts->action, row),
                         column_text(acts->arguments, row), error));
    return acts->table->rows > 0 ? THORP_OK : log_stand_in(host, call, NULL, NULL, error);
}

bool failures_include(const struct extensions *host, int32_t call)
{
    for (size_t row = 0; row < host->stand_ins.table->rows; row++) {
        if (host->stand_ins.call[row] == call)
            return true;
    }
    return false;
}

/* Only a log that does not belong to the run has one refused, and the hashes then show that. */
thorp_status failures_repeat(struct extensions *host, int32_t call, thorp_error *error)
{
    const struct act_list *list = &host->stand_ins;
    for (size_t row = 0; row < list->table->rows && !host->sim->halted; row++) {
        const char *action = column_text(list->action, row);
        if (list->call[row] == call && action[0] != '\0')
            (void)sim_submit_under(host->sim, 0, action, column_text(list->arguments, row), NULL);
    }
    return host->sim->halted ? sim_refuse_halted(host->sim, error) : THORP_OK;
}

static thorp_status stand_in(void *self, struct context *context, const struct argument *arguments,
                             thorp_error *error)
{
    (void)context;
    struct extensions *host = self;
    if (host->running != NULL)
        return FAIL(error, THORP_ERR_ACTION, "%s is for the log, and not for an extension",
                    STAND_IN_ACTION.name);
    return act_list_add(&host->stand_ins, (int32_t)arguments[0].number,
                        arguments[1].given ? arguments[1].text : "",
                        arguments[2].given ? arguments[2].text : "{}", error);
}

const struct request STAND_IN_ACTION = {
    .name = "Extensions.StandIn",
    .description = "Takes the place of a call that failed, in the next step or action.",
    .act = stand_in,
    .parameters = {{.name = "call",
                    .type = ARGUMENT_INTEGER,
                    .high = INT32_MAX,
                    .description = "How many calls came before it."},
                   {.name = "action",
                    .type = ARGUMENT_TEXT,
                    .optional = true,
                    .description = "A built-in action that it had applied."},
                   {.name = "arguments",
                    .type = ARGUMENT_TEXT,
                    .optional = true,
                    .description = "Those of that action, as JSON."}},
};
