/* The C library's functions that hand out memory, which free must be able to take back. */
#include "base/memory/routes.h"

#include <dirent.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

ROUTE(strdup);
ROUTE(strndup);
ROUTE(asprintf);
ROUTE(vasprintf);
ROUTE(realpath);
ROUTE(scandir);

/* What _FORTIFY_SOURCE makes of asprintf and vasprintf. */
int fortified_asprintf(char **out, int level, const char *format,
                       ...) __asm__("__wrap___asprintf_chk");
int fortified_vasprintf(char **out, int level, const char *format,
                        va_list values) __asm__("__wrap___vasprintf_chk");

/* The copy has a zero after it. */
static void *copy_of(const void *bytes, size_t size)
{
    char *copy = routed_malloc(size + 1);
    if (copy == NULL)
        return NULL;
    copy[size] = '\0';
    return memcpy(copy, bytes, size);
}

char *routed_strdup(const char *text)
{
    return copy_of(text, strlen(text));
}

char *routed_strndup(const char *text, size_t most)
{
    return copy_of(text, strnlen(text, most));
}

int routed_vasprintf(char **out, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : routed_malloc((size_t)length + 1);
    if (text == NULL)
        return -1;
    *out = text;
    return vsnprintf(text, (size_t)length + 1, format, values);
}

int routed_asprintf(char **out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = routed_vasprintf(out, format, values);
    va_end(values);
    return length;
}

int fortified_vasprintf(char **out, int level, const char *format, va_list values)
{
    (void)level;
    return routed_vasprintf(out, format, values);
}

int fortified_asprintf(char **out, int level, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int length = fortified_vasprintf(out, level, format, values);
    va_end(values);
    return length;
}

char *routed_realpath(const char *path, char *resolved)
{
    if (resolved != NULL)
        return real_realpath(path, resolved);
    char room[PATH_MAX];
    return real_realpath(path, room) == NULL ? NULL : routed_strdup(room);
}

static void free_entries(struct dirent **entries, int count, void (*release)(void *))
{
    for (int i = 0; i < count; i++)
        release(entries[i]);
    release(entries);
}

static struct dirent **copy_entries(struct dirent *const *entries, int count)
{
    struct dirent **copies = routed_calloc((size_t)count + 1, sizeof(struct dirent *));
    for (int i = 0; copies != NULL && i < count; i++) {
        copies[i] = copy_of(entries[i], entries[i]->d_reclen);
        if (copies[i] == NULL) {
            free_entries(copies, i, routed_free);
            return NULL;
        }
    }
    return copies;
}

int routed_scandir(const char *path, struct dirent ***out, int (*is_wanted)(const struct dirent *),
                   int (*compare)(const struct dirent **, const struct dirent **))
{
    struct dirent **entries = NULL;
    const int count = real_scandir(path, &entries, is_wanted, compare);
    if (count < 0)
        return count;
    struct dirent **copies = copy_entries(entries, count);
    free_entries(entries, count, real_free);
    if (copies == NULL)
        return -1;
    *out = copies;
    return count;
}
