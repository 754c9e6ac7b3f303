/* The actions and the verbs of extensions. */
#include "orders/orders.h"
#include "rules/keys.h"
#include "sim/extensions/parts.h"
#include "sim/requests.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)THORP_MAX_PARAMETERS == (int)MAX_ARGUMENTS, "one limit");

static const enum argument_type INNER_TYPES[] = {
    [THORP_ARGUMENT_PERSON] = ARGUMENT_PERSON, [THORP_ARGUMENT_PEOPLE] = ARGUMENT_PEOPLE,
    [THORP_ARGUMENT_FLAG] = ARGUMENT_FLAG,     [THORP_ARGUMENT_PLACE] = ARGUMENT_PLACE,
    [THORP_ARGUMENT_NUMBER] = ARGUMENT_NUMBER, [THORP_ARGUMENT_INTEGER] = ARGUMENT_INTEGER,
    [THORP_ARGUMENT_TEXT] = ARGUMENT_TEXT,     [THORP_ARGUMENT_KEY] = ARGUMENT_KEY,
};

static thorp_argument_type outer_type(enum argument_type inner)
{
    for (size_t type = THORP_ARGUMENT_PERSON; type < COUNT_OF(INNER_TYPES); type++) {
        if (INNER_TYPES[type] == inner)
            return (thorp_argument_type)type;
    }
    if (inner == ARGUMENT_CREATURE)
        return THORP_ARGUMENT_PERSON;
    return inner == ARGUMENT_ROLL ? THORP_ARGUMENT_PEOPLE : THORP_ARGUMENT_OTHER;
}

/* People become ids, since their rows may move during the call. False if memory ran out. */
static bool hand_out(const struct extensions *host, const struct parameter *parameter,
                     const struct argument *argument, thorp_argument *out)
{
    *out = (thorp_argument){.name = parameter->name, .type = outer_type(parameter->type)};
    out->given = argument->given;
    if (!argument->given || out->type == THORP_ARGUMENT_OTHER)
        return true;
    if (out->type == THORP_ARGUMENT_PERSON) {
        out->id = parameter->type == ARGUMENT_CREATURE ? (int32_t)argument->number
                                                       : life_id(host->life, argument->row);
    } else if (out->type == THORP_ARGUMENT_KEY) {
        out->number = (double)argument->row;
        out->text = rules_key(rules_file(host->sim->context.rules, parameter->file), argument->row);
    } else {
        out->number = argument->number;
        out->text = argument->text;
        out->count = argument->count;
        memcpy(out->place, argument->place, sizeof out->place);
    }
    if (out->type != THORP_ARGUMENT_PEOPLE)
        return true;
    int32_t *ids = calloc(argument->count + 1, sizeof *ids);
    for (size_t i = 0; ids != NULL && i < argument->count; i++)
        ids[i] = life_id(host->life, argument->rows[i]);
    out->ids = ids;
    return ids != NULL;
}

static thorp_status call_with(struct extensions *host, const struct callee *callee,
                              const struct parameter *parameters, const struct argument *arguments,
                              const char *json, thorp_error *error)
{
    thorp_argument handed[MAX_ARGUMENTS];
    size_t count = 0;
    bool whole = true;
    for (; parameters[count].name != NULL; count++)
        whole &= hand_out(host, &parameters[count], &arguments[count], &handed[count]);
    thorp_call call = {.arguments = handed, .argument_count = count, .json = json};
    const thorp_status status =
        whole ? calling_make(host, callee, &call, error) : OUT_OF_MEMORY(error);
    host->sim->context.created = call.created;
    for (size_t i = 0; i < count; i++)
        free((void *)handed[i].ids);
    return status;
}

static thorp_status handle(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    (void)context;
    const struct own_handler *own = self;
    return call_with(own->host, &own->callee, own->handler.request.parameters, arguments,
                     own->host->json, error);
}

static thorp_status handle_verb(void *self, const char *name, const struct parameter *parameters,
                                const struct argument *arguments, thorp_error *error)
{
    struct extensions *host = self;
    for (size_t i = host->list.count; i-- > 0;) {
        FOR_OWN (verb, host->list.of[i]->verbs, name) {
            const struct callee callee = {.extension = host->list.of[i],
                                          .function = verb->handler,
                                          .role = "verb",
                                          .name = verb->name,
                                          .refusal = THORP_ERR_ORDER};
            if (text_same_name(verb->name, name))
                return call_with(host, &callee, parameters, arguments, NULL, error);
        }
    }
    return orders_refuse_unhandled(name, error);
}

static struct parameter parameter_of(const thorp_own_parameter *own)
{
    struct parameter parameter = {.name = own->name,
                                  .type = INNER_TYPES[own->type],
                                  .optional = own->optional,
                                  .low = own->low,
                                  .high = own->high,
                                  .file = own->file,
                                  .description = own->description ? own->description : ""};
    const double widest = own->type == THORP_ARGUMENT_INTEGER ? 0x1p53 : DBL_MAX;
    const bool is_open = own->low == 0 && own->high == 0;
    const bool is_place = own->type == THORP_ARGUMENT_PLACE;
    parameter.low = is_open ? (is_place ? 2 : -widest) : MAX(own->low, -widest);
    parameter.high = is_open ? (is_place ? 3 : widest) : MIN(own->high, widest);
    return parameter;
}

static thorp_status describe_new(const struct extensions *host, const thorp_extension *extension,
                                 const thorp_own_action *action, struct request *out,
                                 thorp_error *error)
{
    if (sim_find_action(host->sim, action->name, NULL, NULL) == THORP_OK)
        return FAULT(extension, error,
                     "has an action %s, but there is one already; say that it replaces that, or "
                     "give it another name",
                     action->name);
    out->name = action->name;
    out->description = action->description != NULL ? action->description : "";
    FOR_OWN (own, action->parameters, name) {
        if (own->file != NULL && !rules_have_table(host->sim->context.rules, own->file))
            return FAULT(extension, error,
                         "takes %s of %s from '%s'; name a data file with rows, such as 'Items'",
                         own->name, action->name, EXCERPT(own->file));
        out->parameters[own - action->parameters] = parameter_of(own);
    }
    return THORP_OK;
}

static thorp_status describe_replaced(const struct extensions *host,
                                      const thorp_extension *extension,
                                      const thorp_own_action *action, struct request *out,
                                      thorp_error *error)
{
    const struct request *original = NULL;
    thorp_error reason;
    if (sim_find_action(host->sim, action->name, &original, &reason) != THORP_OK)
        return FAULT(extension, error, "cannot replace %s: %s", action->name, reason.message);
    if (original == &host->handlers[0].handler.request)
        return FAULT(extension, error, "cannot replace %s, which is for the log", action->name);
    *out = *original;
    return THORP_OK;
}

static thorp_status add_handler(struct extensions *host, const thorp_extension *extension,
                                const thorp_own_action *action, thorp_error *error)
{
    struct own_handler *own = &host->handlers[host->handler_count];
    struct request *request = &own->handler.request;
    TRY(action->replaces ? describe_replaced(host, extension, action, request, error)
                         : describe_new(host, extension, action, request, error));
    request->act = handle;
    own->handler.self = own;
    own->handler.replaces = action->replaces;
    own->host = host;
    own->callee = (struct callee){.extension = extension,
                                  .function = action->handler,
                                  .role = "action",
                                  .name = request->name,
                                  .refusal = THORP_ERR_ACTION,
                                  .hidden = action->replaces ? host->handler_count : 0};
    host->handler_count++;
    return THORP_OK;
}

static thorp_status enrol_verb(struct extensions *host, const thorp_extension *extension,
                               const thorp_own_verb *verb, thorp_error *error)
{
    const struct context *context = &host->sim->context;
    TRY(refuse_society(host, extension, "a verb", error));
    if (!orders_verb_calls(context->rules, verb->name, verb->takes))
        return FAULT(extension, error,
                     "has a verb %s, which the rules lack or use otherwise; give it another name",
                     verb->name);
    orders_enrol(context_system(context, &ORDERS_SYSTEM), handle_verb, host);
    return THORP_OK;
}

thorp_status handlers_declare(struct extensions *host, thorp_error *error)
{
    size_t count = 1;
    for (size_t i = 0; i < host->list.count; i++) {
        FOR_OWN (action, host->list.of[i]->actions, name)
            count++;
    }
    host->handlers = calloc(count, sizeof *host->handlers);
    if (host->handlers == NULL)
        return OUT_OF_MEMORY(error);
    host->handlers[host->handler_count++].handler =
        (struct handler){.request = STAND_IN_ACTION, .self = host};
    for (size_t i = 0; i < host->list.count; i++) {
        FOR_OWN (action, host->list.of[i]->actions, name)
            TRY(add_handler(host, host->list.of[i], action, error));
        FOR_OWN (verb, host->list.of[i]->verbs, name)
            TRY(enrol_verb(host, host->list.of[i], verb, error));
    }
    return THORP_OK;
}

const struct handler *extensions_handler(const thorp_sim *sim, size_t index)
{
    const struct extensions *host = sim->extensions;
    return host != NULL && index < host->handler_count ? &host->handlers[index].handler : NULL;
}
