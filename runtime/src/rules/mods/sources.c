/* Each mod is its manifest's fields, with the rows that it "$added" and the values that it "$set",
 * each as [file, row, column]. */
#include "rules/mods/sources.h"

#include "base/error.h"
#include "base/macros.h"
#include "rules/draft.h"
#include "rules/mods/manifest.h"

static bool pack_cell(cJSON *mods, size_t mod, const char *field, const struct rules_file *file,
                      size_t row, size_t column)
{
    const char *names[] = {file->schema->info.name, file->keys[row],
                           file->schema->columns[column].info.name};
    cJSON *cells = cJSON_GetObjectItem(cJSON_GetArrayItem(mods, (int)mod - 1), field);
    return cJSON_AddItemToArray(cells, cJSON_CreateStringArray(names, COUNT_OF(names)));
}

static bool pack_file(cJSON *mods, const struct rules_file *file)
{
    bool complete = true;
    for (size_t row = 0; complete && row < file->row_count; row++) {
        for (size_t column = 0; complete && column < file->schema->info.column_count; column++) {
            const struct cell *cell = file_cell(file, row, column);
            if (column == 0 && cell->added_by > 0)
                complete = pack_cell(mods, cell->added_by, "$added", file, row, column);
            if (complete && cell->set_by > cell->added_by)
                complete = pack_cell(mods, cell->set_by, "$set", file, row, column);
        }
    }
    return complete;
}

bool sources_pack(const thorp_rules *rules, cJSON *list)
{
    bool complete = list != NULL;
    for (size_t i = 0; complete && i < rules->mods.count; i++) {
        cJSON *mod = manifest_to_json(&rules->mods.items[i]);
        complete = cJSON_AddItemToArray(list, mod) && cJSON_AddArrayToObject(mod, "$added") &&
                   cJSON_AddArrayToObject(mod, "$set");
    }
    for (size_t file = 0; complete && file < rules->schema->file_count; file++)
        complete = pack_file(list, rules->files[file]);
    return complete;
}

static const char *name_at(const cJSON *names, int index)
{
    const char *name = cJSON_GetStringValue(cJSON_GetArrayItem(names, index));
    return name != NULL ? name : "";
}

/* Credits the latest mod with a value, or with its whole row. */
static thorp_status unpack_cell(thorp_rules *draft, const cJSON *names, bool is_added,
                                thorp_error *error)
{
    const size_t index = schema_find_file(draft->schema, name_at(names, 0));
    if (index == NOT_FOUND)
        return THORP_OK;
    TRY(draft_edit(draft, index, error));
    const struct rules_file *file = draft->files[index];
    const size_t named = schema_find_column(file->schema, name_at(names, 2));
    size_t row = NOT_FOUND;
    TRY(file_find_row(file, name_at(names, 1), &row, error));
    for (size_t column = 0; row != NOT_FOUND && column < file->schema->info.column_count;
         column++) {
        struct cell *cell = file_cell(file, row, column);
        if (is_added)
            cell->added_by = (uint16_t)draft->mods.count;
        if (is_added || column == named)
            cell->set_by = (uint16_t)draft->mods.count;
    }
    return THORP_OK;
}

static thorp_status unpack_cells(thorp_rules *draft, const cJSON *list, bool are_added,
                                 thorp_error *error)
{
    for (const cJSON *names = list != NULL ? list->child : NULL; names != NULL; names = names->next)
        TRY(unpack_cell(draft, names, are_added, error));
    return THORP_OK;
}

thorp_status sources_unpack(thorp_rules *draft, const cJSON *list, thorp_error *error)
{
    for (const cJSON *mod = list != NULL ? list->child : NULL; mod != NULL; mod = mod->next) {
        struct manifest manifest = {0};
        thorp_status status =
            manifest_from_json(mod, "packed rules", &manifest, &draft->warnings, error);
        if (status == THORP_OK)
            status = applied_add(&draft->mods, &manifest.about, error);
        manifest_free(&manifest);
        TRY(status);
        TRY(unpack_cells(draft, cJSON_GetObjectItem(mod, "$added"), true, error));
        TRY(unpack_cells(draft, cJSON_GetObjectItem(mod, "$set"), false, error));
    }
    return THORP_OK;
}
