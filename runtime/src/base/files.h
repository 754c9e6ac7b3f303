/* Writing whole files. Both give 0 or an errno. */
#ifndef THORP_BASE_FILES_H
#define THORP_BASE_FILES_H

#include <stddef.h>

/* Goes through a temporary file and a rename, so a crash or a full disk leaves the old file whole.
 * That keeps its permissions, and a link keeps pointing at it. */
int files_replace(const char *path, const void *bytes, size_t size);

/* Makes a folder, and those that lead to it. */
int files_make_folder(const char *path);

#endif
