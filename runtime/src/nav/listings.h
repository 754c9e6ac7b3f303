/* Queries that list the things of one map. */
#ifndef THORP_NAV_LISTINGS_H
#define THORP_NAV_LISTINGS_H

#include "nav/maps.h"

typedef int32_t map_of_row(const void *things, size_t row);

/* For things that are an array of their maps. */
int32_t map_in_array(const void *maps, size_t row);

/* Drops the rows of an answer that are not on the map which a MAP_PARAMETER asks for. */
thorp_status listing_keep_map(const struct context *context, const struct argument *asked,
                              map_of_row *map_of, const void *things, struct table *out,
                              thorp_error *error);

#endif
