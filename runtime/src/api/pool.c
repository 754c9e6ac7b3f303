#include "base/pool.h"
#include "api/guard.h"

thorp_status thorp_pool_create(uint32_t threads, thorp_pool **out, thorp_error *error)
{
    REQUIRE(out, error);
    if (threads == 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "a pool needs at least 1 thread, not 0");
    if (threads > THORP_MAX_THREADS)
        return FAIL(error, THORP_ERR_LIMIT, "a pool has at most %d threads, not %u",
                    THORP_MAX_THREADS, threads);
    *out = pool_create(threads);
    return *out == NULL ? OUT_OF_MEMORY(error) : THORP_OK;
}

void thorp_pool_release(thorp_pool *pool)
{
    pool_release(pool);
}
