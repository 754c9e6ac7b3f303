#include "rules/csv/header.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

#define SEPARATORS ",;\t"

enum {
    ROWS_SEARCHED = 100,
    LONGEST_NAME = 256
};

struct search {
    const struct csv_text *text;
    const struct header_judge *judge;
    struct header *best;
    size_t best_score;
};

const char *header_key_name(const struct file_schema *schema)
{
    return schema_is_table(schema) ? schema->info.key : "Key";
}

const struct column_schema *header_column(const struct header *header,
                                          const struct file_schema *schema, size_t at)
{
    const bool is_column = at < header->width && header->roles[at] < schema->info.column_count;
    return is_column ? &schema->columns[header->roles[at]] : NULL;
}

static size_t role_of(const struct file_schema *schema, const char *name)
{
    if (name[0] == '\0')
        return ROLE_UNNAMED;
    if (strnlen(name, LONGEST_NAME) == LONGEST_NAME)
        return ROLE_UNKNOWN;
    if (text_same_name(name, header_key_name(schema)))
        return ROLE_KEY;
    if (schema_is_table(schema))
        return schema_find_column(schema, name);
    return text_same_name(name, "Value") ? ROLE_VALUE : ROLE_UNKNOWN;
}

static bool is_known(size_t role)
{
    return role != ROLE_UNKNOWN && role != ROLE_UNNAMED;
}

/* How many known columns the row names; 0 if it lacks one that every header needs. */
static size_t score_row(const struct csv_reader *reader, const void *context)
{
    const struct file_schema *schema = context;
    size_t known = 0;
    bool has_key = false;
    bool has_values = schema_is_table(schema);
    for (size_t at = 0; at < reader->cell_count; at++) {
        const size_t role = role_of(schema, csv_reader_cell(reader, at));
        known += is_known(role);
        has_key |= role == ROLE_KEY;
        has_values |= role == ROLE_VALUE;
    }
    return has_key && has_values ? known : 0;
}

static thorp_status search_with(struct search *search, char separator, thorp_error *error)
{
    struct csv_reader reader;
    csv_reader_open(&reader, search->text, separator);
    thorp_status status = THORP_OK;
    for (int row = 0; row < ROWS_SEARCHED && search->best_score < search->judge->best; row++) {
        status = csv_reader_next(&reader, error);
        if (status != THORP_OK || reader.cell_count == 0)
            break;
        const size_t score = search->judge->score(&reader, search->judge->context);
        if (score > search->best_score) {
            search->best_score = score;
            search->best->separator = separator;
            search->best->line = reader.line;
        }
    }
    csv_reader_close(&reader);
    return status;
}

static thorp_status refuse_headless(const struct csv_text *text, const struct file_schema *schema,
                                    thorp_error *error)
{
    const struct place *place = PLACE(text->source);
    const char *trouble = text->length == 0 ? "the file is empty" : "found no header";
    if (!schema_is_table(schema))
        return REFUSE(error, place, "%s; start it with the row Key,Value", trouble);
    return REFUSE(error, place,
                  "%s; start it with a row that names the key column %s and any others, such as "
                  "%s,%s, separated by commas, semicolons or tabs",
                  trouble, schema->info.key, schema->info.key, schema->columns[0].info.name);
}

thorp_status header_search(const struct csv_text *text, const struct header_judge *judge,
                           struct header *header, thorp_error *error)
{
    struct search search = {.text = text, .judge = judge, .best = header};
    /* Quotes look wrong under the wrong separator, so they are blamed only if none reads them. */
    thorp_error unreadable = {0};
    bool is_readable = false;
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        const thorp_status status = search_with(&search, *separator, &unreadable);
        if (status == THORP_ERR_MEMORY)
            return OUT_OF_MEMORY(error);
        is_readable |= status == THORP_OK;
    }
    if (search.best_score > 0 || is_readable)
        return THORP_OK;
    return FAIL(error, unreadable.status, "%s", unreadable.message);
}

static thorp_status warn_unknown(const struct file_schema *schema, const char *name,
                                 const struct place *place, struct warnings *warnings,
                                 thorp_error *error)
{
    return warnings_add(
        warnings, error, place, "the unknown column \"%s\" is ignored; the nearest known one is %s",
        EXCERPT(name), schema_is_table(schema) ? schema_nearest_column(schema, name) : "Value");
}

static thorp_status assign_roles(struct csv_reader *reader, const struct file_schema *schema,
                                 struct warnings *warnings, struct header *header,
                                 thorp_error *error)
{
    do
        TRY(csv_reader_next(reader, error));
    while (reader->line < header->line);
    header->width = reader->cell_count;
    header->roles = calloc(header->width, sizeof *header->roles);
    if (header->roles == NULL)
        return OUT_OF_MEMORY(error);
    const struct place *place = PLACE_LINE(reader->text.source, reader->line);
    for (size_t at = 0; at < header->width; at++) {
        const char *name = csv_reader_cell(reader, at);
        const size_t role = header->roles[at] = role_of(schema, name);
        for (size_t earlier = 0; is_known(role) && earlier < at; earlier++)
            if (header->roles[earlier] == role)
                return REFUSE(error, place, "the column %s appears twice; keep one of them", name);
        if (role == ROLE_KEY)
            header->key_at = at;
        else if (role == ROLE_VALUE)
            header->value_at = at;
        else if (role == ROLE_UNKNOWN)
            TRY(warn_unknown(schema, name, place, warnings, error));
    }
    return THORP_OK;
}

thorp_status header_find(const struct csv_text *text, const struct file_schema *schema,
                         struct warnings *warnings, struct header *header, thorp_error *error)
{
    const size_t every_column = 1 + (schema_is_table(schema) ? schema->info.column_count : 1);
    const struct header_judge judge = {score_row, schema, every_column};
    TRY(header_search(text, &judge, header, error));
    if (header->line == 0)
        return refuse_headless(text, schema, error);
    struct csv_reader reader;
    csv_reader_open(&reader, text, header->separator);
    const thorp_status status = assign_roles(&reader, schema, warnings, header, error);
    csv_reader_close(&reader);
    return status;
}

void header_free(struct header *header)
{
    free(header->roles);
}
