/* The mesh of one species, put together at rest. */
#ifndef VIEWER_DRAW_CREATURES_PARTS_H
#define VIEWER_DRAW_CREATURES_PARTS_H

#include "draw/creatures/anatomy.h"
#include "draw/model.h"

/* Each species has a mesh for each. */
enum fineness {
    FINENESS_FAR,
    FINENESS_MIDDLE,
    FINENESS_NEAR,
    FINENESSES
};

/* As hide.glsl counts them. */
enum tint {
    TINT_COAT, /* with its markings */
    TINT_PLAIN,
    TINT_MARK,
    TINT_PALE,
    TINT_HORN,
    TINT_DARK,
    TINT_BEAK,
    TINT_COLLAR,
    TINT_EYE,
    TINT_PUPIL
};

/* Where shapes are being added. */
struct easel {
    struct model *model;
    const struct anatomy *anatomy;
    enum fineness fineness;
};

/* A vertex moves with a bone and, by a share, with the next. */
static inline struct paint hide_on(size_t bone, float share, enum tint tint)
{
    return (struct paint){{(uint8_t)bone, (uint8_t)(share * UINT8_MAX), (uint8_t)tint}};
}

static inline struct paint retinted(struct paint paint, enum tint tint)
{
    paint.parts[2] = (uint8_t)tint;
    return paint;
}

/* On the right for a side of 1, and on the left for -1. */
static inline v3 sided(v3 point, int side)
{
    return V3(point.x, point.y * (float)side, point.z);
}

/* A cut through a tube. */
struct hoop {
    v3 at;
    float width, height; /* halves */
    struct paint paint;
};

/* forms.c. All are closed. `sides` is for the finest mesh. */
void form_tube(struct easel easel, const struct hoop *hoops, size_t count, size_t sides);
void form_ball(struct easel easel, struct placing placing, size_t sides, struct paint paint);

/* It curves from `from` towards `over` and on to its point, `to`. */
void form_horn(struct easel easel, v3 from, v3 over, v3 to, float radius, struct paint paint);

/* The same but flat, and widest in its middle. It faces along y, or else is `level`. */
void form_leaf(struct easel easel, v3 from, v3 to, float radius, bool level, struct paint paint);

/* trunks.c. A place on the spine is counted in joints. */
struct hoop spine_at(const struct anatomy *anatomy, float place);

/* From 0 at the rump to 1 at the shoulders. */
struct hoop back_at(const struct anatomy *anatomy, float share);
void add_creature(struct easel easel);

/* faces.c. A point is given in radii of the head, from its middle. */
v3 on_head(const struct anatomy *anatomy, v3 point);
void add_face(struct easel easel);

/* grafts.c. Adds a mod's mesh, and returns whether the species has one. Only a leg reads `leg`. */
bool add_graft(struct easel easel, enum creature_graft slot, size_t leg);

/* features.c */
void add_feature(struct easel easel);

#endif
