/* The planet's roads on a district's map, with a town or without. */
#ifndef THORP_TOWN_ROADS_PARTS_H
#define THORP_TOWN_ROADS_PARTS_H

#include "town/outskirts/parts.h"

/* exits.c. The nodes up to the map's far edges, which need not be as far as the town's side. */
struct area map_nodes(const struct town *town);

/* signposts.c. A post beside a street, as near to one of its points as there is room. */
struct posting {
    int32_t street;
    size_t point;
    const struct way_out *ahead, *behind; /* where the street's end and its start lead, or NULL */
};

thorp_status raise_signpost(struct town *town, const struct posting *posting, thorp_error *error);

#endif
