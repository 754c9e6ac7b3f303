#include "rules/mods/meshes.h"

#include "base/error.h"
#include "base/text.h"
#include "rules/draft.h"
#include "rules/mesh.h"
#include "rules/value.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What a faulty file stands for, so that a check does not also blame the parts that name it. */
static const char STAND_IN[] = "v 0 0 0\nf 1 1 1";

static thorp_status find_row(struct rules_file *file, const char *name, const struct place *place,
                             size_t *row, thorp_error *error)
{
    char stem[NAME_MAX + 1];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(name, '.') - name), name);
    if (!text_is_utf8(stem, strlen(stem)))
        return REFUSE(error, place, "its name is not UTF-8; rename it");
    const char *key = NULL;
    TRY(keep_text(stem, &file->texts, place, &key, error));
    if (key[0] == '\0')
        return REFUSE(error, place, "its name is blank; rename it");
    TRY(file_find_row(file, key, row, error));
    if (*row != NOT_FOUND)
        return THORP_OK;
    *row = file->row_count;
    if (*row == file->schema->most_rows)
        return FAIL_AT(error, THORP_ERR_LIMIT, place,
                       "is one mesh too many, as the limit is %zu; use fewer", *row);
    TRY(file_add_row(file, key, error));
    return file_set(file, *row, 0, (thorp_rules_value){.text = STAND_IN}, NULL, error);
}

static thorp_status apply_mesh(struct rules_file *file, const struct folder *folder,
                               const char *name, struct warnings *warnings, thorp_error *error)
{
    size_t row = 0;
    TRY(folder_find(folder, name, &name, error)); /* refuses its twin in another letter case */
    TRY(find_row(file, name, &(struct place){.source = folder->path, .key = name}, &row, error));
    struct file_contents contents = {0};
    char *text = NULL;
    thorp_status status = folder_read(folder, name, &contents, error);
    if (status == THORP_OK)
        status =
            mesh_respell(contents.path, contents.bytes, contents.length, warnings, &text, error);
    file_contents_free(&contents);
    TRY(status);
    const thorp_rules_value value = {.text = text_arena_copy(&file->texts, text)};
    free(text);
    return value.text != NULL ? file_set(file, row, 0, value, NULL, error) : OUT_OF_MEMORY(error);
}

static thorp_status apply_all(struct rules_file *file, const struct folder *folder, size_t *found,
                              struct warnings *warnings, thorp_error *error)
{
    for (size_t entry = 0; entry < folder->count; entry++) {
        const char *name = folder_name(folder, entry);
        if (path_ends_in(name, ".obj")) {
            ++*found;
            TOLERATE(warnings, apply_mesh(file, folder, name, warnings, error), error);
        } else if (!path_ends_in(name, ".mtl")) {
            TRY(warnings_add(warnings, error, PLACE(folder->path),
                             "\"%s\" is ignored; export it as Wavefront OBJ", EXCERPT(name)));
        }
    }
    return THORP_OK;
}

thorp_status meshes_apply(thorp_rules *draft, const struct folder *root, struct file_layer layer,
                          size_t *found, struct warnings *warnings, thorp_error *error)
{
    const size_t index = schema_find_file(draft->schema, "Meshes");
    struct folder folder = {0};
    thorp_status status = folder_open_if_within(root, "Meshes", &folder, error);
    if (status == THORP_OK && folder.count > 0)
        status = draft_edit(draft, index, error);
    if (status == THORP_OK && folder.count > 0) {
        struct rules_file *file = draft->files[index];
        file->layer = layer;
        status = apply_all(file, &folder, found, warnings, error);
        file->layer = (struct file_layer){0};
    }
    folder_close(&folder);
    return status;
}
