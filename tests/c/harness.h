/* The main function of every C test. A test file defines its tests with Check's START_TEST, and
 * ends with TESTS(first, second, ...). */
#ifndef THORP_TESTS_HARNESS_H
#define THORP_TESTS_HARNESS_H

#include <check.h>
#include <stdbool.h>
#include <stddef.h>

/* The build defines CHECKOUT_DIR. Both are string literals: SHARED_DIR "/outside" is a path. */
#define SHARED_DIR CHECKOUT_DIR "/../shared"

/* Whether outside test data is absent, in which case this prints why the test is skipped:
 * `if (skip_without(SHARED_DIR "/outside/name")) return;` */
bool skip_without(const char *path);

/* TESTS defines this. A file that needs fixtures or loop tests defines it directly. */
void add_tests(TCase *test_case);

#define TESTS(...)                                             \
    void add_tests(TCase *test_case)                           \
    {                                                          \
        const TTest *const listed[] = {__VA_ARGS__, NULL};     \
        for (const TTest *const *test = listed; *test; test++) \
            tcase_add_test(test_case, *test);                  \
    }

#endif
