/* Making the allocations of a call fail, one at a time. */
#ifndef THORP_TESTS_ALLOCATIONS_H
#define THORP_TESTS_ALLOCATIONS_H

#include <thorp/status.h>

/* Only `attempt` meets a failure, so it may not assert: Check allocates too. `judge` checks the
 * outcome and frees what the other two made. */
struct trial {
    void (*set_up)(void *context); /* may be NULL */
    thorp_status (*attempt)(void *context);
    void (*judge)(void *context, thorp_status status);
};

/* Repeats the trial with its first allocation failing, then its second, and so on; of the many that
 * a loop makes from one call stack, only some. Each attempt must succeed or give THORP_ERR_MEMORY,
 * and leak nothing. */
void fail_each_allocation(const struct trial *trial, void *context);

/* The same with only every `stride`-th of those, for calls that repeat what other trials cover. */
void fail_some_allocations(const struct trial *trial, void *context, long stride);

/* The same for a long trial, which is made only once: at each failure, a copy of the process goes
 * on and is judged. Neither `attempt` nor `judge` may change a file. */
void fail_allocations_in_branches(const struct trial *trial, void *context, long stride);

/* The stride that all really take: THORP_FAIL_EVERY, if the environment has it. Otherwise it is
 * `usual`, or 0 for no failures in a sanitized build, where they are slow. */
long stride_for(long usual);

#endif
