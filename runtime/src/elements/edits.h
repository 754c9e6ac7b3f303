/* How fluids and fire change a map: many cells, and then one telling of it. */
#ifndef THORP_ELEMENTS_EDITS_H
#define THORP_ELEMENTS_EDITS_H

#include "nav/maps.h"

/* The open cells in `box` of `map` have changed among air, fluid and fire. `what` has a bit for the
 * terrain_category of each terrain that came or went. It follows the MAP_EDITED of the same change.
 */
extern const struct event_kind ELEMENTS_MOVED;

/* Solid cells in `box` of `map` are gone, so that something may have to fall. */
extern const struct event_kind GROUND_LOOSENED;

/* Starts as zeros, and holds nothing between ticks. It is freed with edits_release. */
struct edits {
    struct edited_box {
        thorp_box box;
        uint32_t categories;
        bool loosened;
        bool walls; /* a solid or a door came or went */
    } * boxes;
    size_t count, room;
    int32_t editor; /* the `what` of each MAP_EDITED */
};

/* Writes a cell at once. Between terrains that are not solid, a plant in it stays. */
thorp_status edits_set(struct edits *edits, struct map *map, struct cell cell, uint8_t terrain,
                       thorp_error *error);

/* Takes away a row of the map's `plants`, which keeps its number. */
thorp_status edits_uproot(struct edits *edits, struct map *map, size_t plant, thorp_error *error);

/* Brings the nav up to date, and emits the events. Until then the nav is stale. */
thorp_status edits_commit(struct edits *edits, struct context *context, struct maps *maps,
                          int32_t map, thorp_error *error);
void edits_release(struct edits *edits);

#endif
