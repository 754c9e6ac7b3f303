/* Maps of the land from above, with a texel for each column; relief.glsl says what they hold.
 *
 * They light the near land without its voxels' steps, and are all that the far land is made of.
 * They wrap round, so a world may be wider than they are. */
#ifndef VIEWER_DRAW_LAND_RELIEF_H
#define VIEWER_DRAW_LAND_RELIEF_H

#include "draw/land/survey.h"
#include "draw/texture.h"

enum {
    AREA_SIDE = 3 * SIDE
};

/* A chunk's columns amid those of its neighbours, by y and then x. */
struct area {
    struct column columns[AREA_SIDE][AREA_SIDE];
};

struct relief {
    int32_t size[2];
    struct texture heights, ground, pools, kinds;
};

/* `span` is the most columns, along either axis, that are in use at once. */
void relief_init(struct relief *relief, const struct game *game, int32_t span);
void relief_release(struct relief *relief);
void relief_bind(const struct relief *relief);

void relief_paint(const struct relief *relief, const struct materials *materials, int32_t x,
                  int32_t y, const struct area *area);

#endif
