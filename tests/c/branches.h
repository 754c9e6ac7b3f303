/* Going on from one moment twice, in two processes. */
#ifndef THORP_TESTS_BRANCHES_H
#define THORP_TESTS_BRANCHES_H

#include <stdbool.h>

/* Not once there have been other threads, which a copy would lack. */
bool can_branch(void);

/* Returns true in a copy of the process. The original waits until that has ended, and returns false
 * with its exit status, or -1 if it had none. */
bool branch_off(int *ending);

#endif
