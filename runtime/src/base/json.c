#include "base/json.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>

enum {
    DEEPEST_JSON = 64
};

static bool is_too_deep(const char *text, size_t length)
{
    int depth = 0;
    bool in_string = false;
    for (size_t at = 0; at < length && depth <= DEEPEST_JSON; at++) {
        const char byte = text[at];
        if (byte == '"')
            in_string = !in_string;
        else if (in_string)
            at += byte == '\\';
        else if (byte == '{' || byte == '[')
            depth++;
        else if ((byte == '}' || byte == ']') && depth > 0)
            depth--;
    }
    return depth > DEEPEST_JSON;
}

/* cJSON would end the text there without a word. */
static bool has_escaped_nul(const char *text, size_t length)
{
    static const char nul[] = "\\u0000";
    for (size_t at = 0; at + strlen(nul) <= length; at++) {
        if (memcmp(text + at, nul, strlen(nul)) == 0)
            return true;
        at += text[at] == '\\';
    }
    return false;
}

static bool is_blank(const char *text, size_t length)
{
    text_trim(&text, &length);
    return length == 0;
}

thorp_status json_parse_object(const char *text, size_t length, const char *place,
                               thorp_status refusal, cJSON **out, thorp_error *error)
{
    const size_t bom = text_bom_length(text, length);
    text += bom;
    length -= bom;
    const size_t valid = text_utf8_length(text, length);
    if (valid < length)
        return FAIL(error, refusal, "%s, line %zu: the text is not UTF-8; save it as UTF-8", place,
                    text_line_at(text, valid));
    if (is_too_deep(text, length))
        return FAIL(error, THORP_ERR_LIMIT, "%s: JSON may be at most %d levels deep; flatten it",
                    place, DEEPEST_JSON);
    if (is_blank(text, length))
        return FAIL(error, refusal, "%s is empty; write a JSON object, such as {}", place);
    if (has_escaped_nul(text, length))
        return FAIL(error, refusal, "%s: a text holds a NUL character; remove it", place);

    const char *end = text;
    errno = 0;
    cJSON *root = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (root == NULL && errno == ENOMEM)
        return OUT_OF_MEMORY(error);
    const size_t read = (size_t)(end - text);
    if (root == NULL || !is_blank(end, length - read)) {
        cJSON_Delete(root);
        return FAIL(error, refusal,
                    "%s, line %zu: this is not valid JSON; use straight double quotes, with no "
                    "comments, no comma after a last item and no text around the braces",
                    place, text_line_at(text, read));
    }
    if (!cJSON_IsObject(root)) {
        cJSON_Delete(root);
        return FAIL(error, refusal, "%s: expected a JSON object; put the fields inside { }", place);
    }
    *out = root;
    return THORP_OK;
}
