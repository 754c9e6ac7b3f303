#include "rules/parts.h"

#include "base/text.h"

#include <string.h>

char *parts_next(char **rest, const char *separators)
{
    char *part = strsep(rest, separators);
    const char *start = part;
    size_t length = strlen(part);
    text_trim(&start, &length);
    part += start - part;
    part[length] = '\0';
    return part;
}

bool parts_number(char *text, double *out)
{
    char *comma = strchr(text, ',');
    if (comma != NULL)
        *comma = '.';
    if (!text_to_number(text, out))
        return false;
    *out = *out == 0 ? 0 : *out; /* -0 becomes 0 */
    return true;
}
