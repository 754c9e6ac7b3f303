/* Worker threads that any number of simulations can share. */
#ifndef THORP_POOL_H
#define THORP_POOL_H

#include "status.h"

THORP_BEGIN

/* It is reference-counted, and any number of threads may share it. */
typedef struct thorp_pool thorp_pool;

enum {
    THORP_MAX_THREADS = 1024
};

/* `threads` counts the caller. Workers start when first needed, and again in a forked child. A
 * simulation that finds the pool in use works alone; results never depend on it. More than
 * THORP_MAX_THREADS give THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_pool_create(uint32_t threads, thorp_pool **out, thorp_error *error);

/* Simulations keep their own reference, so the pool may be released while they use it. */
THORP_API void thorp_pool_release(thorp_pool *pool);

THORP_END

#endif
