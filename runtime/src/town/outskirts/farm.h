/* A farm lies along its own track: two terraces of crops on one hand, and a shed and a pasture on
 * the other. Each has a pad, as high as the track is at its middle. */
#ifndef THORP_TOWN_OUTSKIRTS_FARM_H
#define THORP_TOWN_OUTSKIRTS_FARM_H

#include "town/outskirts/parts.h"

enum farm_part {
    LOWER_FIELD,
    UPPER_FIELD,
    SHED,
    PASTURE,
    FARM_PARTS
};

struct farm_pad {
    struct area area;
    struct bearing entry; /* from the middle of its edge on the track: inwards, and along that */
    int32_t level;
};

struct farm {
    struct track track;
    struct farm_pad pads[FARM_PARTS];
    struct placement shed;
};

/* farmyard.c. On a site that has been checked. */
thorp_status build_farm(struct town *town, const struct farm *farm, thorp_error *error);

/* crops.c. A row of Plants.csv, or -1 if the rules list no crops. */
int32_t choose_crop(const struct town *town, size_t field);

#endif
