/* The mesh of a chunk's masonry while it is made, and the three steps that make it. */
#ifndef VIEWER_DRAW_MASONRY_QUADS_H
#define VIEWER_DRAW_MASONRY_QUADS_H

#include "draw/land/meshes.h"
#include "draw/masonry/block.h"

/* Each has all that the one before has. */
enum fineness {
    FINENESS_PLAIN,  /* what is seen from outside, and what the cutaway opens */
    FINENESS_SHADED, /* with shade in its corners, and sills */
    FINENESS_WHOLE,  /* with its rooms, and all trim */
    FINENESSES
};

/* A vertex's `kind`, as masonry.glsl numbers them. Its colour's alpha is its openness, and its
 * `layers` are its fabric's pattern. */
enum face {
    FACE_OUTDOORS,
    FACE_INDOORS,
    FACE_CAP,
    FACE_PANE,
    FACE_GLOOM /* fills a doorway, where the room behind it is not drawn */
};

struct finish {
    const struct fabric *fabric;
    enum face face;
    float shade; /* a factor on its colour */
};

struct quad_corner {
    v3 at; /* from the chunk's corner */
    v3 normal;
    float openness;
};

struct quads {
    struct block block;
    enum fineness fineness;
    LIST(struct land_vertex) vertices;
    LIST(uint32_t) corners;
};

/* The corners go round it either way. It faces as the first one's normal does. */
void quads_add(struct quads *quads, const struct quad_corner corners[4], struct finish finish);
void quads_add_flat(struct quads *quads, const v3 corners[4], v3 normal, struct finish finish);

/* All sides of a box but the one that faces `hidden`, which is a unit along an axis. */
void quads_add_box(struct quads *quads, v3 corner, v3 opposite, v3 hidden, struct finish finish);

/* Whether the sides of a room are wanted at a height. */
bool quads_show_indoors(const struct quads *quads, int32_t z);

/* In this order, since the first takes the roofs' voxels from the others. */
void add_roofs(struct quads *quads);
void add_faces(struct quads *quads);
void add_trim(struct quads *quads);

#endif
