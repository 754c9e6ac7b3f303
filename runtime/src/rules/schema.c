#include "rules/schema.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void schema_free(struct schema *schema)
{
    if (schema == NULL)
        return;
    for (size_t file = 0; file < schema->file_count; file++)
        free(schema->files[file].columns);
    text_arena_free(&schema->texts);
    free(schema);
}

/* Every fork looks up hundreds of names, and the first letter turns nearly all others down. */
static bool is_named(const char *own, const char *name)
{
    const unsigned first = (unsigned char)own[0], other = (unsigned char)name[0];
    const bool may_be = (first | 0x20) == (other | 0x20) || (first | other) >= 0x80;
    return may_be && text_same_name(own, name);
}

size_t schema_find_file(const struct schema *schema, const char *name)
{
    for (size_t file = 0; file < schema->file_count; file++)
        if (is_named(schema->files[file].info.name, name))
            return file;
    return NOT_FOUND;
}

size_t schema_find_column(const struct file_schema *file, const char *name)
{
    for (size_t column = 0; column < file->info.column_count; column++)
        if (is_named(file->columns[column].info.name, name))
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
