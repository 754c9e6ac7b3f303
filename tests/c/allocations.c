#include "allocations.h"

#include "branches.h"
#include "harness.h"

#include <errno.h>
#include <execinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

enum {
    MOST_ALLOCATIONS = 1 << 20,
    STACK_BUCKETS = 1 << 20,
    DEEPEST_STACK = 64,
    FIRST_REPEATS = 4
};

/* An attempt with no failure, which finds the allocations that are worth failing. */
struct survey {
    long stride;
    bool branches;
    long count, failures, refusals;
    bool put_off[MOST_ALLOCATIONS]; /* until an attempt of its own */
    unsigned repeats[STACK_BUCKETS];
};

/* How a branch ends, unless a check has failed in it. */
enum {
    BRANCH_SUCCEEDED = 40,
    BRANCH_REFUSED
};

static long failing = -1;
static bool is_branch;
static _Thread_local struct survey *surveying;
static _Thread_local long allocations_before_failure = -1;
static _Thread_local long live_blocks;

/* Clang says so in another way than gcc. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define CHECKS_ADDRESSES
#elif defined(__SANITIZE_THREAD__) || __has_feature(thread_sanitizer)
#define CHECKS_THREADS
#endif

#ifdef CHECKS_ADDRESSES
#include <sanitizer/lsan_interface.h>
#define NEXT(name) __asm__("__interceptor_" #name)
#else
#define NEXT(name) __asm__("__libc_" #name)
#endif

/* ThreadSanitizer's allocator is left as it is. */
#ifndef CHECKS_THREADS
/* The loader calls these before AddressSanitizer is ready for its checks. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))
#define EXPORTED __attribute__((visibility("default"))) UNCHECKED

void *next_malloc(size_t size) NEXT(malloc);
void *next_realloc(void *block, size_t size) NEXT(realloc);
void *next_calloc(size_t count, size_t size) NEXT(calloc);
void *next_memalign(size_t alignment, size_t size) NEXT(memalign);
void next_free(void *block) NEXT(free);

/* Of the allocations with one call stack, chooses the first few and then the 8th, 16th and so on.
 */
static bool is_worth_failing(struct survey *survey)
{
    void *stack[DEEPEST_STACK];
    const size_t depth = (size_t)backtrace(stack, DEEPEST_STACK);
    const size_t bucket = XXH3_64bits(stack, depth * sizeof *stack) % STACK_BUCKETS;
    const unsigned repeat = ++survey->repeats[bucket];
    return repeat <= FIRST_REPEATS || (repeat & (repeat - 1)) == 0;
}

/* Returns in two processes. In the branch, the allocation that is under way fails. */
static void branch_at(struct survey *survey, long allocation)
{
    int ending = 0;
    surveying = NULL;
    is_branch = branch_off(&ending);
    if (is_branch) {
        failing = allocation;
        allocations_before_failure = 0;
        return;
    }
    ck_assert_msg(ending == BRANCH_SUCCEEDED || ending == BRANCH_REFUSED,
                  "an end with status %d when allocation %ld fails", ending, allocation);
    survey->refusals += ending == BRANCH_REFUSED;
    surveying = survey;
}

static void survey_allocation(struct survey *survey)
{
    if (survey->count == MOST_ALLOCATIONS)
        return;
    const long allocation = survey->count++;
    if (!is_worth_failing(survey) || allocation % survey->stride != 0)
        return;
    survey->failures++;
    if (survey->branches && can_branch())
        branch_at(survey, allocation);
    else
        survey->put_off[allocation] = true;
}

UNCHECKED static bool should_fail(void)
{
    if (surveying != NULL)
        survey_allocation(surveying);
    if (allocations_before_failure-- != 0)
        return false;
    errno = ENOMEM;
    return true;
}

EXPORTED void *malloc(size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks++;
    return next_malloc(size);
}

EXPORTED void *realloc(void *ptr, size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks += ptr == NULL;
    return next_realloc(ptr, size);
}

EXPORTED void *calloc(size_t nmemb, size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks++;
    return next_calloc(nmemb, size);
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size)
{
    if (should_fail())
        return NULL;
    live_blocks++;
    return next_memalign(alignment, size);
}

EXPORTED void free(void *ptr)
{
    live_blocks -= ptr != NULL;
    next_free(ptr);
}
#endif

long stride_for(long usual)
{
    const char *asked = secure_getenv("THORP_FAIL_EVERY");
#if defined(CHECKS_ADDRESSES) || defined(CHECKS_THREADS)
    usual = 0;
#endif
    return asked != NULL ? strtol(asked, NULL, 10) : usual;
}

/* `allocation` is -1 for no failure, and `survey` may be NULL. */
static thorp_status run_trial(const struct trial *trial, void *context, long allocation,
                              struct survey *survey)
{
    const long blocks = live_blocks;
    if (trial->set_up != NULL)
        trial->set_up(context);
    allocations_before_failure = failing = allocation;
    surveying = survey;
    const thorp_status status = trial->attempt(context);
    surveying = NULL;
    const bool reached = failing >= 0 && allocations_before_failure < 0;
    allocations_before_failure = -1;
    ck_assert_msg(status == THORP_OK || (reached && status == THORP_ERR_MEMORY),
                  "status %d when allocation %ld fails", status, failing);
    trial->judge(context, status);
    ck_assert_msg(live_blocks == blocks, "a leak when allocation %ld fails", failing);
    if (is_branch)
        _exit(status == THORP_OK ? BRANCH_SUCCEEDED : BRANCH_REFUSED);
    return status;
}

/* Its first call loads a library, which is never freed. */
static void prepare_backtrace(void)
{
    void *frame = NULL;
#ifdef CHECKS_ADDRESSES
    __lsan_disable();
    (void)backtrace(&frame, 1);
    __lsan_enable();
#else
    (void)backtrace(&frame, 1);
#endif
}

static void fail_allocations(const struct trial *trial, void *context, long stride, bool branches)
{
    stride = stride_for(stride);
    if (stride <= 0) {
        run_trial(trial, context, -1, NULL);
        return;
    }
    prepare_backtrace();
    struct survey *survey = calloc(1, sizeof *survey);
    ck_assert_ptr_nonnull(survey);
    survey->stride = stride;
    survey->branches = branches;
    run_trial(trial, context, -1, survey);
    for (long allocation = 0; allocation < survey->count; allocation++) {
        if (survey->put_off[allocation])
            survey->refusals += run_trial(trial, context, allocation, NULL) != THORP_OK;
    }
    ck_assert(survey->refusals > 0);
    if (secure_getenv("THORP_FAIL_EVERY") != NULL)
        (void)fprintf(stderr, "%s: failed %ld allocations\n", tcase_name(), survey->failures);
    free(survey);
}

void fail_some_allocations(const struct trial *trial, void *context, long stride)
{
    fail_allocations(trial, context, stride, false);
}

void fail_allocations_in_branches(const struct trial *trial, void *context, long stride)
{
    fail_allocations(trial, context, stride, true);
}

void fail_each_allocation(const struct trial *trial, void *context)
{
    fail_some_allocations(trial, context, 1);
}
