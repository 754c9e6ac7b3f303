/* Reads the schemas that are compiled into the library. */
#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "rules/csv/reader.h"
#include "rules/schema.h"
#include "rules/value.h"

#include <math.h>
#include <string.h>

#define FILE_TYPE "file:"

enum {
    EVERY_READER = 2 * THORP_READER_VIEWER - 1
};

enum field {
    NAME,
    TYPE,
    UNIT,
    MINIMUM,
    MAXIMUM,
    DEFAULT,
    AT_LEAST,
    LIVE,
    DESCRIPTION,
    READ_BY, /* may be left out */
    FIELD_COUNT
};

/* One row of a schema, whose fields belong to `texts`. */
struct declaration {
    const char *fields[FIELD_COUNT];
    struct place place;
    struct text_arena *texts;
};

static thorp_status read_type(const struct declaration *row, struct column_schema *column,
                              thorp_error *error)
{
    static const struct {
        const char *name;
        thorp_rules_type type;
        enum item_form items;
    } types[] = {
        {"number", THORP_RULES_NUMBER, 0},
        {"integer", THORP_RULES_INTEGER, 0},
        {"flag", THORP_RULES_FLAG, 0},
        {"text", THORP_RULES_TEXT, 0},
        {"pool", THORP_RULES_TEXT, 0},
        {"mesh", THORP_RULES_TEXT, 0},
        {"choice:", THORP_RULES_CHOICE, 0},
        {"ref:", THORP_RULES_REFERENCE, 0},
        {"colour", THORP_RULES_COLOUR, 0},
        {"list", THORP_RULES_LIST, ITEMS_NAMES},
        {"list:", THORP_RULES_LIST, ITEMS_NAMES},
        {"odds:", THORP_RULES_LIST, ITEMS_ODDS},
        {"pairs:", THORP_RULES_LIST, ITEMS_PAIRS},
        {"values:", THORP_RULES_LIST, ITEMS_VALUES},
    };
    const char *type = row->fields[TYPE];
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const size_t length = strlen(types[i].name);
        if (strncmp(type, types[i].name, length) != 0)
            continue;
        const bool takes_options = type[length - 1] == ':';
        if (takes_options != (type[length] != '\0'))
            continue;
        column->info.type = types[i].type;
        column->info.options = type + length;
        column->items = types[i].items;
        column->is_pool = strcmp(type, "pool") == 0;
        column->is_mesh = strcmp(type, "mesh") == 0;
        return THORP_OK;
    }
    return REFUSE(error, &row->place, "the schema has the unknown type \"%s\"", type);
}

static thorp_status read_range(const struct declaration *row, double *minimum, double *maximum,
                               thorp_error *error)
{
    const char *low = row->fields[MINIMUM];
    const char *high = row->fields[MAXIMUM];
    if ((low[0] != '\0' && !text_to_number(low, minimum)) ||
        (high[0] != '\0' && !text_to_number(high, maximum)) || *minimum > *maximum)
        return REFUSE(error, &row->place, "the schema's %s to %s is not a range", low, high);
    return THORP_OK;
}

static thorp_status split_choices(const struct declaration *row, struct column_schema *column,
                                  thorp_error *error)
{
    char *words = text_arena_copy(row->texts, column->info.options);
    if (words == NULL)
        return OUT_OF_MEMORY(error);
    column->choices = words;
    while (strsep(&words, "|") != NULL)
        column->choice_count++;
    return THORP_OK;
}

static thorp_status read_default(const struct declaration *row, struct column_schema *column,
                                 thorp_error *error)
{
    const char *text = row->fields[DEFAULT];
    column->has_default = text[0] != '\0' || column_may_be_empty(column);
    if (!column->has_default)
        return THORP_OK;
    struct number_style style;
    number_style_start(&style, ',');
    return value_from_cell(column, text, &style, row->texts, &row->place, &column->default_value,
                           error);
}

/* Turns "society|colony" into thorp_reader flags. */
static thorp_status read_readers(const struct declaration *row, const char *text, uint32_t *flags,
                                 thorp_error *error)
{
    static const char *const names[] = {"society", "colony", "world", "planet", "viewer"};
    char *words = text_arena_copy(row->texts, text);
    if (words == NULL)
        return OUT_OF_MEMORY(error);
    *flags = 0;
    while (words != NULL) {
        const char *word = strsep(&words, "|");
        size_t bit = 0;
        while (bit < COUNT_OF(names) && strcmp(word, names[bit]) != 0)
            bit++;
        if (bit == COUNT_OF(names))
            return REFUSE(error, &row->place,
                          "ReadBy takes society, colony, world, planet or viewer, not \"%s\"; "
                          "quote a description that has a comma",
                          word);
        *flags |= 1U << bit;
    }
    return THORP_OK;
}

static thorp_status declare_column(const struct declaration *row, struct file_schema *file,
                                   thorp_error *error)
{
    struct column_schema *column = &file->columns[file->info.column_count];
    column->info = (thorp_rules_column_info){
        .name = row->fields[NAME],
        .unit = row->fields[UNIT],
        .minimum = -INFINITY,
        .maximum = INFINITY,
        .read_by = file->usual_readers,
        .description = row->fields[DESCRIPTION],
    };
    column->at_least_name = row->fields[AT_LEAST];
    if (strchr(column->info.name, '.') != NULL ||
        schema_find_column(file, column->info.name) != NOT_FOUND)
        return REFUSE(error, &row->place, "a name in a schema must be unique and have no dot");
    TRY(read_type(row, column, error));
    TRY(read_range(row, &column->info.minimum, &column->info.maximum, error));
    TRY(flag_from_text(row->fields[LIVE], &row->place, &column->info.live, error));
    const bool lists_words = strchr(column->info.options, '|') != NULL;
    if (column->info.type == THORP_RULES_CHOICE || lists_words)
        TRY(split_choices(row, column, error));
    TRY(read_default(row, column, error));
    if (row->fields[READ_BY][0] != '\0')
        TRY(read_readers(row, row->fields[READ_BY], &column->info.read_by, error));
    file->info.read_by |= column->info.read_by;
    if (!text_map_add(&file->by_name, column->info.name, file->info.column_count))
        return OUT_OF_MEMORY(error);
    file->info.column_count++;
    return THORP_OK;
}

static thorp_status declare_key(const struct declaration *row, struct file_schema *file,
                                thorp_error *error)
{
    double fewest = 0;
    double most = INT32_MAX;
    TRY(read_range(row, &fewest, &most, error));
    file->info.key = row->fields[NAME];
    file->fewest_rows = (size_t)fewest;
    file->most_rows = (size_t)most;
    return THORP_OK;
}

static thorp_status declare_file(const struct declaration *row, struct file_schema *file,
                                 thorp_error *error)
{
    file->info.description = row->fields[DESCRIPTION];
    return read_readers(row, row->fields[TYPE] + strlen(FILE_TYPE), &file->usual_readers, error);
}

static thorp_status declare(const struct csv_reader *reader, struct text_arena *texts,
                            struct file_schema *file, thorp_error *error)
{
    struct declaration row = {.place = *PLACE_LINE(file->info.name, reader->line), .texts = texts};
    if (reader->cell_count < READ_BY || reader->cell_count > FIELD_COUNT)
        return REFUSE(error, &row.place, "a row of a schema needs %d cells, or %d with ReadBy",
                      READ_BY, FIELD_COUNT);
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        row.fields[field] = text_arena_copy(texts, csv_reader_cell(reader, field));
        if (row.fields[field] == NULL)
            return OUT_OF_MEMORY(error);
    }
    if (strcmp(row.fields[TYPE], "key") == 0)
        return declare_key(&row, file, error);
    if (strncmp(row.fields[TYPE], FILE_TYPE, strlen(FILE_TYPE)) == 0)
        return declare_file(&row, file, error);
    return declare_column(&row, file, error);
}

static thorp_status declare_all(struct csv_reader *reader, struct text_arena *texts,
                                struct file_schema *file, thorp_error *error)
{
    TRY(csv_reader_next(reader, error)); /* the header */
    TRY(csv_reader_next(reader, error));
    while (reader->cell_count > 0) {
        TRY(declare(reader, texts, file, error));
        TRY(csv_reader_next(reader, error));
    }
    if (file->info.column_count == 0)
        return REFUSE(error, PLACE(file->info.name), "the schema declares no values");
    return THORP_OK;
}

static thorp_status read_file(const struct embedded_file *embedded, struct text_arena *texts,
                              struct file_schema *file, thorp_error *error)
{
    const struct csv_text text = {embedded->name, embedded->schema, strlen(embedded->schema)};
    *file = (struct file_schema){.info = {.name = embedded->name, .description = ""},
                                 .usual_readers = EVERY_READER,
                                 .fewest_rows = 1,
                                 .most_rows = 1};
    file->columns = calloc(text_line_at(text.bytes, text.length), sizeof *file->columns);
    if (file->columns == NULL)
        return OUT_OF_MEMORY(error);
    struct csv_reader reader;
    csv_reader_open(&reader, &text, ',');
    const thorp_status status = declare_all(&reader, texts, file, error);
    csv_reader_close(&reader);
    return status;
}

static thorp_status link_column(const struct schema *schema, const struct file_schema *file,
                                struct column_schema *column, thorp_error *error)
{
    const struct place place = {.source = file->info.name, .key = column->info.name};
    const thorp_rules_type type = column->info.type;
    if (type == THORP_RULES_REFERENCE || type == THORP_RULES_COLOUR || type == THORP_RULES_LIST ||
        column->is_mesh)
        column->is_checked_last = true;
    column->target = NOT_FOUND;
    if (column->info.options[0] != '\0' && column->choice_count == 0) {
        column->target = schema_find_file(schema, column->info.options);
        if (column->target == NOT_FOUND || !schema_is_table(&schema->files[column->target]))
            return REFUSE(error, &place, "the schema refers to %s, which is not a table",
                          column->info.options);
    }
    column->at_least = schema_find_column(file, column->at_least_name);
    if (column->at_least != NOT_FOUND) {
        column->is_checked_last = true;
        file->columns[column->at_least].is_checked_last = true;
    } else if (column->at_least_name[0] != '\0') {
        return REFUSE(error, &place, "the schema's AtLeast names the unknown \"%s\"",
                      column->at_least_name);
    }
    return THORP_OK;
}

static thorp_status read_files(const struct embedded_file *embedded, struct schema *schema,
                               thorp_error *error)
{
    for (size_t i = 0; i < schema->file_count; i++) {
        TRY(read_file(&embedded[i], &schema->texts, &schema->files[i], error));
        if (!text_map_add(&schema->by_name, embedded[i].name, i))
            return OUT_OF_MEMORY(error);
    }
    for (size_t i = 0; i < schema->file_count; i++) {
        const struct file_schema *file = &schema->files[i];
        for (size_t column = 0; column < file->info.column_count; column++)
            TRY(link_column(schema, file, &file->columns[column], error));
    }
    return THORP_OK;
}

thorp_status schema_read(const struct embedded_file *files, size_t count, struct schema **out,
                         thorp_error *error)
{
    struct schema *schema = calloc(1, sizeof *schema + count * sizeof schema->files[0]);
    if (schema == NULL)
        return OUT_OF_MEMORY(error);
    schema->file_count = count;
    const thorp_status status = read_files(files, schema, error);
    if (status == THORP_OK)
        *out = schema;
    else
        schema_free(schema);
    return status;
}
