#include "rules/mods/shelf.h"

#include "base/error.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void free_mod(struct shelved *mod)
{
    if (mod == NULL)
        return;
    manifest_free(&mod->manifest);
    free(mod->folder);
    free(mod);
}

static thorp_status read_manifest(struct shelved *mod, thorp_error *error)
{
    manifest_start(&mod->manifest, mod->folder);
    if (path_ends_in(mod->folder, ".zip") && !path_is_folder(mod->folder))
        return REFUSE(error, PLACE(mod->folder),
                      "is still packed; unzip it and remove the archive");
    struct folder root = {0};
    struct warnings unheard = {0}; /* they come again when the mod is applied */
    thorp_status status = folder_open(mod->folder, &root, error);
    if (status == THORP_OK)
        status = manifest_read(&root, &mod->manifest, &unheard, error);
    warnings_keep(&unheard, 0);
    folder_close(&root);
    return status;
}

thorp_status shelf_add(thorp_mods *shelf, const char *folder, thorp_mod_kind kind,
                       thorp_error *error)
{
    if (shelf->count == THORP_MAX_MODS)
        return FAIL_AT(error, THORP_ERR_LIMIT, PLACE(folder),
                       "is one mod too many, as the limit is %d; remove some", THORP_MAX_MODS);
    struct shelved *mod = calloc(1, sizeof *mod);
    if (mod != NULL)
        mod->folder = strdup(folder);
    if (mod == NULL || mod->folder == NULL || read_manifest(mod, &mod->fault) == THORP_ERR_MEMORY) {
        free_mod(mod);
        return OUT_OF_MEMORY(error);
    }
    mod->number = shelf->count;
    mod->info = (thorp_mod_info){.size = sizeof mod->info,
                                 .about = &mod->manifest.about,
                                 .folder = mod->folder,
                                 .kind = kind,
                                 .reason = mod->reason};
    shelf->mods[shelf->count++] = mod;
    return THORP_OK;
}

static thorp_status add_all(thorp_mods *shelf, const char *path, thorp_mod_kind kind,
                            thorp_error *error)
{
    if (path == NULL || !path_is_folder(path))
        return THORP_OK;
    struct folder all = {0};
    thorp_status status = folder_open(path, &all, error);
    for (size_t entry = 0; entry < all.count && status == THORP_OK; entry++) {
        char *folder = folder_join(path, folder_name(&all, entry));
        if (folder == NULL)
            status = OUT_OF_MEMORY(error);
        else if (path_is_folder(folder) || path_ends_in(folder, ".zip"))
            status = shelf_add(shelf, folder, kind, error);
        free(folder);
    }
    folder_close(&all);
    return status;
}

static const char *setting(const char *name)
{
    const char *value = secure_getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

/* Where SDL keeps a game's files. */
static thorp_status find_home(thorp_mods *shelf, const char *given, thorp_error *error)
{
    const char *data = setting("XDG_DATA_HOME");
    const char *user = setting("HOME");
    if (given != NULL)
        shelf->home = strdup(given);
    else if (data != NULL)
        shelf->home = folder_join(data, "thorp");
    else if (user != NULL)
        shelf->home = folder_join(user, ".local/share/thorp");
    else
        return FAIL(error, THORP_ERR_RULES, "HOME is not set, so mods have no folder; name one");
    if (shelf->home == NULL)
        return OUT_OF_MEMORY(error);
    shelf->folder = folder_join(shelf->home, "mods");
    shelf->choices_path = folder_join(shelf->home, "mods.json");
    return shelf->folder != NULL && shelf->choices_path != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status fill(thorp_mods *shelf, const thorp_mods_def *def, thorp_error *error)
{
    TRY(find_home(shelf, def->home, error));
    if (!def->ignores_choices)
        TRY(choices_load(&shelf->choices, shelf->choices_path, error));
    TRY(add_all(shelf, def->bundled, THORP_MOD_BUNDLED, error));
    TRY(add_all(shelf, shelf->folder, THORP_MOD_INSTALLED, error));
    shelf_arrange(shelf);
    return THORP_OK;
}

thorp_status shelf_scan(const thorp_mods_def *def, thorp_mods **out, thorp_error *error)
{
    thorp_mods *shelf = calloc(1, sizeof *shelf);
    const thorp_status status = shelf != NULL ? fill(shelf, def, error) : OUT_OF_MEMORY(error);
    if (status == THORP_OK)
        *out = shelf;
    else
        shelf_destroy(shelf);
    return status;
}

void shelf_destroy(thorp_mods *shelf)
{
    if (shelf == NULL)
        return;
    for (size_t i = 0; i < shelf->count; i++)
        free_mod(shelf->mods[i]);
    free(shelf->home);
    free(shelf->folder);
    free(shelf->choices_path);
    free(shelf);
}

struct shelved *shelf_used(const thorp_mods *shelf, const char *id)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->mods[i]->is_used && text_same_name(shelf->mods[i]->manifest.id, id))
            return shelf->mods[i];
    return NULL;
}

thorp_status shelf_find(const thorp_mods *shelf, const char *id, struct shelved **out,
                        thorp_error *error)
{
    *out = shelf_used(shelf, id);
    if (*out != NULL)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = id};
    for (size_t i = 0; i < shelf->count; i++)
        nearest_name_offer(&nearest, shelf->mods[i]->manifest.id);
    if (nearest.best == NULL)
        return FAIL(error, THORP_ERR_RULES, "there is no mod \"%s\"; put its folder into %s",
                    EXCERPT(id), shelf->folder);
    return FAIL(error, THORP_ERR_RULES, "there is no mod \"%s\"; did you mean %s?", EXCERPT(id),
                nearest.best);
}
