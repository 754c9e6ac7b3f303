#include "rules/mods/folder.h"

#include "base/error.h"
#include "base/text.h"
#include "base/text_buffer.h"
#include "rules/report.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MEBIBYTE = 1 << 20,
    LARGEST_FILE = 64 * MEBIBYTE,
    REASON_SIZE = 128
};

static thorp_status refuse_for_errno(const char *path, thorp_error *error)
{
    if (errno == ENOMEM)
        return OUT_OF_MEMORY(error);
    char reason[REASON_SIZE];
    return REFUSE(error, PLACE(path), "cannot be read (%s); check the path and its permissions",
                  strerror_r(errno, reason, sizeof reason));
}

thorp_status check_written(const char *path, int cause, thorp_error *error)
{
    if (cause == 0 || cause == ENOMEM)
        return cause == 0 ? THORP_OK : OUT_OF_MEMORY(error);
    char reason[REASON_SIZE];
    return REFUSE(error, PLACE(path), "cannot be written (%s); check the path and its permissions",
                  strerror_r(cause, reason, sizeof reason));
}

bool path_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool path_ends_in(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && text_same_name(dot, extension);
}

static int is_wanted(const struct dirent *entry)
{
    const char *name = entry->d_name;
    const bool is_litter = name[0] == '.' || name[0] == '~' || name[strlen(name) - 1] == '~' ||
                           text_same_name(name, "__MACOSX") || text_same_name(name, "Thumbs.db") ||
                           text_same_name(name, "desktop.ini");
    return !is_litter;
}

static int in_byte_order(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

char *folder_join(const char *folder, const char *name)
{
    struct text_buffer path = {0};
    text_buffer_add(&path, folder);
    if (folder[strlen(folder) - 1] != '/')
        text_buffer_add(&path, "/");
    text_buffer_add(&path, name);
    return text_buffer_take(&path);
}

static thorp_status check_inside(const char *path, const char *boundary, thorp_error *error)
{
    char *real = realpath(path, NULL);
    if (real == NULL)
        return refuse_for_errno(path, error);
    const size_t length = strlen(boundary);
    const bool inside =
        strncmp(real, boundary, length) == 0 && (real[length] == '/' || real[length] == '\0');
    free(real);
    if (!inside)
        return REFUSE(error, PLACE(path),
                      "is a link that leads outside the mod's folder; put a copy there instead");
    return THORP_OK;
}

static thorp_status list(struct folder *folder, thorp_error *error)
{
    const int count = scandir(folder->path, &folder->entries, is_wanted, in_byte_order);
    if (count < 0 && errno == ENOTDIR)
        return REFUSE(error, PLACE(folder->path),
                      "is not a folder; a mod is a folder that keeps its CSV files in Data/");
    if (count < 0)
        return refuse_for_errno(folder->path, error);
    folder->count = (size_t)count;
    return THORP_OK;
}

thorp_status folder_open(const char *path, struct folder *folder, thorp_error *error)
{
    folder->boundary = realpath(path, NULL);
    if (folder->boundary == NULL)
        return refuse_for_errno(path, error);
    folder->path = strdup(path);
    if (folder->path == NULL)
        return OUT_OF_MEMORY(error);
    return list(folder, error);
}

thorp_status folder_open_if_within(const struct folder *parent, const char *name,
                                   struct folder *folder, thorp_error *error)
{
    const char *found = NULL;
    TRY(folder_find(parent, name, &found, error));
    if (found == NULL)
        return THORP_OK;
    folder->path = folder_join(parent->path, found);
    folder->boundary = strdup(parent->boundary);
    if (folder->path == NULL || folder->boundary == NULL)
        return OUT_OF_MEMORY(error);
    TRY(check_inside(folder->path, folder->boundary, error));
    return list(folder, error);
}

void folder_close(struct folder *folder)
{
    for (size_t entry = 0; entry < folder->count; entry++)
        free(folder->entries[entry]);
    free(folder->entries);
    free(folder->path);
    free(folder->boundary);
}

const char *folder_name(const struct folder *folder, size_t entry)
{
    return folder->entries[entry]->d_name;
}

thorp_status folder_find(const struct folder *folder, const char *name, const char **found,
                         thorp_error *error)
{
    *found = NULL;
    for (size_t entry = 0; entry < folder->count; entry++) {
        const char *candidate = folder_name(folder, entry);
        if (!text_same_name(candidate, name))
            continue;
        if (*found != NULL)
            return REFUSE(error, PLACE(folder->path),
                          "%s and %s differ only in letter case; keep one of them", *found,
                          candidate);
        *found = candidate;
    }
    return THORP_OK;
}

static thorp_status measure(const char *path, size_t *size, thorp_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return refuse_for_errno(path, error);
    if (!S_ISREG(facts.st_mode))
        return REFUSE(error, PLACE(path), "is not an ordinary file; put the file itself there");
    if (facts.st_size > LARGEST_FILE)
        return FAIL_AT(error, THORP_ERR_LIMIT, PLACE(path),
                       "has %lld bytes, and the limit for a data file is %d MiB; make it smaller",
                       (long long)facts.st_size, LARGEST_FILE / MEBIBYTE);
    *size = (size_t)facts.st_size;
    return THORP_OK;
}

static thorp_status read_bytes(struct file_contents *out, thorp_error *error)
{
    TRY(measure(out->path, &out->length, error));
    out->bytes = malloc(out->length + 1);
    if (out->bytes == NULL)
        return OUT_OF_MEMORY(error);
    FILE *file = fopen(out->path, "rbe");
    if (file == NULL)
        return refuse_for_errno(out->path, error);
    /* Asking for one byte more shows a file that is still growing. */
    const size_t read = fread(out->bytes, 1, out->length + 1, file);
    (void)fclose(file);
    if (read != out->length)
        return REFUSE(error, PLACE(out->path),
                      "could not be read whole; try again once it has been saved");
    return THORP_OK;
}

thorp_status folder_read(const struct folder *folder, const char *name, struct file_contents *out,
                         thorp_error *error)
{
    out->path = folder_join(folder->path, name);
    if (out->path == NULL)
        return OUT_OF_MEMORY(error);
    TRY(check_inside(out->path, folder->boundary, error));
    return read_bytes(out, error);
}

thorp_status file_contents_read(const char *path, struct file_contents *out, thorp_error *error)
{
    out->path = strdup(path);
    return out->path != NULL ? read_bytes(out, error) : OUT_OF_MEMORY(error);
}

void file_contents_free(struct file_contents *contents)
{
    free(contents->path);
    free(contents->bytes);
}
