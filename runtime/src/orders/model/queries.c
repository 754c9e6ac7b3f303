/* The two queries between which a host talks to the server. */
#include "orders/model/model.h"
#include "orders/orders.h"

#include <stdlib.h>

enum {
    REQUEST_TEXT,
    REQUEST_ALWAYS
};

enum {
    READING_TEXT,
    READING_SELECTED,
    READING_STATUS,
    READING_REPLY
};

static double setting(const struct context *context, const char *key)
{
    return rules_number(rules_file(context->rules, "LanguageModel"), 0, key);
}

/* The caller frees it. NULL if memory ran out. */
static char *write_request(const struct context *context, const struct sketch *sketch)
{
    cJSON *request = cJSON_CreateObject();
    const bool filled =
        model_add_messages(request, sketch->command.lexicon, sketch->parser.text) &&
        model_add_schema(request, sketch) &&
        cJSON_AddNumberToObject(request, "temperature", 0) != NULL &&
        cJSON_AddNumberToObject(request, "max_tokens", setting(context, "MaxTokens")) != NULL &&
        cJSON_AddTrueToObject(request, "logprobs") != NULL &&
        cJSON_AddNumberToObject(request, "top_logprobs", 1) != NULL;
    char *body = filled ? cJSON_PrintUnformatted(request) : NULL;
    cJSON_Delete(request);
    return body;
}

static thorp_status add_request(const struct context *context, const struct sketch *sketch,
                                struct table *out, struct column *bodies, thorp_error *error)
{
    TRY(table_grow(out, 1, error));
    char *body = write_request(context, sketch);
    const bool stored = body != NULL && column_set_text(bodies, 0, body);
    cJSON_free(body);
    return stored ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status show_request(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    const char *text = arguments[REQUEST_TEXT].text;
    const struct vocabulary *words = NULL;
    TRY(orders_vocabulary(self, context, &words, error));
    struct column *bodies = table_add(out, "body", THORP_TEXT);
    TRY(table_check_complete(out, error));

    /* With somebody selected, as no model could help an order that only lacks a name. */
    struct command command;
    thorp_error refusal;
    thorp_status status = command_read(&command, text, words, 0, &refusal);
    const bool always = arguments[REQUEST_ALWAYS].given && arguments[REQUEST_ALWAYS].number != 0;
    struct sketch *sketch = NULL;
    if (status == THORP_ERR_ORDER || (status == THORP_OK && always)) {
        status = sketch_make(&sketch, text, words, &refusal);
        if (status == THORP_OK)
            status = add_request(context, sketch, out, bodies, &refusal);
    }
    sketch_free(sketch);
    if (status == THORP_OK || status == THORP_ERR_ORDER)
        return THORP_OK;
    return FAIL(error, status, "%s", refusal.message);
}

const struct request MODEL_REQUEST_QUERY = {
    .name = "model_request",
    .description = "The body to post to a language model's /v1/chat/completions about an order. It "
                   "has no row if the grammar reads the order, or if no model may.",
    .answer = show_request,
    .parameters = {[REQUEST_TEXT] = ORDER_TEXT_PARAMETER,
                   [REQUEST_ALWAYS] = {.name = "always",
                                       .type = ARGUMENT_FLAG,
                                       .optional = true,
                                       .description = "Even if the grammar reads the order."}},
};

/* The model's order is held to all that a typed one is. */
static thorp_status show_line(const char *line, const cJSON *answer, const struct vocabulary *words,
                              const struct argument *selected, struct table *out,
                              thorp_error *error)
{
    struct command command;
    thorp_error refusal;
    const thorp_status status = command_read(
        &command, line, words, selected->given ? (ptrdiff_t)selected->row : -1, &refusal);
    if (status == THORP_ERR_MEMORY)
        return OUT_OF_MEMORY(error);
    if (status != THORP_OK)
        return REFUSE_ANSWER(error, "read '%s', but %s", EXCERPT(line), refusal.message);
    TRY(model_check_verbs(&command, answer, error));
    return orders_show_command(&command, out, error);
}

static thorp_status show_reading(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    const struct vocabulary *words = NULL;
    TRY(orders_vocabulary(self, context, &words, error));
    struct sketch *sketch = NULL;
    cJSON *answer = NULL;
    struct text_buffer line = {0};
    thorp_status status = sketch_make(&sketch, arguments[READING_TEXT].text, words, error);
    if (status == THORP_OK)
        status = model_unwrap((int)arguments[READING_STATUS].number, arguments[READING_REPLY].text,
                              setting(context, "MinConfidence"), &answer, error);
    if (status == THORP_OK)
        status = model_word_order(sketch, answer, &line, error);
    if (status == THORP_OK)
        status = show_line(line.bytes, answer, words, &arguments[READING_SELECTED], out, error);
    free(line.bytes);
    cJSON_Delete(answer);
    sketch_free(sketch);
    return status;
}

const struct request MODEL_READING_QUERY = {
    .name = "model_reading",
    .description = "What a language model's reply makes of an order, as JSON and as a line.",
    .answer = show_reading,
    .parameters = {[READING_TEXT] = ORDER_TEXT_PARAMETER,
                   [READING_SELECTED] = ORDER_SELECTED_PARAMETER,
                   [READING_STATUS] = {.name = "status",
                                       .type = ARGUMENT_INTEGER,
                                       .low = 0,
                                       .high = 999,
                                       .description = "The HTTP status of the reply."},
                   [READING_REPLY] = {.name = "reply",
                                      .type = ARGUMENT_TEXT,
                                      .description = "Its body."}},
};
