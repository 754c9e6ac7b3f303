#include "common/words.h"

#include "common/memory.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

static bool continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

void words_write_list(char *out, size_t size, const char *format, va_list values)
{
    if (vsnprintf(out, size, format, values) < (int)size || size < 2)
        return;
    size_t last = size - 2;
    while (last > 0 && continues_a_character(out[last]))
        last--;
    out[last] = '\0';
}

void words_write(char *out, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    words_write_list(out, size, format, values);
    va_end(values);
}

char *words_make_list(const char *format, va_list values)
{
    char *text = NULL;
    return present(vasprintf(&text, format, values) < 0 ? NULL : text);
}

char *words_make(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = words_make_list(format, values);
    va_end(values);
    return text;
}

bool words_equal(const char *left, const char *right)
{
    return strcmp(left, right) == 0;
}

int32_t words_next(const char **text)
{
    int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length < 1 ? 1 : length;
    return length < 1 ? REPLACEMENT_CHARACTER : character;
}

size_t words_letter_after(const char *text, size_t at)
{
    const char *end = text + at;
    if (*end == '\0')
        return at;
    int32_t state = 0;
    int32_t last = words_next(&end);
    for (const char *ahead = end; *end != '\0'; end = ahead) {
        const int32_t next = words_next(&ahead);
        if (utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        last = next;
    }
    return (size_t)(end - text);
}

size_t words_letter_before(const char *text, size_t at)
{
    size_t start = 0;
    for (size_t end = 0; end < at; end = words_letter_after(text, end))
        start = end;
    return start;
}

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Gives where the digits end, or NULL. */
static const char *read_count(const char *text, uint64_t *out)
{
    text = after_spaces(text);
    char *end = NULL;
    errno = 0;
    *out = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && errno == 0 ? after_spaces(end) : NULL;
}

bool words_to_count(const char *text, uint64_t *out)
{
    const char *end = read_count(text, out);
    return end != NULL && *end == '\0';
}

bool words_to_number(const char *text, double *out)
{
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && *after_spaces(end) == '\0' && isfinite(*out);
}

bool words_to_sides(const char *text, int64_t out[2])
{
    uint64_t sides[2];
    const char *end = read_count(text, &sides[0]);
    if (end == NULL)
        return false;
    sides[1] = sides[0];
    if (*end != '\0' &&
        (tolower((unsigned char)*end) != 'x' || !words_to_count(end + 1, &sides[1])))
        return false;
    out[0] = (int64_t)sides[0];
    out[1] = (int64_t)sides[1];
    return sides[0] <= INT32_MAX && sides[1] <= INT32_MAX;
}
