/* The near land and its fluids: the API's meshes, packed for drawing. */
#ifndef VIEWER_DRAW_LAND_MESHES_H
#define VIEWER_DRAW_LAND_MESHES_H

#include "draw/land/arena.h"
#include "draw/land/survey.h"
#include "draw/view.h"

/* One surface of one chunk. Zeros are an empty one. */
struct piece {
    struct plot vertices, corners;
    size_t triangles;
    float lowest;
};

/* The pieces that one call draws. */
struct batch {
    LIST(GLsizei) counts;
    LIST(const void *) starts;
    LIST(GLint) bases;
    size_t triangles;
};

/* Masonry's shader has its own use for the last three: see masonry/quads.h. */
struct land_vertex {
    float position[3];
    int8_t normal[3];
    int8_t kind; /* of a fluid: whether it is lava */
    struct colour colour;
    uint8_t layers[TERRAIN_LAYERS];
};

struct meshes {
    struct arena vertices, corners;
    GLuint array;
    LIST(struct land_vertex) packed;
};

void meshes_init(struct meshes *meshes);
void meshes_release(struct meshes *meshes);

/* Replaces a piece with what the world now has in a chunk. */
void meshes_build(struct meshes *meshes, struct piece *piece, thorp_world *world,
                  const struct materials *materials, const thorp_mesh_def *def,
                  thorp_surface surface, const int32_t chunk[2]);

/* Fills an empty piece. */
void meshes_store(struct meshes *meshes, struct piece *piece, const struct land_vertex *vertices,
                  size_t count, const void *corners, size_t triangles);
void meshes_drop(struct meshes *meshes, struct piece *piece);
void meshes_draw(const struct meshes *meshes, const struct batch *batch, struct tally *tally);

void batch_clear(struct batch *batch);
void batch_add(struct batch *batch, const struct piece *piece);
void batch_release(struct batch *batch);

#endif
