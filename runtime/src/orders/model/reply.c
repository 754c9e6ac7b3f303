/* What a server sends back from /v1/chat/completions. None of it is trusted. */
#include "orders/model/model.h"

#include <math.h>
#include <string.h>

enum {
    HTTP_OK = 200,
    HTTP_UNAVAILABLE = 503
};

static const char *text_in(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text != NULL ? text : "";
}

/* Leaves `*out` NULL if the text is no JSON object. */
static thorp_status parse(const char *text, cJSON **out, thorp_error *error)
{
    const thorp_status status =
        json_parse_object(text, strlen(text), "", THORP_ERR_ORDER, out, NULL);
    return status == THORP_ERR_MEMORY ? OUT_OF_MEMORY(error) : THORP_OK;
}

/* The logarithm of how likely the model found its answer as far as the end of the verbs, after
 * which the schema may force it on. It is 0 if the server does not say. */
static double likelihood(const cJSON *choice)
{
    const cJSON *tokens = cJSON_GetObjectItem(cJSON_GetObjectItem(choice, "logprobs"), "content");
    const cJSON *token = cJSON_GetArrayItem(tokens, 0);
    double sum = 0;
    for (; token != NULL && strchr(text_in(token, "token"), ']') == NULL; token = token->next)
        sum += cJSON_GetNumberValue(cJSON_GetObjectItem(token, "logprob"));
    return sum;
}

static thorp_status read_choice(const cJSON *choice, double least_confidence, cJSON **answer,
                                thorp_error *error)
{
    if (strcmp(text_in(choice, "finish_reason"), "length") == 0)
        return REFUSE_ANSWER(error, "was cut off; raise LanguageModel.MaxTokens, or the size of "
                                    "the server's context");
    const char *content = text_in(cJSON_GetObjectItem(choice, "message"), "content");
    TRY(parse(content, answer, error));
    if (*answer == NULL)
        return REFUSE_ANSWER(error, "answered '%s', which is no JSON object", EXCERPT(content));
    /* Only the reading is logged, so no state depends on the last bit of this. */
    const double confidence = exp(likelihood(choice));
    if (!(confidence >= least_confidence) && cJSON_HasObjectItem(*answer, KIND_ORDER))
        return REFUSE_ANSWER(error, "was not sure enough of its reading");
    return THORP_OK;
}

static thorp_status read_reply(int http_status, const char *text, const cJSON *reply,
                               double least_confidence, cJSON **answer, thorp_error *error)
{
    if (http_status == HTTP_UNAVAILABLE)
        return REFUSE_ANSWER(error, "is still loading; try again in a moment");
    if (http_status != HTTP_OK) {
        const char *reason = text_in(cJSON_GetObjectItem(reply, "error"), "message");
        return REFUSE_ANSWER(error, "failed with HTTP status %d: '%s'", http_status,
                             EXCERPT(reason[0] != '\0' ? reason : text));
    }
    const cJSON *choice = cJSON_GetArrayItem(cJSON_GetObjectItem(reply, "choices"), 0);
    if (choice == NULL)
        return REFUSE_ANSWER(error, "sent '%s', which is no chat completion; check its address",
                             EXCERPT(text));
    return read_choice(choice, least_confidence, answer, error);
}

thorp_status model_unwrap(int http_status, const char *reply, double least_confidence,
                          cJSON **answer, thorp_error *error)
{
    cJSON *root = NULL;
    TRY(parse(reply, &root, error));
    const thorp_status status =
        read_reply(http_status, reply, root, least_confidence, answer, error);
    cJSON_Delete(root);
    return status;
}
