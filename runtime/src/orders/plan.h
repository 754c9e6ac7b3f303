/* Judging a command against the colony, and turning its steps into tasks. */
#ifndef THORP_ORDERS_PLAN_H
#define THORP_ORDERS_PLAN_H

#include "orders/command.h"
#include "work/firefighting.h"
#include "work/mining.h"

/* Starts zeroed. */
struct order_plan {
    size_t *people; /* rows */
    size_t people_count;
    bool replaces;
    struct posting postings[MAX_STEPS];
    size_t posting_count;
};

/* Changes no state. `pointed` is the x and y that the player points at, or NULL. Refuses with
 * THORP_ERR_ORDER or THORP_ERR_LIMIT. The plan needs freeing even then. */
thorp_status order_plan_make(struct order_plan *plan, const struct mining *mining,
                             const struct firefighting *firefighting, const struct command *command,
                             const int32_t *pointed, thorp_error *error);

/* Fails only for memory. The tasks' ids are consecutive from `*first_task`, which is 0 for none. */
thorp_status order_plan_post(const struct order_plan *plan, struct board *board,
                             struct context *context, int32_t *first_task, thorp_error *error);

void order_plan_free(struct order_plan *plan);

#endif
