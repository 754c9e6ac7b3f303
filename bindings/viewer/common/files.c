#include "common/files.h"

#include "common/memory.h"
#include "common/words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    MAX_TEXT_BYTES = 64 << 20,
    PIECE_BYTES = 16 << 10
};

bool refuse_file(thorp_error *error, const char *verb, const char *path)
{
    char cause[128];
    return refuse(error, "could not %s %s: %s", verb, path, strerror_r(errno, cause, sizeof cause));
}

/* To its end or past the limit, with a zero after it. The caller frees it. */
static char *read_bytes(FILE *file, size_t *length)
{
    LIST(char) bytes = {0};
    for (size_t got = PIECE_BYTES; got == PIECE_BYTES && bytes.count <= MAX_TEXT_BYTES;) {
        char *piece = LIST_EXTEND(bytes, PIECE_BYTES);
        got = fread(piece, 1, PIECE_BYTES, file);
        bytes.count -= PIECE_BYTES - got;
    }
    *length = bytes.count;
    *LIST_ADD(bytes) = '\0';
    return bytes.items;
}

static bool is_text(FILE *file, const char *path, const char *text, size_t length,
                    thorp_error *error)
{
    if (ferror(file))
        return refuse_file(error, "read", path);
    if (length > MAX_TEXT_BYTES)
        return refuse(error, "%s is larger than the limit of 64 MiB", path);
    const utf8proc_ssize_t characters =
        utf8proc_decompose((const uint8_t *)text, (utf8proc_ssize_t)length, NULL, 0, 0);
    if (characters < 0 || strlen(text) < length)
        return refuse(error, "%s is not UTF-8 text; save it as UTF-8", path);
    return true;
}

char *file_read_text(const char *path, thorp_error *error)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        refuse_file(error, "read", path);
        return NULL;
    }
    size_t length = 0;
    char *all = read_bytes(file, &length);
    char *text = NULL;
    if (is_text(file, path, all, length, error))
        text = words_make("%s", all + (strncmp(all, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0));
    free(all);
    (void)fclose(file);
    return text;
}

static bool write_in_place(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    const bool written = file != NULL && fwrite(bytes, 1, size, file) == size;
    return file != NULL && fclose(file) == 0 && written;
}

bool file_replace_bytes(const char *path, const void *bytes, size_t size, thorp_error *error)
{
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) /* such as /dev/stdout */
        return write_in_place(path, bytes, size) || refuse_file(error, "write", path);
    char *linked = realpath(path, NULL);
    const char *target = linked != NULL ? linked : path;
    char *temporary = words_make("%s.%d.tmp", target, getpid());
    const bool written = write_in_place(temporary, bytes, size) && rename(temporary, target) == 0;
    if (!written) {
        refuse_file(error, "write", path);
        unlink(temporary);
    }
    free(temporary);
    free(linked);
    return written;
}

bool file_replace(const char *path, const char *text, thorp_error *error)
{
    char *line = words_make("%s\n", text);
    const bool written = file_replace_bytes(path, line, strlen(line), error);
    free(line);
    return written;
}

bool folder_make(const char *path, thorp_error *error)
{
    char *partial = words_make("%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(partial, 0777) == 0 || errno == EEXIST || refuse_file(error, "make", partial);
        *slash = '/';
    }
    free(partial);
    return made;
}
