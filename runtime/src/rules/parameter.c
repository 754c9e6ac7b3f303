#include "rules/parameter.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/draft.h"
#include "rules/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct name_parts {
    const char *file;
    const char *row; /* all between the first dot and the last, so a key may hold dots; or NULL */
    const char *column;
};

/* Cuts `name` in place. Without a dot, it is both the file and the column. */
static struct name_parts split(char *name)
{
    char *first = strchr(name, '.');
    char *last = strrchr(name, '.');
    if (first == NULL || last == NULL)
        return (struct name_parts){name, NULL, name};
    *first = '\0';
    *last = '\0';
    return (struct name_parts){name, first != last ? first + 1 : NULL, last + 1};
}

/* False if the file has no parameters. */
static bool nearest_in_file(const struct rules_file *file, const struct name_parts *parts,
                            char out[PLACE_TEXT_SIZE])
{
    const char *key = file_nearest_key(file, parts->row != NULL ? parts->row : parts->column);
    size_t row = NOT_FOUND;
    if (key == NULL || file_find_row(file, key, &row, NULL) != THORP_OK)
        return false;
    const char *column = schema_nearest_column(file->schema, parts->column);
    file_parameter_name(file, row, schema_find_column(file->schema, column), out);
    return true;
}

static thorp_status refuse_unknown(const thorp_rules *rules, const char *name,
                                   const struct name_parts *parts, thorp_error *error)
{
    const size_t named_file = schema_find_file(rules->schema, parts->file);
    struct nearest_name nearest = {.wanted = name};
    char best[PLACE_TEXT_SIZE];
    char candidate[PLACE_TEXT_SIZE];
    for (size_t file = 0; file < rules->schema->file_count; file++) {
        const bool is_considered = named_file == NOT_FOUND || file == named_file;
        if (!is_considered || !nearest_in_file(rules->files[file], parts, candidate))
            continue;
        /* A bare name is compared with last parts, or else short file names would win. */
        const char *offered = strchr(name, '.') != NULL ? candidate : strrchr(candidate, '.') + 1;
        nearest_name_offer(&nearest, offered);
        if (nearest.best == offered)
            nearest.best = memcpy(best, candidate, sizeof best);
    }
    if (nearest.best == NULL)
        return FAIL(error, THORP_ERR_RULES,
                    "there is no parameter \"%s\", as its table has no rows; add one in a mod",
                    EXCERPT(name));
    return FAIL(error, THORP_ERR_RULES, "there is no parameter \"%s\"; did you mean %s?",
                EXCERPT(name), nearest.best);
}

static thorp_status locate(const thorp_rules *rules, const char *name,
                           const struct name_parts *parts, thorp_rules_address *out,
                           thorp_error *error)
{
    thorp_rules_address found = {.file = schema_find_file(rules->schema, parts->file)};
    if (found.file == NOT_FOUND)
        return refuse_unknown(rules, name, parts, error);
    const struct rules_file *file = rules->files[found.file];
    found.column = schema_find_column(file->schema, parts->column);
    if (parts->row != NULL)
        TRY(file_find_row(file, parts->row, &found.row, error));
    const bool has_its_parts = schema_is_table(file->schema) == (parts->row != NULL);
    if (!has_its_parts || found.row == NOT_FOUND || found.column == NOT_FOUND)
        return refuse_unknown(rules, name, parts, error);
    *out = found;
    return THORP_OK;
}

static thorp_status check_utf8(const char *text, thorp_error *error)
{
    if (text_is_utf8(text, strlen(text)))
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES, "\"%s\" is not valid text; give it as UTF-8",
                EXCERPT(text));
}

thorp_status parameter_find(const thorp_rules *rules, const char *name, thorp_rules_address *out,
                            thorp_error *error)
{
    TRY(check_utf8(name, error));
    char *copy = strdup(name);
    if (copy == NULL)
        return OUT_OF_MEMORY(error);
    const struct name_parts parts = split(copy);
    const thorp_status status = locate(rules, name, &parts, out, error);
    free(copy);
    return status;
}

static const char *describe_type(const struct column_schema *column)
{
    if (column_has_text(column))
        return "text";
    return column->info.type == THORP_RULES_FLAG ? "true or false" : "a number";
}

static thorp_status check_type(const struct column_schema *column, thorp_rules_type type,
                               thorp_rules_value given, const struct place *place,
                               thorp_error *error)
{
    const char *wanted = describe_type(column);
    if (type == THORP_RULES_TEXT && !column_has_text(column))
        return REFUSE(error, place, "\"%s\" is text; give %s, without quotes", EXCERPT(given.text),
                      wanted);
    if (type == THORP_RULES_FLAG && column->info.type != THORP_RULES_FLAG)
        return REFUSE(error, place, "%s is a flag; give %s", given.number != 0 ? "true" : "false",
                      wanted);
    if (type == THORP_RULES_NUMBER && column_has_text(column))
        return REFUSE(error, place, "%s is a number; give %s", NUMBER_TEXT(given.number), wanted);
    return type == THORP_RULES_TEXT ? check_utf8(given.text, error) : THORP_OK;
}

thorp_status parameter_set(thorp_rules *draft, const char *name, thorp_rules_type type,
                           thorp_rules_value given, thorp_error *error)
{
    thorp_rules_address at = {0};
    TRY(parameter_find(draft, name, &at, error));
    TRY(draft_edit(draft, at.file, error));
    struct rules_file *file = draft->files[at.file];
    const struct column_schema *column = &file->schema->columns[at.column];
    char known_name[PLACE_TEXT_SIZE];
    const struct place place = {.source = file_parameter_name(file, at.row, at.column, known_name)};
    TRY(check_type(column, type, given, &place, error));
    thorp_rules_value value = {0};
    if (type == THORP_RULES_TEXT)
        TRY(value_from_text(column, given.text, &file->texts, &place, &value, error));
    else
        TRY(value_from_number(column, given.number, &place, &value, error));
    return file_set(file, at.row, at.column, value, NULL, error);
}

const thorp_rules_value *parameter_default(const thorp_rules *rules, thorp_rules_address address)
{
    const struct rules_file *base = rules_base(rules)->files[address.file];
    const char *key = rules->files[address.file]->keys[address.row];
    size_t row = NOT_FOUND;
    if (file_find_row(base, key, &row, NULL) != THORP_OK)
        return NULL;
    if (row != NOT_FOUND)
        return &file_cell(base, row, address.column)->value;
    const struct column_schema *column = &base->schema->columns[address.column];
    return column->has_default ? &column->default_value : NULL;
}
