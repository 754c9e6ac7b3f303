/* The parts that every shape is put together from. A model stands on the origin, in voxels. */
#ifndef VIEWER_DRAW_PROPS_KIT_H
#define VIEWER_DRAW_PROPS_KIT_H

#include "draw/model.h"
#include "draw/props/dabs.h"
#include "draw/props/look.h"

enum {
    DETAILS = 4 /* from a few pixels to close up */
};

/* How a part's triangles are drawn. */
enum stuff {
    STUFF_SOLID,
    STUFF_THIN, /* seen from both sides, and cut out by its dab */
    STUFFS
};

struct prop_vertex {
    v3 position, normal;
    v3 facing;    /* added to the position as the camera has it: right, up and towards the eye */
    float squash; /* multiplies the height that this adds */
    v3 heart;     /* what it shrinks to when it is in the way */
    float reach;  /* of its part from there; 0 if it never shrinks */
    v2 place;     /* in its dab */
    float tone, openness;
    uint8_t dye, dab;
};

struct kit {
    const struct look *look;
    int detail;
    LIST(struct prop_vertex) vertices;
    LIST(uint32_t) corners[STUFFS];
};

/* A tone runs from -1, dark and cool, to 1, light and warm. */
struct coat {
    enum dye dye;
    float tone;
};

/* A number for each detail. */
static inline int by_detail(const struct kit *kit, int least, int less, int more, int most)
{
    return (const int[DETAILS]){least, less, more, most}[kit->detail];
}

/* From -1 to 1. It is the same at every detail, so that a part keeps its place. */
static inline float kit_luck(const struct kit *kit, int part, uint32_t purpose)
{
    return 2 * chance_of(kit->look->seed + (uint32_t)part, purpose) - 1;
}

/* What sets one species of a shape apart from another. */
enum quirk {
    QUIRK_LEAF = 100, /* after the purposes of kit_luck */
    QUIRK_COUNT,
    QUIRK_DEPTH,
    QUIRK_DROOP,
    QUIRK_GIRTH,
    QUIRK_BEND,
    QUIRK_HEAD
};

/* A factor within `range` of 1, and just 1 for a look without quirks. */
static inline float kit_quirk(const struct kit *kit, enum quirk quirk, float range)
{
    return kit->look->is_quirky ? 1 + range * kit_luck(kit, 0, quirk) : 1;
}

/* A number of parts that varies likewise. */
static inline int kit_count(const struct kit *kit, int usual, float range)
{
    return (int)roundf((float)usual * kit_quirk(kit, QUIRK_COUNT, range));
}

/* The usual dab, but for a third of species the other. */
static inline enum dab kit_dab(const struct kit *kit, enum quirk quirk, enum dab usual,
                               enum dab other)
{
    return kit_quirk(kit, quirk, 1.5F) > 1.5F ? other : usual;
}

static inline v3 around(float angle, float out, float z)
{
    return V3(out * cosf(angle), out * sinf(angle), z);
}

/* Where one of so many parts goes, so that they fill a disc from its middle outwards. */
struct spot {
    float angle;
    float out; /* from 0 to 1 */
};

struct spot kit_spot(const struct kit *kit, int part, int count);

/* For parts of a shape's own. A polygon is convex, and its corners are the last vertices added. */
void kit_vertex(struct kit *kit, struct prop_vertex vertex, struct coat coat);
void kit_polygon(struct kit *kit, enum stuff stuff, size_t corners);
void kit_triangle(struct kit *kit, enum stuff stuff, size_t a, size_t b, size_t c);

/* Lets the vertices from `first` on shrink to a point when they are in the way. */
void kit_yield(struct kit *kit, size_t first, v3 heart, float reach);

/* These return their first vertex. They are darker below. The first takes over a model, and the
 * first part of a vertex's paint picks its coat. */
size_t kit_take_model(struct kit *kit, struct model *model, const struct coat *coats);
size_t kit_turned(struct kit *kit, const struct ring *outline, size_t rings, int sides,
                  struct placing placing, struct coat coat);
size_t kit_ball(struct kit *kit, struct placing placing, struct coat coat);

/* A trunk, a branch or a column: a tube that bends towards `by`, with a rounded end. */
struct limb {
    v3 from, by, to;
    float radius, end_radius;
    float flare; /* how much wider its foot is */
    struct coat coat;
};

void kit_limb(struct kit *kit, struct limb limb);

/* A dab that faces the camera and is lit like a ball. */
struct puff {
    v3 at;
    v3 outwards; /* of the whole crown or plant, which bends its light */
    float radius, squash;
    enum dab dab;
    struct coat coat;
};

void kit_puff(struct kit *kit, struct puff puff);

/* A strip that arches from its root. A plain one is a blade, which tapers and faces the camera. */
struct leaf {
    v3 root;
    float angle;       /* about z */
    float rise, droop; /* its slope at the root, and how much of that is lost by the tip */
    float length, width;
    enum dab dab;
    struct coat coat;
};

/* Returns its tip. */
v3 kit_leaf(struct kit *kit, struct leaf leaf);

/* The look's blossom or fruit, if it has any. */
void kit_accent(struct kit *kit, v3 at, v3 outwards, float radius);

/* A stone cut in facets, which all but holds a ball of radius 1, or a cone of that radius and
 * height, before it is scaled and moved. One that is `rooted` goes on downwards. */
struct stone {
    v3 at, size;
    int facets;
    bool pointed, rooted;
    struct coat coat;
};

void kit_stone(struct kit *kit, struct stone stone);

#endif
