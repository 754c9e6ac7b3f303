#include "rules/file.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct rules_file *file_create(const struct file_schema *schema)
{
    struct rules_file *file = calloc(1, sizeof *file);
    if (file == NULL)
        return NULL;
    atomic_init(&file->references, 1);
    file->schema = schema;
    file->views = calloc(schema->info.column_count, sizeof *file->views);
    if (file->views == NULL) {
        free(file);
        return NULL;
    }
    return file;
}

struct rules_file *file_retain(struct rules_file *file)
{
    atomic_fetch_add(&file->references, 1);
    return file;
}

static void free_cell_views(struct column_view *view)
{
    for (size_t row = 0; row < view->cell_count; row++) {
        free(view->cells[row].items);
        free(view->cells[row].mesh);
    }
    free(view->cells);
}

thorp_status file_clear_views(struct rules_file *file, size_t column, thorp_error *error)
{
    struct column_view *view = &file->views[column];
    free_cell_views(view);
    view->cells = calloc(file->row_count + 1, sizeof *view->cells);
    view->cell_count = view->cells != NULL ? file->row_count : 0;
    return view->cells != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

void file_release(struct rules_file *file)
{
    if (file == NULL || atomic_fetch_sub(&file->references, 1) > 1)
        return;
    for (size_t column = 0; column < file->schema->info.column_count; column++) {
        free(file->views[column].pool.texts);
        free_cell_views(&file->views[column]);
    }
    free(file->views);
    free(file->csv);
    free(file->keys);
    free(file->cells);
    text_map_free(&file->rows_by_folded_key);
    text_arena_free(&file->texts);
    free(file);
}

thorp_status file_find_row(const struct rules_file *file, const char *key, size_t *row,
                           thorp_error *error)
{
    char *folded = text_fold(key);
    if (folded == NULL)
        return OUT_OF_MEMORY(error);
    const size_t *found = text_map_find(&file->rows_by_folded_key, folded);
    free(folded);
    *row = found != NULL ? *found : NOT_FOUND;
    return THORP_OK;
}

const char *file_nearest_key(const struct rules_file *file, const char *key)
{
    struct nearest_name nearest = {.wanted = key};
    for (size_t row = 0; row < file->row_count; row++)
        nearest_name_offer(&nearest, file->keys[row]);
    return nearest.best;
}

static bool make_room_for_row(struct rules_file *file)
{
    if (file->row_count < file->row_capacity)
        return true;
    const size_t capacity = 2 * file->row_capacity + 1;
    const char **keys = realloc(file->keys, capacity * sizeof *keys);
    if (keys == NULL)
        return false;
    file->keys = keys;
    const size_t cell_count = capacity * file->schema->info.column_count;
    struct cell *cells = realloc(file->cells, cell_count * sizeof *cells);
    if (cells == NULL)
        return false;
    file->cells = cells;
    file->row_capacity = capacity;
    return true;
}

const char *file_fold_into(struct text_arena *arena, const char *text)
{
    char *folded = text_fold(text);
    const char *kept = folded != NULL ? text_arena_copy(arena, folded) : NULL;
    free(folded);
    return kept;
}

static bool index_key(struct rules_file *file, const char *key, size_t row)
{
    const char *folded = file_fold_into(&file->texts, key);
    return folded != NULL && text_map_add(&file->rows_by_folded_key, folded, row);
}

thorp_status file_add_row(struct rules_file *file, const char *key, thorp_error *error)
{
    const size_t row = file->row_count;
    if (!make_room_for_row(file) || !index_key(file, key, row))
        return OUT_OF_MEMORY(error);
    file->keys[row] = key;
    for (size_t column = 0; column < file->schema->info.column_count; column++)
        *file_cell(file, row, column) =
            (struct cell){.value = file->schema->columns[column].default_value,
                          .added_by = file->layer.mod,
                          .set_by = file->layer.mod};
    file->row_count++;
    return THORP_OK;
}

/* Points `*text`, unless it is NULL, at the file's own copy. False if memory ran out. */
static bool adopt(struct rules_file *file, const char **text)
{
    if (*text == NULL)
        return true;
    *text = text_arena_copy(&file->texts, *text);
    return *text != NULL;
}

thorp_status file_set(struct rules_file *file, size_t row, size_t column, thorp_rules_value value,
                      const struct place *origin, thorp_error *error)
{
    char where[PLACE_TEXT_SIZE];
    struct cell cell = *file_cell(file, row, column);
    /* A required text is NULL in a new row. */
    const bool is_alike = (cell.value.text == NULL) == (value.text == NULL);
    if (!is_alike || !values_are_equal(&cell.value, &value))
        cell.set_by = file->layer.mod;
    cell.value = value;
    cell.origin = NULL;
    if (origin != NULL && file->schema->columns[column].is_checked_last)
        cell.origin = place_text(origin, where);
    if (!adopt(file, &cell.origin))
        return OUT_OF_MEMORY(error);
    *file_cell(file, row, column) = cell;
    return THORP_OK;
}

thorp_status file_check_layer(const struct rules_file *file, uint32_t read_by,
                              const struct place *place, thorp_error *error)
{
    if ((read_by & file->layer.barred) == 0)
        return THORP_OK;
    return REFUSE(error, place,
                  "this changes more than a mod whose \"network\" is \"%s\" may; take it out, or "
                  "write \"required\" in mod.json",
                  file->layer.network);
}

thorp_status file_copy_cell(struct rules_file *file, size_t row, size_t column,
                            const struct cell *source, thorp_error *error)
{
    struct cell cell = *source;
    if (!adopt(file, &cell.value.text) || !adopt(file, &cell.origin))
        return OUT_OF_MEMORY(error);
    *file_cell(file, row, column) = cell;
    return THORP_OK;
}

thorp_status file_respell(struct rules_file *file, size_t row, size_t column, const char *text,
                          thorp_error *error)
{
    thorp_rules_value *value = &file_cell(file, row, column)->value;
    if (strcmp(value->text, text) == 0)
        return THORP_OK;
    if (!adopt(file, &text))
        return OUT_OF_MEMORY(error);
    value->text = text;
    return THORP_OK;
}

thorp_status file_copy_row(struct rules_file *file, const struct rules_file *source, size_t row,
                           thorp_error *error)
{
    const char *key = text_arena_copy(&file->texts, source->keys[row]);
    if (key == NULL)
        return OUT_OF_MEMORY(error);
    TRY(file_add_row(file, key, error));
    for (size_t column = 0; column < source->schema->info.column_count; column++)
        TRY(file_copy_cell(file, file->row_count - 1, column, file_cell(source, row, column),
                           error));
    return THORP_OK;
}

static thorp_status copy_rows(const struct rules_file *source, struct rules_file *copy)
{
    for (size_t row = 0; row < source->row_count; row++)
        TRY(file_copy_row(copy, source, row, NULL));
    return THORP_OK;
}

struct rules_file *file_copy(const struct rules_file *file)
{
    struct rules_file *copy = file_create(file->schema);
    if (copy == NULL || copy_rows(file, copy) == THORP_OK)
        return copy;
    file_release(copy);
    return NULL;
}

const char *file_parameter_name(const struct rules_file *file, size_t row, size_t column,
                                char out[PLACE_TEXT_SIZE])
{
    const struct file_schema *schema = file->schema;
    (void)snprintf(out, PLACE_TEXT_SIZE, "%s.%s%s%s", schema->info.name, EXCERPT(file->keys[row]),
                   schema_is_table(schema) ? "." : "", schema->columns[column].info.name);
    return out;
}

const char *file_cell_origin(const struct rules_file *file, size_t row, size_t column,
                             char out[PLACE_TEXT_SIZE])
{
    const char *origin = file_cell(file, row, column)->origin;
    return origin != NULL ? origin : file_parameter_name(file, row, column, out);
}
