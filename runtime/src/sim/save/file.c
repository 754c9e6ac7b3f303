/* Saves on disk. */
#include "base/error.h"
#include "base/files.h"
#include "base/log.h"
#include "sim/save/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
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

thorp_status save_write_file(const struct save_kind *kind, const void *thing, const char *path,
                             thorp_error *error)
{
    void *bytes = NULL;
    size_t size = 0;
    TRY(save_write(kind, thing, &bytes, &size, error));
    const int cause = files_replace(path, bytes, size);
    free(bytes);
    if (cause != 0)
        return failure("save to", path, cause, error);
    log_write(THORP_LOG_INFO, "saved a %s of %zu bytes to %s", kind->name, size, path);
    return THORP_OK;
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
    if (status == THORP_OK && request->kind != &ANY_SAVE)
        log_write(THORP_LOG_INFO, "loaded %s", path);
    return status;
}
