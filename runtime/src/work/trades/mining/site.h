/* The ground on which a pit of one size is planned. */
#ifndef THORP_WORK_TRADES_MINING_SITE_H
#define THORP_WORK_TRADES_MINING_SITE_H

#include "work/trades/mining/parts.h"
#include "work/trades/mining/pit.h"

enum {
    MAX_PIT_SIDE = 128, /* this repeats the schema's limit */
    MAX_RAMP = 4 * MAX_PIT_SIDE
};

struct site {
    const struct mining *mining;
    const struct map *present;
    struct map future;  /* a copy in which all that is designated nearby has been dug */
    struct cell from;   /* where the diggers come from */
    struct cell middle; /* of the floor, where feet would be */
    thorp_box box;      /* from the floor to the sky */
};

/* A place outside the pit where a ramp may start, and which way round it then goes. */
struct gate {
    struct cell outside;
    int32_t side;  /* of that cell, towards the pit */
    int32_t turn;  /* 1 or -1 */
    int32_t spoil; /* the sum of the ramp's heights above the floor */
};

/* The cells that a walker's feet follow down from a gate. */
struct ramp {
    struct cell cells[MAX_RAMP];
    size_t count;
    struct cell foot; /* the first on the floor */
};

struct gates {
    struct gate *list; /* those with a ramp, the smallest first; the caller frees it */
    size_t count;
    bool any_route;     /* to the rim */
    bool any_too_short; /* of the ramps that failed */
    struct cell lowest; /* on the rim, if there is a route */
};

/* ramps.c */
thorp_status gates_find(const struct site *site, struct gates *out, thorp_error *error);
void ramp_lay(const struct site *site, const struct gate *gate, struct ramp *out);

/* The z from which a column of the pit is dug. */
int32_t ramp_height(const struct site *site, const struct ramp *ramp, int32_t x, int32_t y);

/* rehearsal.c */
enum flaw {
    FLAW_NONE,
    FLAW_NO_ROUTE,
    FLAW_TOO_SMALL,
    FLAW_HOLLOW, /* no ramp has ground under it */
    FLAW_OUT_OF_REACH,
    FLAW_CAVES_IN,
    FLAW_NO_WAY_OUT,
    FLAW_SPLITS_LAND,
    FLAW_FLOODS
};

struct finding {
    enum flaw flaw;
    struct cell cell; /* that is out of reach, or where fluid would come in */
    uint8_t fluid;
};

/* Digs the pit on a copy of the map, as people who come from `outside` would. */
thorp_status rehearse(const struct site *site, const struct pit *pit, const struct ramp *ramp,
                      struct cell outside, struct finding *out, thorp_error *error);

/* site.c: plans a pit whose size is set and whose `cells` has room for the largest. It refuses what
 * no ramp could help. The site has all but its `future`. */
thorp_status site_plan(struct site *site, const struct pit_request *request, struct pit *pit,
                       struct finding *out, thorp_error *error);

#endif
