/* The places in a chunk that give something off: open lava, and the feet of waterfalls. */
#ifndef VIEWER_DRAW_VAPOURS_SPOTS_H
#define VIEWER_DRAW_VAPOURS_SPOTS_H

#include "draw/land/survey.h"

struct spot {
    v3 at;
    uint32_t key; /* for looks that differ from spot to spot */
    bool lava, roofed;
};

struct spots {
    LIST(struct spot) list;
    bool fresh;
};

/* `falling` is the terrain of falling water. */
void spots_find(struct spots *spots, const struct game *game, const struct materials *materials,
                uint8_t falling, int32_t x, int32_t y);

#endif
