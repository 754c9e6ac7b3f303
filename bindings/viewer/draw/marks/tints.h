/* What marks.glsl paints on the ground: designated work, and the area of a tool. */
#ifndef VIEWER_DRAW_MARKS_TINTS_H
#define VIEWER_DRAW_MARKS_TINTS_H

#include "draw/texture.h"
#include "draw/view.h"

enum work {
    WORK_OPEN,
    WORK_FORCED,
    WORK_PAUSED,
    WORK_STUCK,
    WORK_KINDS
};

/* A texel of marks_map. The kinds of work are the four directions of `across` and `along` from
 * their middle values, so one filtered read gives both how much is marked, and as what. */
struct tint {
    uint8_t low, high, across, along;
};

/* As marks.glsl declares it. */
struct marks_block {
    vec4 colours[WORK_KINDS];
    vec4 scales; /* from a place to a texel's, and the opacities of an area and of its edge */
    vec4 tool_low, tool_high;
};

struct tints {
    struct texture texture;
    GLuint buffer;
    struct marks_block block;
    int width, depth;
    struct tint *map;
    struct span {
        int low[2], end[2];
    } painted;
    uint32_t digest; /* of what is painted */
};

void tints_init(struct tints *tints, const struct game *game);
void tints_release(struct tints *tints);

/* Asks the colony again. */
void tints_read(struct tints *tints, struct game *game);

/* Every frame, before the land is drawn. */
void tints_bind(struct tints *tints, const struct view *view);

#endif
