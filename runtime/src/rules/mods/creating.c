#include "rules/mods/creating.h"

#include "base/error.h"
#include "base/files.h"
#include "rules/mods/fields.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <thorp/version.h>

enum {
    MANIFEST_SIZE = 512
};

static thorp_status write_file(const char *folder, const char *name, const char *bytes,
                               size_t length, thorp_error *error)
{
    char *path = folder_join(folder, name);
    const int cause = path != NULL ? files_replace(path, bytes, length) : ENOMEM;
    const thorp_status status = check_written(path, cause, error);
    free(path);
    return status;
}

static thorp_status write_manifest(const struct folder *root, thorp_error *error)
{
    char id[MOD_ID_SIZE];
    char text[MANIFEST_SIZE];
    id_of_folder(root->boundary, id);
    (void)snprintf(text, sizeof text,
                   "{\n"
                   "  \"id\": \"%s\",\n"
                   "  \"name\": \"%s\",\n"
                   "  \"version\": \"1.0\",\n"
                   "  \"gameVersion\": \"%s\",\n"
                   "  \"description\": \"\",\n"
                   "  \"authors\": [],\n"
                   "  \"requires\": [],\n"
                   "  \"loadAfter\": [],\n"
                   "  \"loadOrder\": 0,\n"
                   "  \"network\": \"required\"\n"
                   "}\n",
                   id, id, thorp_version());
    return write_file(root->path, "mod.json", text, strlen(text), error);
}

static thorp_status copy_files(const struct folder *from, const char *to, thorp_error *error)
{
    thorp_status status = check_written(to, to != NULL ? files_make_folder(to) : ENOMEM, error);
    for (size_t entry = 0; entry < from->count && status == THORP_OK; entry++) {
        const char *name = folder_name(from, entry);
        struct file_contents contents = {0};
        status = folder_read(from, name, &contents, error);
        if (status == THORP_OK)
            status = write_file(to, name, contents.bytes, contents.length, error);
        file_contents_free(&contents);
    }
    return status;
}

static thorp_status copy_folder(const struct folder *example, const char *name, const char *path,
                                thorp_error *error)
{
    struct folder from = {0};
    char *to = folder_join(path, name);
    thorp_status status = folder_open_if_within(example, name, &from, error);
    if (status == THORP_OK)
        status = copy_files(&from, to, error);
    folder_close(&from);
    free(to);
    return status;
}

static thorp_status fill(const char *path, struct folder *root, const struct folder *example,
                         thorp_error *error)
{
    TRY(check_written(path, files_make_folder(path), error));
    TRY(folder_open(path, root, error));
    if (root->count > 0)
        return REFUSE(error, PLACE(path), "has files in it already; name a new folder");
    TRY(write_manifest(root, error));
    TRY(copy_folder(example, "Data", path, error));
    return copy_folder(example, "Meshes", path, error);
}

thorp_status mod_create(const char *path, const char *example, thorp_error *error)
{
    struct folder from = {0};
    struct folder root = {0};
    thorp_status status = example != NULL ? folder_open(example, &from, error) : THORP_OK;
    if (status == THORP_OK)
        status = fill(path, &root, &from, error);
    folder_close(&root);
    folder_close(&from);
    return status;
}
