/* What marks.glsl paints on the ground: voxels to be dug, zones, and the area of a tool. */
#ifndef VIEWER_DRAW_MARKS_TINTS_H
#define VIEWER_DRAW_MARKS_TINTS_H

#include "draw/marks/designations.h"
#include "draw/marks/zones.h"

/* A texel of marks_map. The kinds of work are the four directions of `across` and `along` from
 * their middle values, so one filtered read gives both how much is marked, and as what. */
struct tint {
    uint8_t low, high, across, along;
};

/* As marks.glsl declares it. */
struct marks_block {
    vec4 colours[WORK_KINDS];
    vec4 scales; /* from a place to a texel's, and the opacities of an area and of its edge */
    vec4 tool_low, tool_high; /* the last number is the spacing of furrows */
    vec4 washes[WASHES];
};

struct tints {
    struct texture texture;
    GLuint buffer;
    struct marks_block block;
    int width, depth;
    struct tint *map;
    struct span painted;
    uint32_t digest; /* of what is painted */
    struct zones zones;
};

void tints_init(struct tints *tints, const struct game *game);
void tints_release(struct tints *tints);

/* Asks the colony again. */
void tints_read(struct tints *tints, struct game *game);

/* Every frame, before the land is drawn. */
void tints_bind(struct tints *tints, const struct view *view);

#endif
