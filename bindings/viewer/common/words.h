/* UTF-8 text. */
#ifndef VIEWER_COMMON_WORDS_H
#define VIEWER_COMMON_WORDS_H

#include "common/fatal.h"

#include <stdarg.h>

/* Like snprintf, but what does not fit is cut between characters. */
void words_write(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void words_write_list(char *out, size_t size, const char *format, va_list values) PRINTF_LIKE(3, 0);
#define WRITE(array, ...) words_write((array), sizeof(array), __VA_ARGS__)

/* The same on the heap. The caller frees it. */
char *words_make(const char *format, ...) PRINTF_LIKE(1, 2);
char *words_make_list(const char *format, va_list values) PRINTF_LIKE(1, 0);

bool words_equal(const char *left, const char *right);

/* Reads the character at `*text` and moves past it. A faulty byte reads as U+FFFD. */
int32_t words_next(const char **text);

/* Where the letter at or before a byte ends and starts, with its accents. */
size_t words_letter_after(const char *text, size_t at);
size_t words_letter_before(const char *text, size_t at);

/* Whether all of `text`, but for spaces around it, is such a number. */
bool words_to_count(const char *text, uint64_t *out);
bool words_to_number(const char *text, double *out);

/* Reads "256" or "256x192". */
bool words_to_sides(const char *text, int64_t out[2]);

#endif
