/* How far each tile is from where the land changes between level, raised and sunk. */
#ifndef THORP_WORLD_PAINTED_SHORES_H
#define THORP_WORLD_PAINTED_SHORES_H

#include <thorp/painted.h>

enum {
    STEPS_PER_TILE = 10
};

/* `forms` gives each biome's, and `out` has a place for each tile. Distances are in steps, from a
 * tile's centre, and within 3% of straight lines. The edge of the map is no shore. */
void measure_shores(const thorp_grid *tiles, const int8_t *forms, uint16_t *out);

#endif
