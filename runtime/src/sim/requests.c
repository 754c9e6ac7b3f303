#include "sim/requests.h"

#include "base/error.h"
#include "base/text.h"
#include "sim/arguments.h"
#include "sim/extensions.h"
#include "sim/placing.h"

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

static const char *nearest_request(const thorp_sim *sim, bool action, const char *name)
{
    struct nearest_name nearest = {.wanted = name};
    for (struct cursor cursor = {.actions = action}; advance(&cursor);)
        nearest_name_offer(&nearest, cursor.request->name);
    for (size_t i = 0; action && extensions_handler(sim, i) != NULL; i++)
        nearest_name_offer(&nearest, extensions_handler(sim, i)->request.name);
    return nearest.best;
}

struct target {
    const struct request *request;
    void *self;
};

/* `handlers` is how many of the extensions' may be found. */
static thorp_status find(const thorp_sim *sim, bool action, size_t handlers, const char *name,
                         struct target *out, thorp_error *error)
{
    *out = (struct target){0};
    for (size_t i = 0; action && i < handlers && extensions_handler(sim, i) != NULL; i++) {
        const struct handler *handler = extensions_handler(sim, i);
        if (text_same_name(handler->request.name, name))
            *out = (struct target){&handler->request, handler->self};
    }
    for (struct cursor cursor = {.actions = action}; out->request == NULL && advance(&cursor);) {
        if (text_same_name(cursor.request->name, name))
            *out = (struct target){cursor.request,
                                   context_system(&sim->context, SYSTEMS[cursor.system])};
    }
    if (out->request == NULL)
        return FAIL(error, action ? THORP_ERR_ACTION : THORP_ERR_ARGUMENT,
                    "there is no %s '%s'; did you mean '%s'?", action ? "action" : "query",
                    EXCERPT(name), nearest_request(sim, action, name));
    if (out->self == NULL)
        return FAIL(error, refusal_of(action),
                    "%s needs a map, which a society lacks; use a colony", out->request->name);
    return THORP_OK;
}

thorp_status sim_find_action(const thorp_sim *sim, const char *action, const struct request **out,
                             thorp_error *error)
{
    struct target target;
    TRY(find(sim, true, SIZE_MAX, action, &target, error));
    if (out != NULL)
        *out = target.request;
    return THORP_OK;
}

/* A row of the log whose memory has been taken. */
struct log_entry {
    uint32_t action, arguments;
};

static thorp_status prepare_entry(thorp_sim *sim, const char *action, const char *json,
                                  struct log_entry *out, thorp_error *error)
{
    TRY(table_reserve(sim->log, 1, error));
    const bool stored = column_store_text(sim->log_action, action, &out->action) &&
                        column_store_text(sim->log_arguments, json, &out->arguments);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

static void add_entry(thorp_sim *sim, int64_t tick, struct log_entry entry)
{
    const size_t row = sim->log->rows;
    table_append(sim->log, 1);
    ((int64_t *)sim->log_tick->data)[row] = tick;
    ((uint32_t *)sim->log_action->data)[row] = entry.action;
    ((uint32_t *)sim->log_arguments->data)[row] = entry.arguments;
}

thorp_status sim_log(thorp_sim *sim, int64_t tick, const char *action, const char *json,
                     thorp_error *error)
{
    struct log_entry entry;
    TRY(prepare_entry(sim, action, json, &entry, error));
    add_entry(sim, tick, entry);
    return table_reserve(sim->log, 1, error);
}

static thorp_status apply(thorp_sim *sim, struct target target, const char *json,
                          const struct argument *arguments, thorp_error *error)
{
    struct context *context = &sim->context;
    uint64_t mark = 0;
    if (sim->extensions != NULL)
        TRY(extensions_note_action(sim, json, &mark, error));
    context->created = 0;
    sim_wake_all(sim);
    TRY(sim_halt_if_spoilt(sim, target.request->act(target.self, context, arguments, error),
                           error));
    TRY(sim_halt_if_spoilt(sim, sim_resolve_events(sim, error), error));
    return extensions_are_calling(sim)
               ? extensions_note_applied(sim, target.request, json, mark, error)
               : THORP_OK;
}

/* An action from outside. */
static thorp_status act(thorp_sim *sim, struct target target, const char *json,
                        const struct argument *arguments, thorp_error *error)
{
    struct context *context = &sim->context;
    struct log_entry entry;
    TRY(prepare_entry(sim, target.request->name, json, &entry, error));
    context->setback.status = THORP_OK;
    if (sim->extensions != NULL)
        extensions_begin(sim);
    TRY(apply(sim, target, json, arguments, error));
    const int64_t created = context->created;
    if (sim->extensions != NULL)
        TRY(extensions_end_action(sim, target.request, error));
    context->created = created;
    add_entry(sim, *context->tick, entry);
    return sim_report_setback(sim, error);
}

enum service {
    ACT,
    CHECK_ACTION,
    ANSWER
};

static thorp_status serve(thorp_sim *sim, enum service service, size_t handlers, const char *name,
                          const char *json, struct table *answer, thorp_error *error)
{
    const struct context *context = &sim->context;
    struct target target;
    TRY(find(sim, service != ANSWER, handlers, name, &target, error));
    TRY(sim_prepare(sim, error));

    struct arguments arguments = {0};
    thorp_status status = arguments_read(&arguments, target.request, json, context, error);
    if (status == THORP_OK && service != CHECK_ACTION)
        status = request_settle_map(target.request, context, arguments.of, error);
    if (status == THORP_OK && service == ACT)
        status = extensions_are_calling(sim) ? apply(sim, target, json, arguments.of, error)
                                             : act(sim, target, json, arguments.of, error);
    else if (status == THORP_OK && service == ANSWER)
        status = target.request->answer(target.self, context, arguments.of, answer, error);
    arguments_release(&arguments);
    return status;
}

thorp_status sim_submit_under(thorp_sim *sim, size_t handlers, const char *action, const char *json,
                              thorp_error *error)
{
    return serve(sim, ACT, handlers, action, json, NULL, error);
}

thorp_status sim_submit(thorp_sim *sim, const char *action, const char *json, thorp_error *error)
{
    return sim_submit_under(sim, SIZE_MAX, action, json, error);
}

thorp_status sim_check_action(thorp_sim *sim, const char *action, const char *json,
                              thorp_error *error)
{
    return serve(sim, CHECK_ACTION, SIZE_MAX, action, json, NULL, error);
}

thorp_status sim_query(thorp_sim *sim, const char *query, const char *json, struct table *out,
                       thorp_error *error)
{
    return serve(sim, ANSWER, 0, query, json, out, error);
}

static const char *type_name(const struct parameter *parameter)
{
    static const char *const names[] = {
        [ARGUMENT_PERSON] = "name or id",
        [ARGUMENT_NUMBER] = "number",
        [ARGUMENT_INTEGER] = "whole number",
        [ARGUMENT_MAP] = "whole number",
        [ARGUMENT_TEXT] = "text",
        [ARGUMENT_KEY] = "key of a row",
        [ARGUMENT_VALUES] = "numbers by key",
        [ARGUMENT_PEOPLE] = "names or ids",
        [ARGUMENT_FLAG] = "true or false",
        [ARGUMENT_PLACE] = "place",
        [ARGUMENT_ROLL] = "names or ids in order",
        [ARGUMENT_NUMBERS] = "numbers",
        [ARGUMENT_CREATURE] = "name or id",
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

static thorp_status list_parameter(struct table *out, const struct request *request,
                                   bool colony_only, const struct parameter *parameter,
                                   thorp_error *error)
{
    const bool real = parameter->name != NULL;
    const char *const texts[LIST_REQUIRED] = {
        [LIST_NAME] = request->name,
        [LIST_PURPOSE] = request->description,
        [LIST_ARGUMENT] = real ? parameter->name : "",
        [LIST_TYPE] = real ? type_name(parameter) : "",
        [LIST_DESCRIPTION] = real ? parameter->description : "",
        [LIST_ONLY] = colony_only ? "colony" : "",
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

static thorp_status list_request(struct table *out, const struct request *request, bool colony_only,
                                 thorp_error *error)
{
    const struct parameter *parameter = request->parameters;
    do {
        TRY(list_parameter(out, request, colony_only, parameter++, error));
    } while (parameter->name != NULL);
    return THORP_OK;
}

thorp_status requests_list(const thorp_sim *sim, bool actions, struct table *out,
                           thorp_error *error)
{
    static const char *const texts[] = {"name", "purpose",     "argument",
                                        "type", "description", "only"};
    for (size_t column = 0; column < LIST_REQUIRED; column++)
        table_add(out, texts[column], THORP_TEXT);
    table_add(out, "required", THORP_INT32);
    TRY(table_check_complete(out, error));

    for (struct cursor cursor = {.actions = actions}; advance(&cursor);)
        TRY(list_request(out, cursor.request, SYSTEMS[cursor.system]->colony_only, error));
    for (size_t i = 0; sim != NULL && extensions_handler(sim, i) != NULL; i++) {
        const struct handler *handler = extensions_handler(sim, i);
        if (!handler->replaces)
            TRY(list_request(out, &handler->request, false, error));
    }
    return THORP_OK;
}
