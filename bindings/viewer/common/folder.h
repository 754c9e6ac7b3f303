/* What a folder holds. */
#ifndef VIEWER_COMMON_FOLDER_H
#define VIEWER_COMMON_FOLDER_H

#include "common/memory.h"

#include <thorp/thorp.h>

#include <limits.h>
#include <time.h>

struct folder_entry {
    char name[NAME_MAX + 1];
    bool is_folder;
    struct timespec changed;
};

/* Starts as zeros, and is freed with free(folder.entries.items). */
struct folder {
    LIST(struct folder_entry) entries;
};

/* Lists the folders and then the plain files, each by name, leaving out hidden ones. A failure
 * leaves the list as it was. */
bool folder_read(struct folder *folder, const char *path, thorp_error *error);

/* What follows a path's last slash. */
const char *path_name(const char *path);

#endif
