/* Building small meshes, such as a plant's or a person's parts, from turned shapes. */
#ifndef VIEWER_DRAW_MODEL_H
#define VIEWER_DRAW_MODEL_H

#include "common/maths.h"
#include "common/memory.h"

/* What a layer's shader makes of these four is its own affair. */
struct paint {
    uint8_t parts[4];
};

struct model_vertex {
    v3 position, normal;
    struct paint paint;
};

/* Starts as zeros. Triangles are counter-clockwise from outside. */
struct model {
    LIST(struct model_vertex) vertices;
    LIST(uint32_t) corners;
};

/* Where a shape goes: scaled, then turned about x, y and z in that order, then moved. */
struct placing {
    v3 at, size, turn;
};

/* A point of an outline that is turned about z. */
struct ring {
    float radius, z;
};

/* Turns an outline that runs from the bottom up. A radius of 0 closes an end, and a point given
 * twice makes a crease. Returns the first of its vertices, for whoever wants to bend or repaint
 * them. */
size_t model_add_turned(struct model *model, const struct ring *outline, size_t rings, size_t sides,
                        struct placing placing, struct paint paint);

/* A ball of radius 1 around the origin, before it is placed. */
size_t model_add_ball(struct model *model, size_t rings, size_t sides, struct placing placing,
                      struct paint paint);

/* A cube from -1 to 1 with flat faces, before it is placed. */
void model_add_block(struct model *model, struct placing placing, struct paint paint);

/* Works out the normals of the vertices from `first` on again, after they have been moved. */
void model_smooth(struct model *model, size_t first);

void model_release(struct model *model);

#endif
