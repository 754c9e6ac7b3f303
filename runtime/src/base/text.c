#include "base/text.h"

#include "base/macros.h"

#include <fenv.h>
#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MOST_STACKED_ACCENTS = 30, /* Unicode's bound for stream-safe text */
    NEAREST_NAME_LENGTH = 96   /* longer names are compared by their beginnings */
};

/* The number of bytes in the first character, or 0 if it is not valid. */
static size_t read_character(const char *text, size_t length, int32_t *character)
{
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, character);
    return size > 0 ? (size_t)size : 0;
}

size_t text_utf8_length(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && text[at] != '\0') {
        int32_t character = 0;
        const size_t size = read_character(text + at, length - at, &character);
        if (size == 0)
            break;
        at += size;
    }
    return at;
}

bool text_is_utf8(const char *text, size_t length)
{
    return text_utf8_length(text, length) == length;
}

bool text_is_ascii(const char *text)
{
    for (; *text != '\0'; text++)
        if ((unsigned char)*text >= 0x80)
            return false;
    return true;
}

size_t text_bom_length(const char *text, size_t length)
{
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

size_t text_line_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t at = 0; at < offset; at++)
        if (text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r')))
            line++;
    return line;
}

/* The number of bytes in the first character if it is white space, else 0. */
static size_t space_length(const char *text, size_t length)
{
    const unsigned char first = (unsigned char)text[0];
    if (first < 0x80)
        return first == ' ' || (first >= '\t' && first <= '\r');
    int32_t character = 0;
    const size_t size = read_character(text, length, &character);
    return size > 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? size : 0;
}

void text_trim(const char **text, size_t *length)
{
    const char *start = *text;
    const char *end = start + *length;
    for (size_t size = 1; start < end && size > 0; start += size)
        size = space_length(start, (size_t)(end - start));
    while (start < end) {
        const char *last = end - 1;
        while (last > start && ((unsigned char)*last & 0xC0) == 0x80)
            last--;
        if (last + space_length(last, (size_t)(end - last)) != end)
            break;
        end = last;
    }
    *text = start;
    *length = (size_t)(end - start);
}

static bool has_pile_of_accents(const char *text)
{
    const size_t length = strlen(text);
    size_t stacked = 0;
    for (size_t at = 0, size = 1; at < length && size > 0; at += size) {
        int32_t character = 0;
        size = read_character(text + at, length - at, &character);
        stacked = utf8proc_category(character) == UTF8PROC_CATEGORY_MN ? stacked + 1 : 0;
        if (stacked > MOST_STACKED_ACCENTS)
            return true;
    }
    return false;
}

static char *map_text(const char *text, int options)
{
    uint8_t *mapped = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE;
    /* Composing sorts each letter's accents in quadratic time. No language has such a pile. */
    if (!has_pile_of_accents(text))
        options |= UTF8PROC_COMPOSE;
    utf8proc_map((const uint8_t *)text, 0, &mapped, (utf8proc_option_t)options);
    return (char *)mapped;
}

char *text_compose(const char *text)
{
    return map_text(text, 0);
}

static char lower_ascii(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return (char)(letter - 'A' + 'a');
    return letter;
}

char *text_fold(const char *text)
{
    if (!text_is_ascii(text))
        return map_text(text, UTF8PROC_CASEFOLD);
    char *folded = strdup(text);
    for (char *at = folded; at != NULL && *at != '\0'; at++)
        *at = lower_ascii(*at);
    return folded;
}

char *text_join(const char *first, const char *between, const char *last)
{
    char *joined = malloc(strlen(first) + strlen(between) + strlen(last) + 1);
    if (joined != NULL)
        (void)stpcpy(stpcpy(stpcpy(joined, first), between), last);
    return joined;
}

bool text_same_name(const char *a, const char *b)
{
    size_t at = 0;
    while (a[at] != '\0' && lower_ascii(a[at]) == lower_ascii(b[at]))
        at++;
    if (a[at] == b[at])
        return true;
    /* Nothing that follows can make two different ASCII characters the same. */
    if ((unsigned char)a[at] < 0x80 && (unsigned char)b[at] < 0x80)
        return false;
    char *folded_a = text_fold(a);
    char *folded_b = text_fold(b);
    const bool same = folded_a != NULL && folded_b != NULL && strcmp(folded_a, folded_b) == 0;
    free(folded_a);
    free(folded_b);
    return same;
}

bool text_start_alike(const char *a, const char *b)
{
    return lower_ascii(a[0]) == lower_ascii(b[0]);
}

/* Levenshtein's distance in bytes, ignoring ASCII case. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t length_a = strnlen(a, NEAREST_NAME_LENGTH);
    const size_t length_b = strnlen(b, NEAREST_NAME_LENGTH);
    size_t costs[NEAREST_NAME_LENGTH + 1];
    for (size_t j = 0; j <= length_b; j++)
        costs[j] = j;
    for (size_t i = 0; i < length_a; i++) {
        size_t diagonal = costs[0]++;
        for (size_t j = 0; j < length_b; j++) {
            const size_t replacing = diagonal + (lower_ascii(a[i]) != lower_ascii(b[j]));
            const size_t skipping = MIN(costs[j], costs[j + 1]) + 1;
            diagonal = costs[j + 1];
            costs[j + 1] = MIN(replacing, skipping);
        }
    }
    return costs[length_b];
}

void nearest_name_offer(struct nearest_name *nearest, const char *candidate)
{
    const size_t distance = edit_distance(nearest->wanted, candidate);
    if (nearest->best == NULL || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

const char *text_excerpt(const char *text, char out[EXCERPT_SIZE])
{
    const size_t longest_character = 4;
    const size_t length = strnlen(text, EXCERPT_SIZE);
    size_t at = 0;
    while (at < length && at + longest_character + sizeof "..." <= EXCERPT_SIZE) {
        int32_t character = 0;
        const size_t size = read_character(text + at, length - at, &character);
        if (size == 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            out[at++] = '?';
        } else {
            memcpy(out + at, text + at, size);
            at += size;
        }
    }
    (void)snprintf(out + at, EXCERPT_SIZE - at, "%s", at < length ? "..." : "");
    return out;
}

/* The settings of a thread that change how the C library reads and writes numbers. */
struct conventions {
    locale_t locale;
    int rounding;
};

/* Switches this thread alone to the defaults, and returns what to go back to. */
static struct conventions enter_defaults(void)
{
    const struct conventions previous = {
        .locale = uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0)),
        .rounding = fegetround(),
    };
    (void)fesetround(FE_TONEAREST);
    return previous;
}

static void leave_defaults(struct conventions previous)
{
    (void)fesetround(previous.rounding);
    const locale_t entered = uselocale(previous.locale);
    if (entered != previous.locale)
        freelocale(entered);
}

const char *text_from_number(double value, char out[NUMBER_TEXT_SIZE])
{
    const struct conventions previous = enter_defaults();
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        (void)snprintf(out, NUMBER_TEXT_SIZE, "%.*g", digits, value);
        if (strtod(out, NULL) == value)
            break;
    }
    leave_defaults(previous);
    return out;
}

bool text_to_number(const char *text, double *out)
{
    /* strtod alone would also take spaces, hexadecimal, "nan" and "inf". */
    if (text[0] == '\0' || text[strspn(text, "0123456789+-.eE")] != '\0')
        return false;
    char *end = NULL;
    const struct conventions previous = enter_defaults();
    const double value = strtod(text, &end);
    leave_defaults(previous);
    if (*end != '\0' || !isfinite(value))
        return false;
    *out = value;
    return true;
}
