/* Naming extensions in the rules, and adding the rows of their jobs and verbs. */
#include "base/error.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/csv/sheet.h"
#include "rules/draft.h"
#include "rules/extensions.h"
#include "rules/keys.h"
#include "rules/parameter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_RADIUS = 3,
    LONGEST_PHRASE = 200,
    LINE_SIZE = 2 * LONGEST_PHRASE
};

struct row {
    thorp_rules *draft;
    const thorp_extension *extension;
    const char *file, *key;
    thorp_error *error;
};

bool rules_have_table(const thorp_rules *rules, const char *name)
{
    const size_t file = schema_find_file(rules->schema, name);
    return file != NOT_FOUND && schema_is_table(&rules->schema->files[file]) &&
           strcmp(rules->schema->files[file].info.name, name) == 0;
}

static bool exists(const struct row *row)
{
    return keys_find(rules_file(row->draft, row->file), row->key) >= 0;
}

/* `columns` and `cells` follow the key's, and need no quotes. */
static thorp_status put(const struct row *row, const char *columns, const char *cells)
{
    thorp_rules *draft = row->draft;
    const size_t file = schema_find_file(draft->schema, row->file);
    char place[LINE_SIZE];
    char text[LINE_SIZE];
    (void)snprintf(place, sizeof place, "the extension '%s', %s.csv", row->extension->name,
                   row->file);
    (void)snprintf(text, sizeof text, "%s,%s\n%s,%s\n", draft->schema->files[file].info.key,
                   columns, row->key, cells);
    TRY(draft_edit(draft, file, row->error));
    return sheet_apply(&(struct csv_text){place, text, strlen(text)}, draft->files[file], NULL,
                       &draft->warnings, row->error);
}

static thorp_status set(const struct row *row, const char *column, thorp_rules_value value)
{
    if (value.text == NULL && value.number == 0)
        return THORP_OK;
    char name[LINE_SIZE];
    (void)snprintf(name, sizeof name, "%s.%s.%s", row->file, row->key, column);
    const thorp_rules_type type = value.text != NULL ? THORP_RULES_TEXT : THORP_RULES_NUMBER;
    return parameter_set(row->draft, name, type, value, row->error);
}

static thorp_status add_phrases(struct row row, const char *phrases)
{
    const char *verb = row.key;
    char phrase[LONGEST_PHRASE + 1];
    row.file = "CommandWords";
    row.key = phrase;
    while (phrases != NULL && *phrases != '\0') {
        const size_t length = strcspn(phrases, ";");
        (void)snprintf(phrase, sizeof phrase, "%.*s", (int)length, phrases);
        if (length == 0 || length > LONGEST_PHRASE || strpbrk(phrase, "\",\t\r\n") != NULL)
            return FAIL(row.error, THORP_ERR_ARGUMENT,
                        "the extension '%s' gives %s the phrase '%s'; give a few plain words",
                        row.extension->name, verb, EXCERPT(phrase));
        char cells[LINE_SIZE / 4];
        (void)snprintf(cells, sizeof cells, "%s,", verb);
        TRY(put(&row, "Verb,Or", cells));
        phrases += length + (phrases[length] != '\0');
    }
    return THORP_OK;
}

static thorp_status add_job(struct row row, const thorp_own_job *job)
{
    const bool is_chore = job->work_type != NULL;
    const int32_t radius = is_chore && job->radius == 0 ? USUAL_RADIUS : job->radius;
    row.file = "Jobs";
    row.key = job->name;
    if (job->label == NULL || exists(&row))
        return THORP_OK;
    TRY(put(&row, "Effect", is_chore ? "Chore" : "None"));
    TRY(set(&row, "Label", (thorp_rules_value){.text = job->label}));
    TRY(set(&row, "WorkType", (thorp_rules_value){.text = job->work_type}));
    TRY(set(&row, "Gesture", (thorp_rules_value){.text = job->gesture}));
    TRY(set(&row, "WorkAmount", (thorp_rules_value){.number = job->seconds}));
    TRY(set(&row, "Radius", (thorp_rules_value){.number = radius}));
    row.file = "CommandVerbs";
    if (is_chore) {
        TRY(put(&row, "Takes,Deed", "Things,Chore"));
        TRY(set(&row, "Job", (thorp_rules_value){.text = job->name}));
    }
    return add_phrases(row, job->phrases);
}

static thorp_status add_verb(struct row row, const thorp_own_verb *verb)
{
    static const char *const cells[] = {
        [THORP_TAKES_NOTHING] = "Things,Call",  [THORP_TAKES_PLACE] = "Things,CallAt",
        [THORP_TAKES_AREA] = "Things,CallOver", [THORP_TAKES_PERSON] = "Things,CallOn",
        [THORP_TAKES_ITEMS] = "Things,CallFor",
    };
    row.file = "CommandVerbs";
    row.key = verb->name;
    if (exists(&row))
        return THORP_OK;
    TRY(put(&row, "Takes,Deed", cells[verb->takes]));
    return add_phrases(row, verb->phrases);
}

static thorp_status name_all(thorp_rules *draft, const thorp_extension *const *extensions,
                             size_t count, thorp_error *error)
{
    struct text_buffer names = {0};
    for (size_t i = 0; i < count; i++) {
        text_buffer_add(&names, i > 0 ? ";" : "");
        text_buffer_add(&names, extensions[i]->name);
        text_buffer_add(&names, ":");
        text_buffer_add(&names, extensions[i]->version);
    }
    const thorp_rules_value value = {.text = count > 0 ? names.bytes : ""};
    const thorp_status status = names.failed ? OUT_OF_MEMORY(error)
                                             : parameter_set(draft, "Simulation.Extensions",
                                                             THORP_RULES_TEXT, value, error);
    free(names.bytes);
    return status;
}

static thorp_status extend(thorp_rules *draft, const thorp_extension *const *extensions,
                           size_t count, thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const struct row row = {.draft = draft, .extension = extensions[i], .error = error};
        FOR_OWN (job, extensions[i]->jobs, name)
            TRY(add_job(row, job));
        FOR_OWN (verb, extensions[i]->verbs, name)
            TRY(add_verb(row, verb));
    }
    TRY(name_all(draft, extensions, count, error));
    return draft_finish(draft, error);
}

thorp_status rules_extend(const thorp_rules *rules, const thorp_extension *const *extensions,
                          size_t count, thorp_rules **out, thorp_error *error)
{
    thorp_rules *draft = NULL;
    TRY(draft_create(rules, &draft, error));
    const thorp_status status = extend(draft, extensions, count, error);
    if (status == THORP_OK)
        *out = draft;
    else
        rules_release(draft);
    return status;
}
