/* Districts, and the steward of each, who turns what it lacks of Wants.csv into work. */
#ifndef THORP_WORK_DISTRICTS_STEWARDS_H
#define THORP_WORK_DISTRICTS_STEWARDS_H

#include "base/system.h"
#include "world/cell.h"

struct stewards;

extern const struct system STEWARDS_SYSTEM;

/* It has a row for each home. */
const struct column *districts_names(const struct stewards *stewards);

/* For how long the food of a map's districts would feed all their people. */
double districts_food_days(const struct stewards *stewards, int32_t map);

struct founding {
    struct cell home; /* a footing on the first map */
    const char *name; /* or NULL */
};

/* The first refuses with `refusal` and the reason after `what`, and changes nothing. The second
 * takes a founding that has passed. `people` are the rows of those who move. */
thorp_status districts_check(const struct stewards *stewards, struct founding founding,
                             const char *what, thorp_status refusal, thorp_error *error);
thorp_status districts_found(struct stewards *stewards, struct context *context,
                             struct founding founding, const size_t *people, size_t count,
                             thorp_error *error);
thorp_status districts_assign(struct stewards *stewards, struct context *context, size_t home,
                              const size_t *people, size_t count, thorp_error *error);

#endif
