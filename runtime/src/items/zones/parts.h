/* What the files of zones share. */
#ifndef THORP_ITEMS_ZONES_PARTS_H
#define THORP_ITEMS_ZONES_PARTS_H

#include "items/zones.h"

extern const struct request *const ZONE_REQUESTS[];
extern const struct layer_kind ZONE_LAYERS[];

/* shapes.c. The first refuses what no drag can be, whatever its name and kind. */
thorp_status zones_check_shape(const struct zones *zones, const struct zone_mark *mark,
                               thorp_status refusal, thorp_error *error);

/* The cells of a mark that has passed that, by x and then y. The caller frees them. */
struct zone_shape_cells {
    struct cell *list;
    size_t count;
};

thorp_status zones_trace(const struct zones *zones, const struct zone_mark *mark,
                         struct zone_shape_cells *out, thorp_error *error);

/* lookup.c. `own` is the row of a zone that may have the name already, or -1. */
thorp_box zones_bounds(const struct zones *zones, size_t zone);
thorp_status zones_index(struct zones *zones, thorp_error *error);
thorp_status zones_check_name(const struct zones *zones, const char *name, ptrdiff_t own,
                              thorp_status refusal, thorp_error *error);

/* marking.c. Takes a shape's columns out of the zone with the id `only`, or with 0 out of any. */
thorp_status zones_clear(struct zones *zones, struct context *context, const struct zone_mark *mark,
                         int32_t only, thorp_error *error);

/* Follows any change to the cells of a zone that has some. */
void zones_revise(struct zones *zones, size_t zone);

#endif
