/* The walls round the map, which show its strata, caves and seas in section. */
#ifndef VIEWER_DRAW_LAND_RIM_H
#define VIEWER_DRAW_LAND_RIM_H

#include "draw/land/relief.h"
#include "draw/view.h"

/* One side of one chunk. */
struct wall {
    uint16_t x, y; /* the chunk's first column */
    uint16_t face; /* low x, high x, low y or high y */
    uint16_t step; /* of the chunk's grid, or 0 if it is drawn from its mesh */
};

struct rim {
    struct texture map; /* the four faces, one above another */
    int32_t length;
    GLuint array, buffer;
    LIST(struct wall) walls;
};

void rim_init(struct rim *rim, const struct game *game, const struct relief *relief);
void rim_release(struct rim *rim);

/* These do nothing for a chunk that is not at the map's edge. */
void rim_paint(const struct rim *rim, const struct game *game, const struct materials *materials,
               const int32_t chunk[2]);
void rim_add(struct rim *rim, const struct view *view, const struct sight *sight,
             const int32_t chunk[2], int32_t highest, int step);

void rim_draw(const struct rim *rim, struct tally *tally);

#endif
