/* What the viewer cannot go on from. A refusal of the player's input is never one of these. */
#ifndef VIEWER_COMMON_FATAL_H
#define VIEWER_COMMON_FATAL_H

#include <thorp/thorp.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

/* Prints one message, and exits with 2 as the `thorp` command does. */
_Noreturn void fatal(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes a call of the API that only a fault or a lack of memory can fail, adding its last argument:
 * MUST(thorp_world_version, world, &version). */
#define MUST(function, ...)                                   \
    do {                                                      \
        thorp_error must_error;                               \
        if ((function)(__VA_ARGS__, &must_error) != THORP_OK) \
            fatal("%s", must_error.message);                  \
    } while (0)

/* Fills in an error as the API would. Returns false. */
bool refuse(thorp_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
