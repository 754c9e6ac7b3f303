/* What a host may supply: memory, and a log. Each is set for the whole process, since rules, worlds
 * and frames pass between simulations and outlive them. Neither changes any result. */
#ifndef THORP_HOST_H
#define THORP_HOST_H

#include "status.h"

THORP_BEGIN

/* Both functions are called from any thread that uses the library and from its workers, perhaps at
 * once. They must not call the library. Sizes are in bytes, and are never 0. An alignment is a
 * power of two from 16 up, and a block is released with the size and alignment that it was asked
 * for. `allocate` may return NULL, which gives THORP_ERR_MEMORY. */
typedef struct thorp_allocator {
    size_t size; /* sizeof(thorp_allocator) */
    void *(*allocate)(void *context, size_t size, size_t alignment);
    void (*release)(void *context, void *block, size_t size, size_t alignment);
    void *context;
    /* cJSON has one allocator for the whole process, and this sets that too. Leave it false if
     * anything else in the process uses the same copy of cJSON. */
    bool for_cjson;
} thorp_allocator;

/* Copies `allocator`, and takes all memory from it from now on; NULL goes back to malloc. It fails
 * with THORP_ERR_BUSY if the library has ever taken memory from malloc, or still holds some from an
 * earlier allocator, so call it first. No other thread may be in the library. */
THORP_API thorp_status thorp_set_allocator(const thorp_allocator *allocator, thorp_error *error);

typedef enum thorp_log_level {
    THORP_LOG_DEBUG = 1,   /* each action, applied or refused, and ticks that a clock dropped */
    THORP_LOG_INFO = 2,    /* a file was saved or loaded */
    THORP_LOG_WARNING = 3, /* rules had something that was ignored, or threads would not start */
    THORP_LOG_ERROR = 4    /* a simulation has halted */
} thorp_log_level;

/* `write` is called on the thread that called the library, so threads may be in it at once. It must
 * not call the library. The message is UTF-8 without a last newline, and lasts until it returns. */
typedef struct thorp_logger {
    size_t size; /* sizeof(thorp_logger) */
    void (*write)(void *context, thorp_log_level level, const char *message);
    void *context;
    thorp_log_level least; /* messages of a lower level are not even made */
} thorp_logger;

/* Copies `logger`, which replaces any earlier one. With NULL, as at the start, nothing is logged.
 * No other thread may be in the library. */
THORP_API thorp_status thorp_set_logger(const thorp_logger *logger, thorp_error *error);

THORP_END

#endif
