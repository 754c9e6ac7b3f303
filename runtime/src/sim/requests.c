#include "sim/requests.h"

#include "base/error.h"
#include "base/text.h"
#include "sim/arguments.h"

/* A place in the list of all systems' requests. */
struct cursor {
    bool actions; /* or else queries */
    size_t system;
    size_t next;
    const struct request *request;
};

static bool advance(struct cursor *cursor)
{
    for (; cursor->system < SYSTEM_COUNT; cursor->system++, cursor->next = 0) {
        const struct request *const *requests = SYSTEMS[cursor->system]->requests;
        while (requests != NULL && requests[cursor->next] != NULL) {
            cursor->request = requests[cursor->next++];
            if ((cursor->request->act != NULL) == cursor->actions)
                return true;
        }
    }
    return false;
}

static thorp_status find(struct cursor *cursor, const char *name, thorp_error *error)
{
    struct cursor again = *cursor;
    while (advance(cursor)) {
        if (text_same_name(cursor->request->name, name))
            return THORP_OK;
    }
    struct nearest_name nearest = {.wanted = name};
    while (advance(&again))
        nearest_name_offer(&nearest, again.request->name);
    return FAIL(error, refusal_of(cursor->actions), "there is no %s '%s'; did you mean '%s'?",
                cursor->actions ? "action" : "query", EXCERPT(name), nearest.best);
}

static thorp_status act(thorp_sim *sim, const struct cursor *cursor, const char *json,
                        const struct argument *arguments, thorp_error *error)
{
    struct context *context = &sim->context;
    uint32_t name_cell = 0;
    uint32_t json_cell = 0;
    TRY(table_reserve(sim->log, 1, error));
    if (!column_store_text(sim->log_action, cursor->request->name, &name_cell) ||
        !column_store_text(sim->log_arguments, json, &json_cell))
        return OUT_OF_MEMORY(error);

    context->created = 0;
    sim_wake_all(sim);
    void *self = context_system(context, SYSTEMS[cursor->system]);
    TRY(sim_halt_if_spoilt(sim, cursor->request->act(self, context, arguments, error), error));
    TRY(sim_halt_if_spoilt(sim, sim_resolve_events(sim, error), error));

    const size_t row = sim->log->rows;
    table_append(sim->log, 1);
    ((int64_t *)sim->log_tick->data)[row] = *context->tick;
    ((uint32_t *)sim->log_action->data)[row] = name_cell;
    ((uint32_t *)sim->log_arguments->data)[row] = json_cell;
    return THORP_OK;
}

enum service {
    ACT,
    CHECK_ACTION,
    ANSWER
};

static thorp_status serve(thorp_sim *sim, enum service service, const char *name, const char *json,
                          struct table *answer, thorp_error *error)
{
    const struct context *context = &sim->context;
    struct cursor cursor = {.actions = service != ANSWER};
    TRY(find(&cursor, name, error));
    const void *self = context_system(context, SYSTEMS[cursor.system]);
    if (self == NULL)
        return FAIL(error, refusal_of(cursor.actions),
                    "%s needs a map, which a society lacks; use a colony", cursor.request->name);
    TRY(sim_prepare(sim, error));

    struct arguments arguments = {0};
    thorp_status status = arguments_read(&arguments, cursor.request, json, context, error);
    if (status == THORP_OK && service == ACT)
        status = act(sim, &cursor, json, arguments.of, error);
    else if (status == THORP_OK && service == ANSWER)
        status = cursor.request->answer(self, context, arguments.of, answer, error);
    arguments_release(&arguments);
    return status;
}

thorp_status sim_submit(thorp_sim *sim, const char *action, const char *json, thorp_error *error)
{
    return serve(sim, ACT, action, json, NULL, error);
}

thorp_status sim_check_action(thorp_sim *sim, const char *action, const char *json,
                              thorp_error *error)
{
    return serve(sim, CHECK_ACTION, action, json, NULL, error);
}

thorp_status sim_query(thorp_sim *sim, const char *query, const char *json, struct table *out,
                       thorp_error *error)
{
    return serve(sim, ANSWER, query, json, out, error);
}

static const char *type_name(const struct parameter *parameter)
{
    static const char *const names[] = {
        [ARGUMENT_PERSON] = "name or id",    [ARGUMENT_NUMBER] = "number",
        [ARGUMENT_INTEGER] = "whole number", [ARGUMENT_TEXT] = "text",
        [ARGUMENT_KEY] = "key of a row",     [ARGUMENT_VALUES] = "numbers by key",
        [ARGUMENT_PEOPLE] = "names or ids",  [ARGUMENT_FLAG] = "true or false",
        [ARGUMENT_PLACE] = "place",          [ARGUMENT_ROLL] = "names or ids in order",
        [ARGUMENT_NUMBERS] = "numbers",      [ARGUMENT_CREATURE] = "name or id",
    };
    return names[parameter->type];
}

enum {
    LIST_NAME,
    LIST_PURPOSE,
    LIST_ARGUMENT,
    LIST_TYPE,
    LIST_DESCRIPTION,
    LIST_ONLY,
    LIST_REQUIRED
};

static thorp_status list_parameter(struct table *out, const struct cursor *cursor,
                                   const struct parameter *parameter, thorp_error *error)
{
    const struct request *request = cursor->request;
    const bool real = parameter->name != NULL;
    const char *const texts[LIST_REQUIRED] = {
        [LIST_NAME] = request->name,
        [LIST_PURPOSE] = request->description,
        [LIST_ARGUMENT] = real ? parameter->name : "",
        [LIST_TYPE] = real ? type_name(parameter) : "",
        [LIST_DESCRIPTION] = real ? parameter->description : "",
        [LIST_ONLY] = SYSTEMS[cursor->system]->colony_only ? "colony" : "",
    };
    const size_t row = out->rows;
    TRY(table_grow(out, 1, error));
    ((int32_t *)out->columns[LIST_REQUIRED]->data)[row] = real && !parameter->optional;
    for (size_t column = 0; column < LIST_REQUIRED; column++) {
        if (!column_set_text(out->columns[column], row, texts[column]))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

thorp_status requests_list(bool actions, struct table *out, thorp_error *error)
{
    static const char *const texts[] = {"name", "purpose",     "argument",
                                        "type", "description", "only"};
    for (size_t column = 0; column < LIST_REQUIRED; column++)
        table_add(out, texts[column], THORP_TEXT);
    table_add(out, "required", THORP_INT32);
    TRY(table_check_complete(out, error));

    for (struct cursor cursor = {.actions = actions}; advance(&cursor);) {
        const struct parameter *parameter = cursor.request->parameters;
        do {
            TRY(list_parameter(out, &cursor, parameter++, error));
        } while (parameter->name != NULL);
    }
    return THORP_OK;
}
