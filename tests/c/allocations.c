#include "allocations.h"

#include "harness.h"

#include <errno.h>
#include <stdlib.h>

static _Thread_local long allocations_before_failure = -1;
static _Thread_local long live_blocks;

/* A sanitizer brings its own allocator, which this one cannot stand in front of. */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define EXPORTED __attribute__((visibility("default")))

static const bool CAN_FAIL = true;

void *__libc_realloc(void *block, size_t size);
void *__libc_calloc(size_t count, size_t size);
void __libc_free(void *block);

static bool should_fail(void)
{
    if (allocations_before_failure-- != 0)
        return false;
    errno = ENOMEM;
    return true;
}

static void *resize(void *block, size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks += block == NULL;
    return __libc_realloc(block, size);
}

EXPORTED void *malloc(size_t size)
{
    return resize(NULL, size);
}

EXPORTED void *realloc(void *block, size_t size)
{
    return resize(block, size);
}

EXPORTED void *calloc(size_t count, size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks++;
    return __libc_calloc(count, size);
}

EXPORTED void free(void *block)
{
    live_blocks -= block != NULL;
    __libc_free(block);
}
#else
static const bool CAN_FAIL = false;
#endif

/* Whether the attempt got as far as the failing allocation. */
static bool run_trial(const struct trial *trial, void *context, long failing, thorp_status *status)
{
    const long blocks = live_blocks;
    if (trial->set_up != NULL)
        trial->set_up(context);
    allocations_before_failure = failing;
    *status = trial->attempt(context);
    const bool reached = allocations_before_failure < 0;
    allocations_before_failure = -1;
    ck_assert_msg(*status == THORP_OK || (reached && *status == THORP_ERR_MEMORY),
                  "status %d when allocation %ld fails", *status, failing);
    trial->judge(context, *status);
    ck_assert_msg(live_blocks == blocks, "a leak when allocation %ld fails", failing);
    return reached;
}

void fail_each_allocation(const struct trial *trial, void *context)
{
    long refusals = 0;
    thorp_status status = THORP_OK;
    for (long failing = 0; run_trial(trial, context, failing, &status); failing++)
        refusals += status != THORP_OK;
    ck_assert(refusals > 0 || !CAN_FAIL);
}
