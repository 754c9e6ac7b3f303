/* What the globe is made of. Each starts as zeros, and is so again once released. */
#ifndef VIEWER_DRAW_GLOBE_PARTS_H
#define VIEWER_DRAW_GLOBE_PARTS_H

#include "draw/gl.h"
#include "draw/globe/globe.h"

enum {
    CUBE_FACES = 6,
    COARSE_SIDE = 160 /* texels; the fog has as many */
};

/* Colours are weighted by their opacity, so that those of land and water never mix. */
enum skin_map {
    SKIN_LAND,
    SKIN_WATER,
    SKIN_RELIEF, /* the shore, and the elevation in km */
    SKIN_MAPS
};

struct skin {
    int side;
    int rows; /* that are done, over all faces */
    GLuint maps[SKIN_MAPS];
};

/* Leaves it bound to the active unit. */
GLuint cube_create(GLenum format, int side);

/* The unit direction of a texel. Rows run on from face to face. */
v3 cube_direction(int side, int column, int row);

void skin_init(struct skin *skin, int side);
void skin_release(struct skin *skin);

static inline bool skin_is_done(const struct skin *skin)
{
    return skin->rows == CUBE_FACES * skin->side;
}

/* Paints a few more rows. Unless `tiles` is NULL, it gets the tile of each of their texels. */
void skin_paint(struct skin *skin, const struct atlas *atlas, const thorp_engine *engine,
                int32_t *tiles);

/* How far each place is explored. */
struct fog {
    int32_t *tiles; /* of each texel */
    bool *explored; /* as the map has it */
    GLuint map;
};

void fog_init(struct fog *fog, const struct atlas *atlas);
void fog_release(struct fog *fog);
void fog_follow(struct fog *fog, const struct atlas *atlas);

/* Rivers, and roads over them, as one strip of triangles. */
struct ways {
    GLuint array, buffer;
    GLsizei corners;
};

void ways_init(struct ways *ways, const struct atlas *atlas);
void ways_release(struct ways *ways);

#endif
