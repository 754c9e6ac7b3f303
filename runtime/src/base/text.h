/* UTF-8 text and numbers as text, the same in every locale and rounding mode. */
#ifndef THORP_BASE_TEXT_H
#define THORP_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* A NUL byte counts as invalid: it would cut the text short. */
bool text_is_utf8(const char *text, size_t length);

/* How many bytes at the start of `text` are valid in that sense. */
size_t text_utf8_length(const char *text, size_t length);

bool text_is_ascii(const char *text);

/* The length of the byte-order mark at the start of `text`, or 0. */
size_t text_bom_length(const char *text, size_t length);

/* The line, from 1, that holds the byte at `offset`, whatever the line ends are. */
size_t text_line_at(const char *text, size_t offset);

/* Narrows `*text` and `*length` to leave out white space at both ends. */
void text_trim(const char **text, size_t *length);

/* `text` with its accents composed (NFC). The caller frees it. NULL as for text_fold. */
char *text_compose(const char *text);

/* The form in which names are compared: normalised and case-folded. The caller frees it. NULL if
 * `text` is not UTF-8 or memory ran out. */
char *text_fold(const char *text);

/* The three as one text, which the caller frees. NULL if memory ran out. */
char *text_join(const char *first, const char *between, const char *last);

/* Whether two names are the same but for letter case and Unicode composition. */
bool text_same_name(const char *a, const char *b);

/* Whether the first bytes are the same but for ASCII letter case. */
bool text_start_alike(const char *a, const char *b);

/* Finds the known name that is closest to a mistyped one: offer each, then read `best`. */
struct nearest_name {
    const char *wanted;
    const char *best; /* NULL until a name has been offered */
    size_t distance;
};

void nearest_name_offer(struct nearest_name *nearest, const char *candidate);

enum {
    NUMBER_TEXT_SIZE = 32,
    EXCERPT_SIZE = 96
};

/* Writes a form of `text` that is safe in a message: short, valid and on one line. Returns `out`.
 */
const char *text_excerpt(const char *text, char out[EXCERPT_SIZE]);

/* These two last until the end of the enclosing block. */
#define EXCERPT(text) text_excerpt((text), (char[EXCERPT_SIZE]){0})
#define NUMBER_TEXT(value) text_from_number((value), (char[NUMBER_TEXT_SIZE]){0})

/* Writes the shortest text that reads back as exactly `value`, and returns `out`. */
const char *text_from_number(double value, char out[NUMBER_TEXT_SIZE]);

/* Reads a whole text as a finite decimal number with a point. */
bool text_to_number(const char *text, double *out);

#endif
