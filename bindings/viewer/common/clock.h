/* Wall time, for pacing and for budgets of drawing. No state of a game depends on it. */
#ifndef VIEWER_COMMON_CLOCK_H
#define VIEWER_COMMON_CLOCK_H

#include <time.h>

/* In seconds from some moment. */
static inline double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
