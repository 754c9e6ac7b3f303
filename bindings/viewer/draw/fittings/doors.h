/* Which doors and gates there are, and how far each is open. */
#ifndef VIEWER_DRAW_FITTINGS_DOORS_H
#define VIEWER_DRAW_FITTINGS_DOORS_H

#include "draw/fittings/pieces.h"

/* Starts as zeros. */
struct doors {
    LIST(float) openings; /* of a town's portcullises and then its doors, as last drawn */
    thorp_frame *built;   /* the query `doors`, which costs much in a town */
    uint64_t version;     /* of the world, when that was asked */
};

void doors_release(struct doors *doors);

void doors_add(struct doors *doors, struct pieces *pieces, const struct view *view,
               const struct sight *sight);

#endif
