#include "rules/schema.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void schema_free(struct schema *schema)
{
    if (schema == NULL)
        return;
    for (size_t file = 0; file < schema->file_count; file++) {
        free(schema->files[file].columns);
        text_map_free(&schema->files[file].by_name);
    }
    text_map_free(&schema->by_name);
    text_arena_free(&schema->texts);
    free(schema);
}

/* Every fork looks up thousands of names, which code spells as the schema does. */
size_t schema_find_file(const struct schema *schema, const char *name)
{
    const size_t *exact = text_map_find(&schema->by_name, name);
    if (exact != NULL)
        return *exact;
    for (size_t file = 0; file < schema->file_count; file++)
        if (text_same_name(schema->files[file].info.name, name))
            return file;
    return NOT_FOUND;
}

size_t schema_find_column(const struct file_schema *file, const char *name)
{
    const size_t *exact = text_map_find(&file->by_name, name);
    if (exact != NULL)
        return *exact;
    for (size_t column = 0; column < file->info.column_count; column++)
        if (text_same_name(file->columns[column].info.name, name))
            return column;
    return NOT_FOUND;
}

const char *schema_nearest_file(const struct schema *schema, const char *name)
{
    struct nearest_name nearest = {.wanted = name};
    for (size_t file = 0; file < schema->file_count; file++)
        nearest_name_offer(&nearest, schema->files[file].info.name);
    return nearest.best;
}

const char *schema_nearest_column(const struct file_schema *file, const char *name)
{
    struct nearest_name nearest = {.wanted = name};
    for (size_t column = 0; column < file->info.column_count; column++)
        nearest_name_offer(&nearest, file->columns[column].info.name);
    return nearest.best;
}
