/* Magic: the rows of Rituals.csv, each of which turns an offering and some work into an effect. */
#ifndef THORP_WORK_TRADES_RITUALS_H
#define THORP_WORK_TRADES_RITUALS_H

#include "work/board.h"

struct rituals;

extern const struct system RITUALS_SYSTEM;

struct rite {
    int32_t ritual; /* a row of Rituals.csv */
    int32_t site;   /* a piece's id, or 0 for the nearest that will do */
};

/* The first settles the site, or refuses with `refusal` and the reason alone; it changes no state.
 * The second takes a rite so settled, and gives its task's id. */
thorp_status rituals_check(const struct rituals *rituals, struct rite *rite,
                           const struct posting *crew, int64_t now, thorp_status refusal,
                           thorp_error *error);
thorp_status rituals_post(struct rituals *rituals, struct context *context, struct rite rite,
                          const struct posting *crew, int32_t *id, thorp_error *error);

#endif
