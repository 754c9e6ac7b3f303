#include "base/labels.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

thorp_status label_check(const char *name, const char *whose, thorp_status refusal,
                         thorp_error *error)
{
    const size_t length = name == NULL ? 0 : strlen(name);
    if (length == 0 || strspn(name, " \t\r\n") == length)
        return FAIL(error, refusal, "%s name is empty; give it at least one letter", whose);
    if (!text_is_utf8(name, length))
        return FAIL(error, refusal, "%s name is not valid UTF-8", whose);
    for (const unsigned char *at = (const unsigned char *)name; *at != '\0'; at++) {
        if (*at < ' ' || *at == 0x7F)
            return FAIL(error, refusal,
                        "the name '%s' holds a tab, a line end or another control character "
                        "(0x%02X); remove it",
                        EXCERPT(name), *at);
    }
    return THORP_OK;
}
