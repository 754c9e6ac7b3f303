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

#define IRON RGB(0x34302E)

/* A place and three unit axes. */
struct bearing {
    v3 origin, across, through, up;
};

v3 bearing_place(const struct bearing *bearing, v3 local);

/* Turned about its `up`, as a leaf is that is so far open. */
struct bearing bearing_swung(struct bearing hinge, float opening);

struct doorway {
    struct bearing bearing; /* at the foot of one jamb, halfway through */
    v3 size;                /* along those axes */
    struct colour colour;
    bool has_lintel; /* the cutaway has not taken it */
};

/* `inwards` is a unit along an axis. */
struct doorway doorway_of(const struct view *view, const thorp_box *box, v3 inwards,
                          struct colour colour);

enum closure {
    CLOSURE_DOOR,
    CLOSURE_SLIDER,
    CLOSURE_PORTCULLIS,
    CLOSURE_FIELD_GATE,
    CLOSURES
};

bool fitting_is_seen(const struct view *view, const struct sight *sight, const thorp_box *box);

void pieces_add_block(struct pieces *pieces, const struct bearing *bearing, v3 low, v3 high,
                      enum stuff stuff, struct colour colour);

/* `opening` runs from 0 for shut to 1. */
void pieces_add_door(struct pieces *pieces, const struct doorway *doorway, float opening);
void pieces_add_closure(struct pieces *pieces, const struct doorway *doorway, enum closure closure,
                        float opening);

/* What moves of a winch that faces `way`: its wheels, and its chain up to a height. */
void pieces_add_winch(struct pieces *pieces, const thorp_box *box, v3 way, float ceiling,
                      float opening);

/* The logs in a town's fireplace, which faces `way`, and their flames. */
void pieces_add_fireplace(struct pieces *pieces, const thorp_box *box, v3 way, bool is_lit,
                          float seconds);

/* `at` is the middle of the hearth's top. */
void pieces_add_hearth(struct pieces *pieces, v3 at, float seconds, struct colour colour);

#endif
