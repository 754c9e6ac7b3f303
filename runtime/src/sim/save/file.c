/* Saves on disk. */
#include "base/error.h"
#include "sim/save/save.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static thorp_status failure(const char *verb, const char *path, int cause, thorp_error *error)
{
    if (cause == ENOMEM)
        return OUT_OF_MEMORY(error);
    char reason[128];
    return FAIL(error, THORP_ERR_SAVE, "cannot %s %s: %s", verb, path,
                strerror_r(cause, reason, sizeof reason));
}

/* These three return 0 or an errno. */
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

/* A link keeps pointing at the save. */
static int replace_through_links(const char *path, const void *bytes, size_t size)
{
    char *target = realpath(path, NULL);
    const int cause = replace(target != NULL ? target : path, bytes, size);
    free(target);
    return cause;
}

thorp_status save_write_file(const struct save_kind *kind, const void *thing, const char *path,
                             thorp_error *error)
{
    void *bytes = NULL;
    size_t size = 0;
    TRY(save_write(kind, thing, &bytes, &size, error));
    const int cause = replace_through_links(path, bytes, size);
    free(bytes);
    return cause == 0 ? THORP_OK : failure("save to", path, cause, error);
}

/* Mapped, so that a large file of another kind is refused without being read. */
static thorp_status read_mapped(int file, const char *path, const struct save_request *request,
                                thorp_error *error)
{
    struct stat about;
    if (fstat(file, &about) != 0)
        return failure("load", path, errno, error);
    if (!S_ISREG(about.st_mode))
        return failure("load", path, S_ISDIR(about.st_mode) ? EISDIR : ENOTSUP, error);
    const size_t size = (size_t)about.st_size;
    if (size == 0)
        return save_read("", 0, path, request, error);
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED)
        return failure("load", path, errno, error);
    const thorp_status status = save_read(bytes, size, path, request, error);
    munmap(bytes, size);
    return status;
}

thorp_status save_read_file(const char *path, const struct save_request *request,
                            thorp_error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return failure("load", path, errno, error);
    const thorp_status status = read_mapped(file, path, request, error);
    close(file);
    return status;
}
