#include "base/files.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static int fill(FILE *file, const struct stat *replaced, const void *bytes, size_t size)
{
    if (replaced != NULL)
        (void)fchmod(fileno(file), replaced->st_mode & ACCESSPERMS);
    const bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    const int cause = written ? 0 : errno;
    return fclose(file) != 0 && written ? errno : cause;
}

static int replace(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    uint64_t unique = 0;
    char *temporary = NULL;
    if (getentropy(&unique, sizeof unique) != 0 ||
        asprintf(&temporary, "%s.%016" PRIx64 ".tmp", path, unique) < 0)
        return errno;

    FILE *file = fopen(temporary, "wbxe");
    int cause = file == NULL ? errno : fill(file, exists ? &old : NULL, bytes, size);
    if (cause == 0 && rename(temporary, path) != 0)
        cause = errno;
    if (cause != 0 && file != NULL)
        (void)unlink(temporary);
    free(temporary);
    return cause;
}

int files_replace(const char *path, const void *bytes, size_t size)
{
    char *target = realpath(path, NULL);
    const int cause = replace(target != NULL ? target : path, bytes, size);
    free(target);
    return cause;
}

int files_make_folder(const char *path)
{
    char leading[PATH_MAX];
    const size_t length = strlen(path);
    if (length >= sizeof leading)
        return ENAMETOOLONG;
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        memcpy(leading, path, end);
        leading[end] = '\0';
        if (access(leading, F_OK) != 0 && mkdir(leading, ACCESSPERMS) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}
