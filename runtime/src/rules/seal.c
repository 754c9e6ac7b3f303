/* What is worked out once a file will never change again: its pools and its hashes. */
#include "base/error.h"
#include "base/text_buffer.h"
#include "rules/file.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

/* False if memory ran out. */
static bool add_to_pool(struct text_pool *pool, const char *text, struct text_map *seen,
                        struct text_arena *folded_texts)
{
    const char *folded = file_fold_into(folded_texts, text);
    if (folded == NULL || text_map_find(seen, folded) != NULL)
        return folded != NULL;
    pool->texts[pool->count] = text;
    return text_map_add(seen, folded, pool->count++);
}

static bool fill_pool(struct rules_file *file, size_t column)
{
    struct text_pool *pool = &file->views[column].pool;
    free(pool->texts);
    *pool = (struct text_pool){.texts = calloc(file->row_count + 1, sizeof *pool->texts)};
    struct text_map seen = {0};
    struct text_arena folded_texts = {0};
    bool filled = pool->texts != NULL;
    for (size_t row = 0; filled && row < file->row_count; row++) {
        const char *text = file_cell(file, row, column)->value.text;
        filled = text[0] == '\0' || add_to_pool(pool, text, &seen, &folded_texts);
    }
    text_map_free(&seen);
    text_arena_free(&folded_texts);
    return filled;
}

static void add_text(struct text_buffer *content, const char *text)
{
    text_buffer_add_bytes(content, text, strlen(text) + 1);
}

static void add_value(struct text_buffer *content, const thorp_rules_value *value)
{
    if (value->text != NULL) {
        add_text(content, value->text);
        return;
    }
    uint64_t bits = 0;
    memcpy(&bits, &value->number, sizeof bits);
    bits = htole64(bits);
    text_buffer_add_bytes(content, &bits, sizeof bits);
}

/* Of the keys, and of the columns that any of `readers` reads. False if memory ran out. */
static bool hash_content(const struct rules_file *file, uint32_t readers, XXH128_canonical_t *out)
{
    const struct file_schema *schema = file->schema;
    if ((schema->info.read_by & readers) == 0)
        return true;
    struct text_buffer content = {0};
    add_text(&content, schema->info.name);
    for (size_t column = 0; column < schema->info.column_count; column++)
        if (schema->columns[column].info.read_by & readers)
            add_text(&content, schema->columns[column].info.name);
    for (size_t row = 0; row < file->row_count; row++) {
        add_text(&content, file->keys[row]);
        for (size_t column = 0; column < schema->info.column_count; column++)
            if (schema->columns[column].info.read_by & readers)
                add_value(&content, &file_cell(file, row, column)->value);
    }
    XXH128_canonicalFromHash(out, XXH3_128bits(content.bytes, content.length));
    free(content.bytes);
    return !content.failed;
}

thorp_status file_seal(struct rules_file *file, thorp_error *error)
{
    const size_t column_count = file->schema->info.column_count;
    for (size_t column = 0; column < column_count; column++)
        if (file->schema->columns[column].is_pool && !fill_pool(file, column))
            return OUT_OF_MEMORY(error);
    if (!hash_content(file, UINT32_MAX, &file->hash) ||
        !hash_content(file, READ_IN_STEP, &file->network_hash))
        return OUT_OF_MEMORY(error);
    for (size_t cell = 0; cell < file->row_count * column_count; cell++)
        file->cells[cell].origin = NULL;
    file->is_sealed = true;
    return THORP_OK;
}
