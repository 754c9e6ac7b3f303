/* Running numbered tasks on several threads. */
#ifndef THORP_BASE_POOL_H
#define THORP_BASE_POOL_H

#include <thorp/pool.h>

/* `worker` is below pool_width, and no two running tasks have the same one. */
typedef void pool_task(void *context, size_t task, size_t worker);

/* NULL if memory ran out. The other functions take NULL for "the calling thread alone". */
thorp_pool *pool_create(uint32_t threads);
thorp_pool *pool_retain(thorp_pool *pool);
void pool_release(thorp_pool *pool);
size_t pool_width(const thorp_pool *pool);

/* Returns when tasks 0 to `count` - 1 have all run, in any order. It cannot fail: where threads
 * are not to be had, the caller does the work. */
void pool_run(thorp_pool *pool, size_t count, pool_task *task, void *context);

#endif
