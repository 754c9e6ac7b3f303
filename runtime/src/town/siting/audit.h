/* What the checks of a town share. */
#ifndef THORP_TOWN_SITING_AUDIT_H
#define THORP_TOWN_SITING_AUDIT_H

#include "nav/nav.h"
#include "world/settlement.h"

enum fault {
    FAULT_UNREACHABLE,
    FAULT_NO_WAY_BACK,
    FAULT_FLOATING,
    FAULT_BURIED,
    FAULT_UNSUPPORTED,
    FAULT_HEADROOM,
    FAULT_GRADE,
    FAULT_BREACH,
    FAULT_IDLE_GATE,
    FAULT_DRY,
    FAULTS
};

struct finding {
    enum fault fault;
    int32_t building, anchor, street; /* ids, or 0 */
    struct cell cell;
};

struct audit {
    thorp_world *world;
    const struct settlement *settlement;
    thorp_walker colonist;
    struct table *table;
    int32_t *fault, *building, *anchor, *street;
    struct cell *cell;
    int32_t *floors; /* of the part of the world that is tried first; see nav/partial.h */
};

thorp_status audit_report(struct audit *audit, struct finding finding, thorp_error *error);

/* Reports nothing if there is a way from the centre to the finding's cell, and back. */
thorp_status audit_way(struct audit *audit, const struct nav *nav, struct finding finding,
                       thorp_error *error);

/* What is wrong with one point of a street or of the wall's walk, or FAULTS. The first has no
 * `last`. */
enum fault audit_step(const struct audit *audit, const struct nav *nav, const struct cell *last,
                      struct cell cell);
bool audit_is_solid(const struct audit *audit, struct cell cell);

/* outskirts/audit.c. The first checks the ways to the wall and the farms, and the second what they
 * are made of. */
thorp_status audit_outer_ways(struct audit *audit, const struct nav *nav, thorp_error *error);
thorp_status audit_outer_works(struct audit *audit, thorp_error *error);

#endif
