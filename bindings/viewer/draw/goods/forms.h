/* The forms of items and furniture, each a few simple solids. A form stands on z = 0, within a cube
 * whose side is 1, and faces along x. */
#ifndef VIEWER_DRAW_GOODS_FORMS_H
#define VIEWER_DRAW_GOODS_FORMS_H

#include "draw/model.h"

enum {
    WARE_SHAPES = 32,      /* the choices of Items.Shape */
    FURNITURE_SHAPES = 25, /* the first of Furniture.Shape */
    TOWN_SHAPES = 40       /* and the rest */
};

/* Add a choice to the first two. */
enum form {
    FORM_WARE,
    FORM_FURNITURE = FORM_WARE + WARE_SHAPES,
    FORM_TOWN = FORM_FURNITURE + FURNITURE_SHAPES,
    FORM_SPECK = FORM_TOWN + TOWN_SHAPES, /* any stack, from afar */
    FORM_BOX,
    FORM_FLAME,
    FORM_ROOF,
    FORMS
};

enum solid {
    SOLID_NONE, /* ends a list */
    BLOCK,
    WEDGE, /* with its ridge along x */
    BALL,
    STONE, /* a ball with facets */
    POST,  /* a cylinder along z */
    LOG,   /* along x */
    RAIL,  /* along y */
    CONE,
    TUB, /* it widens upwards, and is hollow at the top */
    JAR,
    HOOP
};

/* As goods.glsl counts them. The first five follow a thing's own colours. */
enum finish {
    BODY,
    PALE,
    DARK,
    SACKING,
    ACCENT,
    TIMBER,
    WICKER,
    METAL,
    ROCK,
    LINEN,
    SOOT,
    FOLIAGE,
    GLOWING, /* in the accent colour */
    FLAMING
};

/* In hundredths of the cube. It is turned by degrees about y and then z. */
struct member {
    enum solid solid;
    enum finish finish;
    int8_t middle[3], size[3];
    int8_t pitch, yaw;
};

enum {
    MOST_MEMBERS = 10
};

struct sketch {
    struct member members[MOST_MEMBERS];
    int8_t rest;     /* the height of what lies or sits on it */
    int8_t flame[4]; /* the foot of its flame and that flame's height, which is 0 for none */
};

extern const struct sketch WARE_SKETCHES[WARE_SHAPES], FURNITURE_SKETCHES[FURNITURE_SHAPES],
    TOWN_SKETCHES[TOWN_SHAPES];

const struct sketch *form_sketch(enum form form);

/* One that is not `fine` has fewer sides, and lacks the smallest members. */
void form_add(struct model *model, enum form form, bool fine);

#endif
