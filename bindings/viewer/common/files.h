/* Whole files. */
#ifndef VIEWER_COMMON_FILES_H
#define VIEWER_COMMON_FILES_H

#include <thorp/thorp.h>

/* A text file without its byte order mark, which the caller frees; or NULL. */
char *file_read_text(const char *path, thorp_error *error);

/* A failure leaves the earlier file whole. The first adds a line end. */
bool file_replace(const char *path, const char *text, thorp_error *error);
bool file_replace_bytes(const char *path, const void *bytes, size_t size, thorp_error *error);

/* Makes a folder, and those that lead to it. */
bool folder_make(const char *path, thorp_error *error);

/* Fills in an error from errno. Returns false. */
bool refuse_file(thorp_error *error, const char *verb, const char *path);

#endif
