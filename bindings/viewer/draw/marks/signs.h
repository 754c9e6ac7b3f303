/* Small flat pictures in the world, which signs.glsl draws from their outlines. */
#ifndef VIEWER_DRAW_MARKS_SIGNS_H
#define VIEWER_DRAW_MARKS_SIGNS_H

#include "draw/marks/quads.h"

/* As signs.glsl counts them. */
enum shape {
    /* These can lie on the ground. */
    SHAPE_BLOB,
    SHAPE_GOAL,
    /* These cannot. */
    SHAPE_DUST,
    SHAPE_CHIP,
    SHAPE_DOT,
    SHAPE_STAR,
    SHAPE_SNORE,
    SHAPE_NOTE,
    SHAPE_CLOUD,
    SHAPE_SPEECH,
    SHAPE_WARM_SPEECH,
    SHAPE_CROSS_SPEECH,
    /* Badges, from here on. */
    SHAPE_AXE,
    SHAPE_BERRIES,
    SHAPE_FISH,
    SHAPE_SIGHTS,
    SHAPE_HEART
};

struct sign {
    v3 at;
    v2 offset; /* in voxels, to the right of the picture and up it */
    float radius, turn;
    float lift; /* it shows through what is up to this many voxels in front of it */
    struct colour colour;
    enum shape shape;
};

/* What stands in for a shadow where there are none. */
static inline struct sign sign_blob(v3 at, float radius, float opacity)
{
    return (struct sign){.at = at,
                         .radius = radius,
                         .lift = 1.5F,
                         .shape = SHAPE_BLOB,
                         .colour = colour_faded(RGB(0x1A1410), opacity)};
}

/* Those in the list are drawn in its order. */
struct signs {
    LIST(struct sign) list;
    struct quads quads;
};

/* They lie flat, or else face the camera. */
void signs_init(struct signs *signs, const struct view *view, bool lying);
void signs_release(struct signs *signs);
void signs_draw(const struct signs *signs, struct tally *tally);

#endif
