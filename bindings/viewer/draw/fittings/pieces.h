/* The triangles of doors and of the flames on hearths, which are made anew for each picture. */
#ifndef VIEWER_DRAW_FITTINGS_PIECES_H
#define VIEWER_DRAW_FITTINGS_PIECES_H

#include "common/colour.h"
#include "draw/view.h"

/* As fittings.glsl numbers them. */
enum stuff {
    STUFF_PLANKS,
    STUFF_PLAIN,
    STUFF_FLAME
};

struct corner {
    v3 position, normal;
    v3 grain; /* across the piece and up it, and its `enum stuff` */
    struct colour colour;
};

struct pieces {
    LIST(struct corner) corners;
};

/* The axis along which a door of this size is thinnest. */
static inline int door_way_through(v3 size)
{
    if (size.z < size.x && size.z < size.y)
        return 2;
    return size.x <= size.y ? 0 : 1;
}

/* A door that fills a box of cells. It swings towards the greater side, or the lesser for -1. */
void pieces_add_door(struct pieces *pieces, const struct view *view, v3 low, v3 high, float swing,
                     struct colour colour);

/* `at` is the middle of the hearth's top. */
void pieces_add_hearth(struct pieces *pieces, v3 at, float seconds, struct colour colour);

#endif
