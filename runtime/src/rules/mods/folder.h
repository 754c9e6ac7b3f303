/* Listing and reading a mod's folder, and nothing outside it. */
#ifndef THORP_RULES_MODS_FOLDER_H
#define THORP_RULES_MODS_FOLDER_H

#include <thorp/status.h>

/* Starts zeroed, and is closed even if it failed to open. */
struct folder {
    char *path;     /* as the user gave it, for messages */
    char *boundary; /* the real path of the mod, which no link may lead out of */
    struct dirent **entries;
    size_t count; /* of names in byte order, without what systems and editors leave behind */
};

thorp_status folder_open(const char *path, struct folder *folder, thorp_error *error);

/* By a name in any letter case. If there is none, `folder` stays empty. */
thorp_status folder_open_if_within(const struct folder *parent, const char *name,
                                   struct folder *folder, thorp_error *error);
void folder_close(struct folder *folder);

/* The caller frees it. NULL if memory ran out. */
char *folder_join(const char *folder, const char *name);
bool path_is_folder(const char *path);
bool path_ends_in(const char *path, const char *extension); /* in any letter case */

/* Fails with the reason for an errno, unless that is 0. */
thorp_status check_written(const char *path, int cause, thorp_error *error);

const char *folder_name(const struct folder *folder, size_t entry);

/* Gives the folder's own spelling of a name in any letter case, or NULL. Two are refused. */
thorp_status folder_find(const struct folder *folder, const char *name, const char **found,
                         thorp_error *error);

/* Starts zeroed, and is freed even if it could not be read. */
struct file_contents {
    char *path;
    char *bytes;
    size_t length;
};

/* The same for a file that is no part of a mod, wherever it leads. */
thorp_status file_contents_read(const char *path, struct file_contents *out, thorp_error *error);

/* A file above 64 MiB fails with THORP_ERR_LIMIT. */
thorp_status folder_read(const struct folder *folder, const char *name, struct file_contents *out,
                         thorp_error *error);
void file_contents_free(struct file_contents *contents);

#endif
