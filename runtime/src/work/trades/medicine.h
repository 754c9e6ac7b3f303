/* Care: carrying those who are down to safety, tending wounds, feeding the helpless and fitting
 * prostheses. Districts do all of it unasked. */
#ifndef THORP_WORK_TRADES_MEDICINE_H
#define THORP_WORK_TRADES_MEDICINE_H

#include "work/board.h"

struct medicine;

extern const struct system MEDICINE_SYSTEM;

struct care_order {
    enum job_effect effect; /* Rescue, Tend or Fit */
    const size_t *patients; /* distinct rows; none for all on the crew's map who need it */
    size_t patient_count;
    int32_t item; /* the prosthesis to fit, or -1 for the best in stock */
};

/* The first refuses with `refusal` and the reason after `what`, and changes nothing. The second
 * posts an order that has been checked, which heeds no foes; `*id` is 0 if other tasks that were
 * asked for have all its patients. Of `crew` they read the map, the people, `forced` and
 * `max_workers`. */
thorp_status medicine_check(const struct medicine *medicine, const struct care_order *order,
                            const struct posting *crew, const char *what, thorp_status refusal,
                            thorp_error *error);
thorp_status medicine_post(struct medicine *medicine, struct context *context,
                           const struct care_order *order, struct posting crew, int32_t *id,
                           thorp_error *error);

#endif
