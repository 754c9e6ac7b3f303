/* The plan of a pit that its diggers can always walk out of. */
#ifndef THORP_WORK_TRADES_MINING_PIT_H
#define THORP_WORK_TRADES_MINING_PIT_H

#include "work/trades/mining.h"

struct pit_request {
    int32_t map;
    int64_t x, y;                 /* of its middle; any numbers */
    int64_t width, length, depth; /* along x, y and z, above 0; or 0 if not stated */
    const struct cell *from; /* where a digger stands, who must be able to get there; or NULL */
    const struct posting *earlier; /* steps of the same order, which are not yet on the board */
    size_t earlier_count;
};

struct pit {
    int32_t width, length, depth; /* as planned */
    struct cell *cells;           /* to dig, for board_post; the caller frees them */
    size_t count;
};

/* Changes no state. Refuses with THORP_ERR_ORDER and the reason. */
thorp_status pit_plan(const struct mining *mining, const struct pit_request *request,
                      struct pit *out, thorp_error *error);

#endif
