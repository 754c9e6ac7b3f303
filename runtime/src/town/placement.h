/* A layout where it stands in a world: its voxels, and its rows of the settlement's tables. */
#ifndef THORP_TOWN_PLACEMENT_H
#define THORP_TOWN_PLACEMENT_H

#include "town/layout.h"

struct placement {
    const struct layout *layout;
    struct cell corner; /* the least of its box. Its z is that of the ground's top voxel */
    int32_t facing;     /* the side that its front is on */
    bool mirrored;
    bool other_roof;
};

/* From the layout's coordinates to the world's. */
struct cell placement_cell(const struct placement *placement, struct cell cell);
thorp_box placement_box(const struct placement *placement, const thorp_box *box);
int32_t placement_side(const struct placement *placement, int32_t side);
thorp_box placement_bounds(const struct placement *placement);

/* Its part of one chunk, whose ground has been levelled. All of it lies inside the world. */
void placement_paint(const struct placement *placement, int32_t chunk_x, int32_t chunk_y,
                     struct chunk *chunk);

/* Adds it as the last building, with its rooms, doorways, hearths, fittings and anchors. */
thorp_status placement_record(const struct placement *placement, thorp_world *world,
                              thorp_error *error);

#endif
