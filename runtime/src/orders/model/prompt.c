/* The chat that a model is to go on with: instructions, the verbs, worked examples, and the order.
 */
#include "orders/model/model.h"

#include <stdlib.h>
#include <string.h>

const struct verb *model_verb(const struct lexicon *lexicon, const char *id)
{
    for (size_t i = 0; id != NULL && i < lexicon->verb_count; i++) {
        if (lexicon->verbs[i].phrase != NULL && strcmp(lexicon->verbs[i].id, id) == 0)
            return &lexicon->verbs[i];
    }
    return NULL;
}

static bool add_message(cJSON *messages, const char *role, const char *content)
{
    cJSON *message = cJSON_CreateObject();
    return cJSON_AddItemToArray(messages, message) && content != NULL &&
           cJSON_AddStringToObject(message, "role", role) != NULL &&
           cJSON_AddStringToObject(message, "content", content) != NULL;
}

/* "Dig out" tells a model nothing that "dig" has not. */
static bool adds_to(const char *phrase, const char *earlier)
{
    const size_t length = strlen(earlier);
    return !text_same_name(phrase, earlier) &&
           (strncmp(phrase, earlier, length) != 0 || phrase[length] != ' ');
}

static void describe_verb(struct text_buffer *out, const thorp_rules *rules, const char *id)
{
    const struct rules_file *words = rules_file(rules, "CommandWords");
    double left = rules_number(rules_file(rules, "LanguageModel"), 0, "Synonyms");
    const char *last = NULL;
    text_buffer_add(out, "\n");
    text_buffer_add(out, id);
    for (size_t row = 0; left > 0 && row < rules_rows(words); row++) {
        const char *phrase = rules_key(words, row);
        if (!text_same_name(rules_text(words, row, "Verb"), id) ||
            (last != NULL && !adds_to(phrase, last)))
            continue;
        text_buffer_add(out, last == NULL ? ": " : ", ");
        text_buffer_add(out, phrase);
        last = phrase;
        left--;
    }
}

static bool add_instructions(cJSON *messages, const struct lexicon *lexicon)
{
    struct text_buffer text = {0};
    text_buffer_add(&text,
                    rules_text(rules_file(lexicon->rules, "LanguageModel"), 0, "Instructions"));
    for (size_t i = 0; i < lexicon->verb_count; i++) {
        if (lexicon->verbs[i].phrase != NULL)
            describe_verb(&text, lexicon->rules, lexicon->verbs[i].id);
    }
    const bool added = !text.failed && add_message(messages, "system", text.bytes);
    free(text.bytes);
    return added;
}

static bool has_known_verbs(const struct lexicon *lexicon, const struct rules_file *examples,
                            size_t row)
{
    size_t count = 0;
    const struct rules_item *verbs = rules_list(examples, row, "Steps", &count);
    for (size_t i = 0; i < count; i++) {
        if (model_verb(lexicon, verbs[i].name) == NULL && strcmp(verbs[i].name, VERB_UNKNOWN) != 0)
            return false;
    }
    return true;
}

static bool fill_answer(cJSON *answer, const struct rules_file *examples, size_t row)
{
    const char *kind = rules_text(examples, row, "Kind");
    if (strcmp(kind, KIND_ORDER) != 0)
        return cJSON_AddTrueToObject(answer, kind) != NULL;
    cJSON *steps = cJSON_AddArrayToObject(answer, KIND_ORDER);
    bool added = steps != NULL;
    size_t count = 0;
    const struct rules_item *verbs = rules_list(examples, row, "Steps", &count);
    for (size_t i = 0; added && i < count; i++)
        added = cJSON_AddItemToArray(steps, cJSON_CreateStringReference(verbs[i].name));
    const char *who = rules_text(examples, row, "Who");
    return added && (who[0] == '\0' || cJSON_AddStringToObject(answer, "who", who) != NULL);
}

static bool add_example(cJSON *messages, const struct rules_file *examples, size_t row)
{
    cJSON *answer = cJSON_CreateObject();
    char *json = fill_answer(answer, examples, row) ? cJSON_PrintUnformatted(answer) : NULL;
    const bool added = add_message(messages, "user", rules_text(examples, row, "Text")) &&
                       add_message(messages, "assistant", json);
    cJSON_free(json);
    cJSON_Delete(answer);
    return added;
}

bool model_add_messages(cJSON *request, const struct lexicon *lexicon, const char *text)
{
    const struct rules_file *examples = rules_file(lexicon->rules, "ModelExamples");
    cJSON *messages = cJSON_AddArrayToObject(request, "messages");
    bool added = messages != NULL && add_instructions(messages, lexicon);
    for (size_t row = 0; added && row < rules_rows(examples); row++) {
        if (has_known_verbs(lexicon, examples, row))
            added = add_example(messages, examples, row);
    }
    return added && add_message(messages, "user", text);
}
