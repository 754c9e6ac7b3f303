#include "rules/csv/writer.h"

#include "rules/file.h"

#include <stdlib.h>
#include <string.h>

/* Text that only looks guarded is guarded too, so that it keeps its own apostrophes. */
static bool needs_guard(const char *text)
{
    const char first = text[strspn(text, "'")];
    return first != '\0' && strchr("=+-@", first) != NULL;
}

const char *csv_without_formula_guard(const char *cell)
{
    return cell[0] == '\'' && needs_guard(cell) ? cell + 1 : cell;
}

void csv_add_text(struct text_buffer *out, const char *text)
{
    const char *quote = strpbrk(text, "\",;\t\r\n") != NULL ? "\"" : "";
    if (*quote == '\0' && !needs_guard(text)) {
        text_buffer_add(out, text);
        return;
    }
    text_buffer_add(out, quote);
    text_buffer_add(out, needs_guard(text) ? "'" : "");
    for (; *text != '\0'; text++)
        text_buffer_add_bytes(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    text_buffer_add(out, quote);
}

const char *csv_cell_text(const struct column_schema *column, const thorp_rules_value *value,
                          char out[NUMBER_TEXT_SIZE])
{
    if (column->info.type == THORP_RULES_FLAG)
        return value->number != 0 ? "TRUE" : "FALSE";
    return value->text != NULL ? value->text : text_from_number(value->number, out);
}

static void write_value(struct text_buffer *out, const struct rules_file *file, size_t row,
                        size_t column)
{
    const thorp_rules_value *value = &file_cell(file, row, column)->value;
    text_buffer_add(out, ",");
    if (value->text != NULL)
        csv_add_text(out, value->text);
    else
        text_buffer_add(out, CSV_CELL_TEXT(&file->schema->columns[column], value));
}

static void write_keys_and_values(struct text_buffer *out, const struct rules_file *file)
{
    text_buffer_add(out, "Key,Value\n");
    for (size_t column = 0; column < file->schema->info.column_count; column++) {
        csv_add_text(out, file->schema->columns[column].info.name);
        write_value(out, file, 0, column);
        text_buffer_add(out, "\n");
    }
}

static void write_table(struct text_buffer *out, const struct rules_file *file)
{
    const struct file_schema *schema = file->schema;
    csv_add_text(out, schema->info.key);
    for (size_t column = 0; column < schema->info.column_count; column++) {
        text_buffer_add(out, ",");
        csv_add_text(out, schema->columns[column].info.name);
    }
    text_buffer_add(out, "\n");
    for (size_t row = 0; row < file->row_count; row++) {
        csv_add_text(out, file->keys[row]);
        for (size_t column = 0; column < schema->info.column_count; column++)
            write_value(out, file, row, column);
        text_buffer_add(out, "\n");
    }
}

char *csv_from_file(const struct rules_file *file)
{
    struct text_buffer out = {0};
    if (schema_is_table(file->schema))
        write_table(&out, file);
    else
        write_keys_and_values(&out, file);
    return text_buffer_take(&out);
}

const char *csv_of_sealed(struct rules_file *file)
{
    if (file->csv == NULL) {
        char *none = NULL;
        char *text = csv_from_file(file);
        if (!atomic_compare_exchange_strong(&file->csv, &none, text))
            free(text); /* another thread was first */
    }
    return file->csv;
}
