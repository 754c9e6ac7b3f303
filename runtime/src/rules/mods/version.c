#include "rules/mods/version.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    MOST_DIGITS = 9,
    LONGEST_VERSION = 64
};

bool version_is_sound(const char *text)
{
    if (strlen(text) > LONGEST_VERSION)
        return false;
    do {
        const size_t digits = strspn(text, DIGITS);
        if (digits == 0 || digits > MOST_DIGITS)
            return false;
        text += digits;
    } while (*text++ == '.');
    if (text[-1] == '\0')
        return true;
    return text[-1] == '-' && text[0] != '\0' && text[strspn(text, DIGITS LETTERS ".-")] == '\0';
}

static bool has_number(const char *text)
{
    return *text != '\0' && *text != '-';
}

static long take_number(const char **text)
{
    if (!has_number(*text))
        return 0;
    char *end = NULL;
    const long number = strtol(*text, &end, 10);
    *text = end + (*end == '.');
    return number;
}

int version_compare(const char *a, const char *b)
{
    while (has_number(a) || has_number(b)) {
        const long difference = take_number(&a) - take_number(&b);
        if (difference != 0)
            return difference < 0 ? -1 : 1;
    }
    if (*a == '\0' || *b == '\0')
        return (*a == '\0') - (*b == '\0');
    return strverscmp(a, b);
}
