/* The checks that span values, which wait until every layer has been applied. */
#include "base/error.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/draft.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static thorp_status refuse_reference(const struct rules_file *file, size_t row, size_t column,
                                     const struct rules_file *target, thorp_error *error)
{
    const struct cell *cell = file_cell(file, row, column);
    char name[PLACE_TEXT_SIZE];
    const char *where =
        cell->origin != NULL ? cell->origin : file_parameter_name(file, row, column, name);
    const char *nearest = file_nearest_key(target, cell->value.text);
    return FAIL(error, THORP_ERR_RULES,
                "%s: \"%s\" is not a row of %s (%s%s); add that row, name another or leave this "
                "empty",
                where, EXCERPT(cell->value.text), target->schema->info.name,
                nearest != NULL ? "the nearest is " : "it has none",
                nearest != NULL ? EXCERPT(nearest) : "");
}

/* Gives each reference its row's index and spelling. */
static thorp_status link_references(thorp_rules *draft, size_t index, size_t column,
                                    thorp_error *error)
{
    TRY(draft_edit(draft, index, error));
    struct rules_file *file = draft->files[index];
    const struct rules_file *target = draft->files[file->schema->columns[column].target];
    for (size_t row = 0; row < file->row_count; row++) {
        struct cell cell = *file_cell(file, row, column);
        if (cell.value.text[0] == '\0')
            continue;
        size_t found = 0;
        TRY(file_find_row(target, cell.value.text, &found, error));
        if (found == NOT_FOUND)
            return refuse_reference(file, row, column, target, error);
        cell.value = (thorp_rules_value){(double)found, target->keys[found]};
        TRY(file_copy_cell(file, row, column, &cell, error));
    }
    return THORP_OK;
}

static thorp_status check_at_least(const struct rules_file *file, size_t column, thorp_error *error)
{
    const size_t floor_column = file->schema->columns[column].at_least;
    for (size_t row = 0; row < file->row_count; row++) {
        const struct cell *high = file_cell(file, row, column);
        const struct cell *low = file_cell(file, row, floor_column);
        if (high->value.number >= low->value.number)
            continue;
        const char *origin = high->origin != NULL ? high->origin : low->origin;
        char high_name[PLACE_TEXT_SIZE];
        char low_name[PLACE_TEXT_SIZE];
        return FAIL(
            error, THORP_ERR_RULES,
            "%s%s%s is %s, but may not be below %s, which is %s; raise the first or lower "
            "the second",
            origin != NULL ? origin : "", origin != NULL ? ": " : "",
            file_parameter_name(file, row, column, high_name), NUMBER_TEXT(high->value.number),
            file_parameter_name(file, row, floor_column, low_name), NUMBER_TEXT(low->value.number));
    }
    return THORP_OK;
}

static thorp_status check_file(thorp_rules *draft, size_t file, thorp_error *error)
{
    const struct file_schema *schema = &draft->schema->files[file];
    for (size_t i = 0; i < schema->info.column_count; i++) {
        const struct column_schema *column = &schema->columns[i];
        const bool changed = !draft->files[file]->is_sealed;
        if (changed && column->at_least != NOT_FOUND)
            TRY(check_at_least(draft->files[file], i, error));
        if (column->info.type != THORP_RULES_REFERENCE)
            continue;
        if (changed || !draft->files[column->target]->is_sealed)
            TRY(link_references(draft, file, i, error));
    }
    return THORP_OK;
}

static thorp_status take_fingerprint(thorp_rules *draft, thorp_error *error)
{
    struct text_buffer hashes = {0};
    for (size_t file = 0; file < draft->schema->file_count; file++)
        text_buffer_add_bytes(&hashes, &draft->files[file]->hash, sizeof(XXH128_canonical_t));
    const XXH128_hash_t hash = XXH3_128bits(hashes.bytes, hashes.length);
    free(hashes.bytes);
    (void)snprintf(draft->fingerprint, sizeof draft->fingerprint, "%016" PRIx64 "%016" PRIx64,
                   hash.high64, hash.low64);
    return hashes.failed ? OUT_OF_MEMORY(error) : THORP_OK;
}

thorp_status draft_finish(thorp_rules *draft, thorp_error *error)
{
    for (size_t file = 0; file < draft->schema->file_count; file++)
        TRY(check_file(draft, file, error));
    for (size_t file = 0; file < draft->schema->file_count; file++)
        if (!draft->files[file]->is_sealed)
            TRY(file_seal(draft->files[file], error));
    return take_fingerprint(draft, error);
}
