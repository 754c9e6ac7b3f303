/* Cutting a cell that holds several values into its parts. */
#ifndef THORP_RULES_PARTS_H
#define THORP_RULES_PARTS_H

#include <stdbool.h>

/* Ends the first part of `*rest` at one of `separators` and gives it, trimmed. `*rest` moves past
 * it, and becomes NULL after the last part. */
char *parts_next(char **rest, const char *separators);

/* Reads a number with a decimal point or a decimal comma, which it turns into a point. */
bool parts_number(char *text, double *out);

#endif
