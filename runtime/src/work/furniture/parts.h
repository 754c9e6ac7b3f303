/* What the files of furniture share. */
#ifndef THORP_WORK_FURNITURE_PARTS_H
#define THORP_WORK_FURNITURE_PARTS_H

#include "work/furniture.h"

enum {
    MAX_PIECES = 1 << 20
};

/* index.c: makes the caches fit the table. The second is for when only its last row is new. */
thorp_status furniture_index(struct furniture *furniture, thorp_error *error);
thorp_status furniture_index_last(struct furniture *furniture, thorp_error *error);

/* sites.c. The first takes any map and cell. The second removes what an edit has buried, undermined
 * or burnt, or what stood on a piece that has gone. */
bool furniture_fits_map(const struct furniture *furniture, const struct placing *placing);
thorp_status furniture_suffer_edit(struct furniture *furniture, struct context *context,
                                   const struct event *edit, thorp_error *error);

extern const struct request PLACE_FURNITURE_ACTION, REMOVE_FURNITURE_ACTION, FURNITURE_QUERY;

#endif
