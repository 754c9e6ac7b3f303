#include "rules/mods/mod.h"

#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "rules/csv/sheet.h"
#include "rules/draft.h"
#include "rules/mods/folder.h"
#include "rules/mods/manifest.h"

#include <limits.h>
#include <string.h>

struct mod {
    thorp_rules *trial; /* takes the changes until all of them have been accepted */
    struct warnings *warnings;
    struct folder root;
    struct folder data;
    bool *replaced; /* for each file of the schema */
};

/* A file's name, cut at its first dot. */
struct file_name {
    char stem[NAME_MAX + 1];
    const char *extension;
    size_t file; /* that the stem names, or NOT_FOUND */
};

static struct file_name split_name(const struct mod *mod, const char *name)
{
    const size_t length = strcspn(name, ".");
    struct file_name parts = {.extension = name + length};
    memcpy(parts.stem, name, MIN(length, NAME_MAX));
    parts.file = schema_find_file(mod->trial->schema, parts.stem);
    return parts;
}

static bool is_data_file(const struct file_name *parts)
{
    return parts->file != NOT_FOUND && text_same_name(parts->extension, ".csv");
}

static bool is_workbook(const struct file_name *parts)
{
    static const char *const extensions[] = {".xlsx", ".xlsm", ".xls", ".ods", ".numbers"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (text_same_name(parts->extension, extensions[i]))
            return true;
    return false;
}

static thorp_status find_csv(const struct mod *mod, size_t file, const char **found,
                             thorp_error *error)
{
    char name[NAME_MAX + 1];
    (void)snprintf(name, sizeof name, "%s.csv", mod->trial->schema->files[file].info.name);
    return folder_find(&mod->data, name, found, error);
}

static thorp_status check_root(const struct mod *mod, thorp_error *error)
{
    for (size_t entry = 0; entry < mod->root.count; entry++) {
        const char *name = folder_name(&mod->root, entry);
        const struct file_name parts = split_name(mod, name);
        if (is_data_file(&parts))
            return REFUSE(error, PLACE(mod->root.path),
                          "%s is not read where it is; move it into a folder named Data inside "
                          "the mod, and name the mod by the folder that holds Data",
                          name);
    }
    return THORP_OK;
}

static thorp_status check_other_file(const struct mod *mod, const char *name, thorp_error *error)
{
    const struct file_name parts = split_name(mod, name);
    if (is_data_file(&parts))
        return THORP_OK;
    const char *nearest = schema_nearest_file(mod->trial->schema, parts.stem);
    if (parts.file == NOT_FOUND || !is_workbook(&parts))
        return warnings_add(mod->warnings, error, PLACE(mod->data.path),
                            "the unknown file \"%s\" is ignored; the nearest known one is %s.csv",
                            EXCERPT(name), nearest);
    const char *saved_as_csv = NULL;
    TRY(find_csv(mod, parts.file, &saved_as_csv, error));
    if (saved_as_csv == NULL)
        return REFUSE(error, PLACE(mod->data.path),
                      "%s is a workbook, which is not read; save as CSV UTF-8, named %s.csv", name,
                      nearest);
    return THORP_OK;
}

static thorp_status read_manifest(const struct mod *mod, thorp_error *error)
{
    const char *name = NULL;
    TRY(folder_find(&mod->root, "mod.json", &name, error));
    if (name == NULL)
        return THORP_OK;
    struct file_contents contents = {0};
    thorp_status status = folder_read(&mod->root, name, &contents, error);
    if (status == THORP_OK)
        status = manifest_read(&contents, mod->trial->schema, mod->replaced, mod->warnings, error);
    file_contents_free(&contents);
    return status;
}

static thorp_status apply_text(const struct mod *mod, size_t file, const struct csv_text *text,
                               thorp_error *error)
{
    thorp_rules *trial = mod->trial;
    const struct file_schema *schema = &trial->schema->files[file];
    if (!mod->replaced[file])
        TRY(draft_edit(trial, file, error));
    else if (schema_is_table(schema))
        TRY(draft_replace(trial, file, file_create(schema), error));
    else /* Every key needs a value, so those left out go back to the base rules'. */
        TRY(draft_replace(trial, file, file_copy(trial->base->files[file]), error));
    return sheet_apply(text, trial->files[file], NULL, mod->warnings, error);
}

static thorp_status apply_file(const struct mod *mod, size_t file, const char *name,
                               thorp_error *error)
{
    struct file_contents contents = {0};
    thorp_status status = folder_read(&mod->data, name, &contents, error);
    const struct csv_text text = {contents.path, contents.bytes, contents.length};
    if (status == THORP_OK)
        status = apply_text(mod, file, &text, error);
    file_contents_free(&contents);
    return status;
}

static thorp_status refuse_empty(const struct mod *mod, thorp_error *error)
{
    if (mod->data.count == 0)
        return REFUSE(error, PLACE(mod->root.path),
                      "has no known data file; a mod keeps its files in Data/, such as "
                      "Data/Social.csv");
    const char *name = folder_name(&mod->data, 0);
    const struct file_name parts = split_name(mod, name);
    return REFUSE(error, PLACE(mod->data.path),
                  "has no known data file; it holds \"%s\", and the nearest known name is %s.csv",
                  EXCERPT(name), schema_nearest_file(mod->trial->schema, parts.stem));
}

static thorp_status apply_files(const struct mod *mod, thorp_error *error)
{
    const struct schema *schema = mod->trial->schema;
    size_t applied = 0;
    for (size_t file = 0; file < schema->file_count; file++) {
        const char *name = NULL;
        TRY(find_csv(mod, file, &name, error));
        if (name == NULL && mod->replaced[file])
            return REFUSE(error, PLACE(mod->root.path),
                          "mod.json lists %s.csv under \"replace\", but Data/ has no such file; "
                          "add it or take it off the list",
                          schema->files[file].info.name);
        if (name != NULL)
            TRY(apply_file(mod, file, name, error));
        applied += name != NULL;
    }
    return applied > 0 ? THORP_OK : refuse_empty(mod, error);
}

static thorp_status try_mod(struct mod *mod, const char *path, thorp_error *error)
{
    mod->replaced = calloc(mod->trial->schema->file_count, sizeof *mod->replaced);
    if (mod->replaced == NULL)
        return OUT_OF_MEMORY(error);
    TRY(folder_open(path, &mod->root, error));
    TRY(check_root(mod, error));
    TRY(read_manifest(mod, error));
    const char *data = NULL;
    TRY(folder_find(&mod->root, "Data", &data, error));
    if (data != NULL)
        TRY(folder_open_within(&mod->root, data, &mod->data, error));
    for (size_t entry = 0; entry < mod->data.count; entry++)
        TRY(check_other_file(mod, folder_name(&mod->data, entry), error));
    return apply_files(mod, error);
}

thorp_status mod_apply(thorp_rules *draft, const char *path, thorp_error *error)
{
    struct mod mod = {.warnings = &draft->warnings};
    const size_t earlier_warnings = draft->warnings.count;
    TRY(draft_create(draft, &mod.trial, error));
    const thorp_status status = try_mod(&mod, path, error);
    if (status == THORP_OK)
        draft_swap_files(draft, mod.trial);
    else
        warnings_keep(&draft->warnings, earlier_warnings);
    folder_close(&mod.data);
    folder_close(&mod.root);
    free(mod.replaced);
    rules_release(mod.trial);
    return status;
}
