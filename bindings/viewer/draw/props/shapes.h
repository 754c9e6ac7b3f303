/* Ways of putting a kit's parts together. A new one needs a row in one of these lists, and its name
 * among the choices of Plants.Shape or MapColors.NodeShape. */
#ifndef VIEWER_DRAW_PROPS_SHAPES_H
#define VIEWER_DRAW_PROPS_SHAPES_H

#include "draw/props/kit.h"

struct shape {
    const char *name;
    void (*build)(struct kit *kit); /* to about the look's height and radius */
    float height;                   /* against the Height of the rules, or a tree's whole height */
    float spread;                   /* its radius, against its height */
    float sway;                     /* how far wind moves its top, against its height */
    bool is_tree;
    bool bears; /* it has flowers, ears or caps of its own, in the accent's colour */
    bool is_evergreen;
};

/* Each ends with a row of zeros. */
extern const struct shape TREE_SHAPES[];
extern const struct shape HERB_SHAPES[];
extern const struct shape OBJECT_SHAPES[];

const struct shape *shape_named(const char *name);

/* grafts.c. Builds the kit's look, with any meshes from mods in place of its shape's parts. */
void shape_build(struct kit *kit);

/* A mass of leaves, with the look's accent, that fills an ellipsoid. */
struct crown {
    v3 middle;
    float radius, half_height;
    int puffs;
    enum dab dab;
    bool dome; /* only its upper half has leaves */
    v3 side;   /* the way from the middle of a greater crown, if it is a lobe of one */
};

void add_crown(struct kit *kit, struct crown crown);

/* A stalk and a cap in the accent's colour. */
void add_mushroom(struct kit *kit, v3 foot, float height, float radius);

#endif
