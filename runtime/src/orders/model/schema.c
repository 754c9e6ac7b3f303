/* The JSON schema of the answers that would suit one order. A server turns it into a grammar that
 * the model cannot leave. */
#include "orders/model/model.h"

#include <string.h>

/* llama-server silently ignores a schema that is not nested in "json_schema". */
static const char FORMAT[] =
    "{\"type\": \"json_schema\", \"json_schema\": {\"name\": \"order\", \"schema\": {\"anyOf\": ["
    " {\"type\": \"object\", \"additionalProperties\": false, \"required\": [\"order\"],"
    "  \"properties\": {\"order\": {\"type\": \"array\", \"items\": {\"enum\": []}},"
    "                   \"who\": {\"enum\": []}}},"
    " {\"const\": {\"question\": true}},"
    " {\"const\": {\"remark\": true}}]}}}";

static cJSON *member(const cJSON *object, const char *key, const char *inner_key)
{
    return cJSON_GetObjectItem(cJSON_GetObjectItem(object, key), inner_key);
}

static bool offer(cJSON *choices, const char *text)
{
    for (const cJSON *choice = choices->child; choice != NULL; choice = choice->next) {
        if (strcmp(choice->valuestring, text) == 0)
            return true;
    }
    return cJSON_AddItemToArray(choices, cJSON_CreateString(text));
}

/* The model is asked only about names that may or may not be of those who are to do it. */
static bool offer_people(cJSON *order, const struct sketch *sketch)
{
    cJSON *properties = cJSON_GetObjectItem(order, "properties");
    cJSON *choices = member(properties, "who", "enum");
    bool added = true;
    for (size_t i = 0; added && sketch->addressee == NULL && i < sketch->piece_count; i++) {
        const struct piece *piece = &sketch->pieces[i];
        if (piece->kind == PIECE_PEOPLE)
            added = offer(choices, SKETCHED(sketch, piece->start, piece->end));
    }
    if (choices->child != NULL)
        return added && offer(choices, "") && offer(cJSON_GetObjectItem(order, "required"), "who");
    cJSON_DeleteItemFromObject(properties, "who");
    return added;
}

static bool offer_verbs(cJSON *choices, const struct lexicon *lexicon)
{
    bool added = offer(choices, VERB_UNKNOWN);
    for (size_t i = 0; added && i < lexicon->verb_count; i++) {
        if (lexicon->verbs[i].phrase != NULL)
            added = offer(choices, lexicon->verbs[i].id);
    }
    return added;
}

bool model_add_schema(cJSON *request, const struct sketch *sketch)
{
    cJSON *format = cJSON_Parse(FORMAT);
    if (!cJSON_AddItemToObjectCS(request, "response_format", format)) {
        cJSON_Delete(format);
        return false;
    }
    const cJSON *kinds = cJSON_GetObjectItem(member(format, "json_schema", "schema"), "anyOf");
    cJSON *steps = member(kinds->child, "properties", KIND_ORDER);
    return offer_people(kinds->child, sketch) &&
           offer_verbs(member(steps, "items", "enum"), sketch->command.lexicon) &&
           cJSON_AddNumberToObject(steps, "minItems", (double)sketch->joined.count) != NULL &&
           cJSON_AddNumberToObject(steps, "maxItems", (double)sketch->paused.count) != NULL;
}
