/* Stockpiles' filters and priorities, and carrying things to where they belong.
 *
 * A stack's rank is the priority of the stockpile that it lies in, or 0 if it lies in none that
 * allows it. It is only ever hauled to a higher rank, which is why hauling comes to an end. */
#ifndef THORP_WORK_TRADES_HAULING_H
#define THORP_WORK_TRADES_HAULING_H

#include "items/zones.h"
#include "work/board.h"

enum {
    TOP_PRIORITY = 5
};

struct hauling;

extern const struct system HAULING_SYSTEM;

/* What a stockpile takes. One that zones_mark has just made has the defaults. */
struct stockpile_terms {
    int32_t priority; /* from 1 to TOP_PRIORITY, or 0 to leave it as it is */
    /* Goods, such as "Food, -Meals", or NULL to leave it. A minus forbids, and the last that fits
     * an item decides. One that none fits is allowed unless the list begins by allowing. */
    const char *filter;
};

thorp_status stockpile_check_terms(const struct hauling *hauling, struct stockpile_terms terms,
                                   thorp_status refusal, thorp_error *error);
thorp_status stockpile_set_terms(struct hauling *hauling, size_t zone, struct stockpile_terms terms,
                                 thorp_error *error);

/* An order to store what lies in a box. The first refuses if none of that has anywhere to go. Of
 * `crew`, the second reads the people, forced, automatic and max_workers. */
thorp_status hauling_check(struct hauling *hauling, int32_t map, const thorp_box *box,
                           thorp_status refusal, thorp_error *error);
thorp_status hauling_post(struct hauling *hauling, struct context *context, int32_t map,
                          const thorp_box *box, const struct posting *crew, int32_t *id,
                          thorp_error *error);

/* Counts, up to `enough`, the empty columns that a district's haulers could put some item of a
 * good in; with -1, anything. Each that it counts costs as much as finding a place to stand. */
thorp_status hauling_count_room(const struct hauling *hauling, size_t home, int32_t good,
                                int32_t enough, int32_t *out, thorp_error *error);

#endif
