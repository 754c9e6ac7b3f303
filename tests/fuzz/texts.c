/* Splitting and mutating inputs that are text. */
#include "base/macros.h"
#include "target.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *split_line(const char *text, char *line, size_t room)
{
    const size_t length = strcspn(text, "\n");
    (void)snprintf(line, room, "%.*s", (int)length, text);
    return text + length + (text[length] == '\n');
}

struct token {
    size_t start, end;
};

static bool is_in_token(char byte)
{
    return isalnum((unsigned char)byte) || byte == '.' || byte == '-';
}

static struct token some_token(uint64_t *luck, const char *text, size_t size)
{
    struct token token = {.start = pick(luck, size)};
    for (int tries = 0; tries < 4 && !isdigit((unsigned char)text[token.start]); tries++)
        token.start = pick(luck, size);
    token.end = token.start;
    while (token.start > 0 && is_in_token(text[token.start - 1]))
        token.start--;
    while (token.end < size && is_in_token(text[token.end]))
        token.end++;
    return token;
}

size_t swap_token(uint64_t *luck, char *text, size_t size, size_t room, const char *donor)
{
    static const char *const awkward[] = {
        "",           "0",           "1",          "-1",       "2",
        "0.5",        "47",          "48",         "255",      "256",
        "4096",       "32768",       "65536",      "1000000",  "1000000001",
        "2147483647", "-2147483648", "4294967296", "1e-40",    "9223372036854775807",
        "1e30",       "-1e308",      "1e999",      "NaN",      "null",
        "true",       "[]",          "{}",         "%s%n",     "Zo\xC3\xAB",
        "\xFF",       "\\ud800",     "\"",         "\xC3\x97", "\r"};
    const char *word = PICK(luck, awkward);
    size_t length = strlen(word);
    if (pick(luck, 3) == 0) {
        const struct token given = some_token(luck, donor, strlen(donor));
        word = donor + given.start;
        length = given.end - given.start;
    }
    const struct token old = some_token(luck, text, size);
    struct text_buffer swapped = {0};
    text_buffer_add_bytes(&swapped, text, old.start);
    text_buffer_add_bytes(&swapped, word, length);
    text_buffer_add_bytes(&swapped, text + old.end, size - old.end);
    size = MIN(swapped.length, room);
    memcpy(text, swapped.bytes, size);
    free(swapped.bytes);
    return size;
}
