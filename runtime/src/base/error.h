/* Reporting failures. */
#ifndef THORP_BASE_ERROR_H
#define THORP_BASE_ERROR_H

#include <thorp/status.h>

/* Fills `error`, which may be NULL. A long message is cut between two characters. */
void error_write(thorp_error *error, thorp_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Gives `status`. If that is a failure, it first puts a request's name before the reason. */
thorp_status error_name_request(const char *request, thorp_status status, thorp_error *error);

/* Evaluates to `status`, so that a caller can `return FAIL(...)`. */
#define FAIL(error, status, ...) (error_write((error), (status), __VA_ARGS__), (status))

#define OUT_OF_MEMORY(error) FAIL((error), THORP_ERR_MEMORY, "out of memory")

/* Returns early with the status of a call that failed. */
#define TRY(call)                          \
    do {                                   \
        const thorp_status tried = (call); \
        if (tried != THORP_OK)             \
            return tried;                  \
    } while (0)

#endif
