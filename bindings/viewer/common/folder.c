#include "common/folder.h"

#include "common/files.h"
#include "common/words.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

static int in_listed_order(const void *left, const void *right)
{
    const struct folder_entry *a = left;
    const struct folder_entry *b = right;
    if (a->is_folder != b->is_folder)
        return a->is_folder ? -1 : 1;
    const int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

bool folder_read(struct folder *folder, const char *path, thorp_error *error)
{
    DIR *stream = opendir(path);
    if (stream == NULL)
        return refuse_file(error, "open", path);
    folder->entries.count = 0;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the stream is this call's own
    for (const struct dirent *found = NULL; (found = readdir(stream)) != NULL;) {
        struct stat status;
        if (found->d_name[0] == '.' || fstatat(dirfd(stream), found->d_name, &status, 0) != 0)
            continue;
        if (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode))
            continue;
        struct folder_entry *entry = LIST_ADD(folder->entries);
        WRITE(entry->name, "%s", found->d_name);
        entry->is_folder = S_ISDIR(status.st_mode);
        entry->changed = status.st_mtim;
    }
    closedir(stream);
    if (folder->entries.count > 0)
        qsort(folder->entries.items, folder->entries.count, sizeof *folder->entries.items,
              in_listed_order);
    return true;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}
