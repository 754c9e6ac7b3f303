/* What can be wrong with the description of an extension. */
#include "base/error.h"
#include "base/text.h"
#include "rules/extensions.h"

#include <string.h>

#define SMALL "abcdefghijklmnopqrstuvwxyz0123456789_"
#define WORD SMALL "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

#define FAULT(format, ...) \
    FAIL(error, THORP_ERR_ARGUMENT, "the extension '%s' " format, extension->name, __VA_ARGS__)

enum {
    LONGEST_NAME = 64,
    MOST_FIXED_ROWS = 1 << 26
};

static bool is_spelled_with(const char *text, const char *letters)
{
    const size_t length = text != NULL ? strspn(text, letters) : 0;
    return length > 0 && length <= LONGEST_NAME && text[length] == '\0';
}

static bool is_text(const char *text)
{
    return text == NULL || text_is_utf8(text, strlen(text));
}

static thorp_status check_name(const thorp_extension *extension, const char *noun, const char *name,
                               const char *letters, thorp_error *error)
{
    if (is_spelled_with(name, letters))
        return THORP_OK;
    return FAULT("has %s called '%s'; use up to %d letters, digits and _", noun, EXCERPT(name),
                 LONGEST_NAME);
}

static thorp_status check_columns(const thorp_extension *extension, const thorp_own_table *table,
                                  thorp_error *error)
{
    if (table->columns == NULL || table->columns->name == NULL)
        return FAULT("gives the table '%s' no columns; give it one", table->name);
    FOR_OWN (column, table->columns, name) {
        TRY(check_name(extension, "a column", column->name, WORD, error));
        if (column->type < THORP_INT32 || column->type > THORP_UINT8)
            return FAULT("gives %s.%s no type; give a thorp_type", table->name, column->name);
        FOR_OWN (later, column + 1, name) {
            if (strcmp(later->name, column->name) == 0)
                return FAULT("has %s.%s twice; keep one", table->name, column->name);
        }
    }
    return THORP_OK;
}

static thorp_status check_table(const thorp_extension *extension, const thorp_own_table *table,
                                thorp_error *error)
{
    const size_t prefix = strlen(extension->name);
    if (strncmp(table->name, extension->name, prefix) != 0 || table->name[prefix] != '.')
        return FAULT("has a table called '%s'; start its name with '%s.'", EXCERPT(table->name),
                     extension->name);
    TRY(check_name(extension, "a table", table->name + prefix + 1, WORD, error));
    if (table->rows > (table->per_person ? 0 : MOST_FIXED_ROWS))
        return FAULT("gives the table '%s' %zu rows; give at most %d, and none if it is per person",
                     table->name, table->rows, MOST_FIXED_ROWS);
    FOR_OWN (later, table + 1, name) {
        if (strcmp(later->name, table->name) == 0)
            return FAULT("has the table '%s' twice; keep one", table->name);
    }
    return check_columns(extension, table, error);
}

static bool has_sound_range(const thorp_own_parameter *parameter)
{
    const double low = parameter->low, high = parameter->high;
    if (parameter->type == THORP_ARGUMENT_PLACE && (low != 0 || high != 0))
        return low >= 2 && low <= high && high <= 3;
    return low <= high;
}

static thorp_status check_action(const thorp_extension *extension, const thorp_own_action *action,
                                 thorp_error *error)
{
    TRY(check_name(extension, "an action", action->name, WORD ".", error));
    if (action->handler == NULL || !is_text(action->description))
        return FAULT("lacks a handler or a UTF-8 description for %s; give them", action->name);
    FOR_OWN (parameter, action->parameters, name) {
        TRY(check_name(extension, "a parameter", parameter->name, WORD, error));
        if (action->replaces || parameter - action->parameters == THORP_MAX_PARAMETERS)
            return FAULT("gives %s too many parameters; give at most %d, and none if it replaces "
                         "an action",
                         action->name, THORP_MAX_PARAMETERS);
        if (parameter->type < THORP_ARGUMENT_PERSON || parameter->type > THORP_ARGUMENT_KEY ||
            (parameter->type == THORP_ARGUMENT_KEY) != (parameter->file != NULL) ||
            !has_sound_range(parameter) || !is_text(parameter->description))
            return FAULT("describes %s of %s wrongly; give a type, a range that is not empty, and "
                         "a file just if it is a key",
                         parameter->name, action->name);
    }
    return THORP_OK;
}

static thorp_status check_job(const thorp_extension *extension, const thorp_own_job *job,
                              thorp_error *error)
{
    TRY(check_name(extension, "a job", job->name, WORD, error));
    if (job->effect == NULL)
        return FAULT("gives the job %s no effect; give a function", job->name);
    const bool describes_row =
        job->work_type || job->seconds != 0 || job->radius != 0 || job->gesture || job->phrases;
    if (job->label == NULL && describes_row)
        return FAULT("describes the job %s, but gives it no label; give one if the job is new, or "
                     "else only its name",
                     job->name);
    return THORP_OK;
}

static thorp_status check_functions(const thorp_extension *extension, thorp_error *error)
{
    FOR_OWN (verb, extension->verbs, name) {
        TRY(check_name(extension, "a verb", verb->name, WORD, error));
        if (verb->handler == NULL || verb->takes > THORP_TAKES_ITEMS)
            return FAULT("gives the verb %s no handler or no thorp_verb_object; give both",
                         verb->name);
    }
    FOR_OWN (listener, extension->listeners, event) {
        const bool may_wait = strcmp(listener->event, "tick") == 0;
        if (listener->hear == NULL || listener->period < 0 || (listener->period > 0 && !may_wait))
            return FAULT("listens wrongly to '%s'; give a function, and a period only for 'tick'",
                         EXCERPT(listener->event));
    }
    FOR_OWN (stage, extension->stages, run) {
        if (stage->point < THORP_AFTER_RELIEF || stage->point > THORP_AFTER_ALL)
            return FAULT("has a stage at the point %d; give a thorp_stage_point", stage->point);
    }
    return THORP_OK;
}

static thorp_status check_one(const thorp_extension *extension, thorp_error *error)
{
    if (extension == NULL || extension->size != sizeof *extension)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "an extension is NULL or of the wrong size; set its size to "
                    "sizeof(thorp_extension), %zu",
                    sizeof *extension);
    if (!is_spelled_with(extension->name, SMALL))
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "an extension is called '%s'; use up to %d small letters, digits and _",
                    EXCERPT(extension->name ? extension->name : ""), LONGEST_NAME);
    if (!is_spelled_with(extension->version, WORD ".+-"))
        return FAULT("has the version '%s'; use up to %d letters, digits and . _ + -",
                     EXCERPT(extension->version ? extension->version : ""), LONGEST_NAME);
    FOR_OWN (table, extension->tables, name)
        TRY(check_table(extension, table, error));
    FOR_OWN (action, extension->actions, name)
        TRY(check_action(extension, action, error));
    FOR_OWN (job, extension->jobs, name)
        TRY(check_job(extension, job, error));
    return check_functions(extension, error);
}

thorp_status extensions_check(const thorp_extension *const *extensions, size_t count,
                              thorp_error *error)
{
    if (count > THORP_MAX_EXTENSIONS)
        return FAIL(error, THORP_ERR_LIMIT, "there are %zu extensions; the limit is %d", count,
                    THORP_MAX_EXTENSIONS);
    for (size_t i = 0; i < count; i++) {
        TRY(check_one(extensions != NULL ? extensions[i] : NULL, error));
        const thorp_extension *extension = extensions[i];
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (strcmp(extensions[earlier]->name, extension->name) == 0)
                return FAULT("is given %s; keep one", "twice");
        }
    }
    return THORP_OK;
}
