/* The voxels in and around one chunk, for finding where things rest and what hides them. */
#ifndef VIEWER_DRAW_PROPS_GROUND_H
#define VIEWER_DRAW_PROPS_GROUND_H

#include "game/game.h"

enum {
    GROUND_MARGIN = 2, /* an edit further from a chunk than this does not mark it */
    GROUND_SIDE = THORP_CHUNK_SIDE + 2 * GROUND_MARGIN,
    UNROOFED = INT16_MAX
};

struct ground {
    uint8_t matter[UINT8_MAX + 1]; /* of each terrain */
    thorp_box box;
    uint8_t voxels[GROUND_SIDE * GROUND_SIDE * THORP_MAX_WORLD_HEIGHT];
};

void ground_init(struct ground *ground, const thorp_rules *rules);
void ground_read(struct ground *ground, const struct game *game, int32_t chunk_x, int32_t chunk_y);

/* About where the land's mesh passes under a point on the floor of a cell. */
struct footing {
    float z;
    v2 slope;
};

struct footing ground_footing(const struct ground *ground, v3 point);

/* The top of any fluid over a point; else its own height. */
float ground_water_level(const struct ground *ground, v3 point);

/* The highest of the ceilings over a point and the columns beside it, or UNROOFED. */
int32_t ground_roof(const struct ground *ground, v3 point);

/* Whether any cell of a box is air or fluid. */
bool ground_is_hollow(const struct ground *ground, v3 low, v3 high);

#endif
