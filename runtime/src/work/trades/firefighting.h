/* Putting out fires. Each fire has one task, whose jobs move with the flames. */
#ifndef THORP_WORK_TRADES_FIREFIGHTING_H
#define THORP_WORK_TRADES_FIREFIGHTING_H

#include "work/board.h"

struct firefighting;

extern const struct system FIREFIGHTING_SYSTEM;

/* Aims the posting of an order at the flame of its map that is nearest to `from`. The caller frees
 * its targets. Refuses, with THORP_ERR_ORDER, if nothing burns. */
thorp_status firefighting_plan(const struct firefighting *fighting, struct cell from,
                               struct posting *posting, thorp_error *error);

#endif
