/* Short ways to make and compare simulations. Each fails the test if a call does. */
#ifndef THORP_TESTS_SOCIETIES_H
#define THORP_TESTS_SOCIETIES_H

#include "harness.h"

#include <thorp/thorp.h>

/* Makes a call whose last argument, left out here, is the error. */
#define MUST(function, ...)                                                    \
    do {                                                                       \
        thorp_error failure = {0};                                             \
        const thorp_status outcome = function(__VA_ARGS__, &failure);          \
        ck_assert_msg(outcome == THORP_OK, #function ": %s", failure.message); \
    } while (0)

struct hash {
    char text[THORP_HASH_SIZE];
};

struct hash hash_of(thorp_sim *sim);

/* `params` is a JSON object of numbers. */
thorp_rules *rules_with(const char *params);

/* Of seed 1, with every costly metric. */
thorp_sim *society_of(size_t people, const char *params);

/* A few days old and small, with something in every table. */
thorp_sim *busy_hamlet(void);

/* Takes every action and query once, and steps. The society needs five people. */
void exercise(thorp_sim *sim);

#endif
