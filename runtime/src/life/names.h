/* Giving and checking names. No two people have the same one, in any letter case. */
#ifndef THORP_LIFE_NAMES_H
#define THORP_LIFE_NAMES_H

#include "life/life.h"

enum {
    NAME_SIZE = THORP_MAX_NAME_BYTES + 1
};

struct name_pools {
    const char *const *first;
    const char *const *last;
    size_t first_count;
    size_t last_count;
};

thorp_status name_pools_open(const struct life *life, struct name_pools *pools, thorp_error *error);

/* Each number has its own name: first names alone, then with last names, then with a numeral. */
void name_from_pools(const struct name_pools *pools, size_t number, char out[NAME_SIZE]);

/* Bad names fail with `refusal`. */
thorp_status name_check(const char *name, thorp_status refusal, thorp_error *error);
thorp_status names_check_distinct(const char *const *names, size_t count, thorp_error *error);

#endif
