/* UTF-8 text and numbers as text, the same in every locale. */
#ifndef THORP_BASE_TEXT_H
#define THORP_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

bool text_is_utf8(const char *text, size_t length);

/* The form in which names are compared: normalised and case-folded. The caller frees it. NULL if
 * `text` is not UTF-8 or memory ran out. */
char *text_fold(const char *text);

/* Whether two names are the same but for letter case and Unicode composition. */
bool text_same_name(const char *a, const char *b);

/* Finds the known name that is closest to a mistyped one: offer each, then read `best`. */
struct nearest_name {
    const char *wanted;
    const char *best; /* NULL until a name has been offered */
    size_t distance;
};

void nearest_name_offer(struct nearest_name *nearest, const char *candidate);

enum {
    NUMBER_TEXT_SIZE = 32
};

/* Writes the shortest text that reads back as exactly `value`, and returns `out`. */
const char *text_from_number(double value, char out[NUMBER_TEXT_SIZE]);

/* Reads a whole text as a finite decimal number with a point. */
bool text_to_number(const char *text, double *out);

#endif
