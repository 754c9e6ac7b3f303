/* How grown the plants of one chunk are. */
#ifndef VIEWER_DRAW_PROPS_GROWTHS_H
#define VIEWER_DRAW_PROPS_GROWTHS_H

#include "game/game.h"

struct growths {
    float of[THORP_CHUNK_SIDE][THORP_CHUNK_SIDE];
};

struct growths growths_read(const struct game *game, int32_t chunk_x, int32_t chunk_y);

/* Of a column of the map that is in the chunk, from 0 to 1. */
static inline float growth_in(const struct growths *growths, int32_t x, int32_t y)
{
    return growths->of[x % THORP_CHUNK_SIDE][y % THORP_CHUNK_SIDE];
}

#endif
