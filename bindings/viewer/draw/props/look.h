/* How each kind of thing looks. Nothing else reads the rules for that, or knows a kind by name. */
#ifndef VIEWER_DRAW_PROPS_LOOK_H
#define VIEWER_DRAW_PROPS_LOOK_H

#include "common/colour.h"
#include "common/memory.h"
#include "game/mod_parts.h"

#include <thorp/thorp.h>

/* Which of a look's colours a part takes. */
enum dye {
    DYE_BODY,
    DYE_STEM,
    DYE_ACCENT,
    DYES
};

/* In the order of the choices of Plants.Accent. */
enum accent {
    ACCENT_NONE,
    ACCENT_BLOSSOM,
    ACCENT_FRUIT
};

/* What holds it where it is. */
enum hold {
    HOLD_ROOTS, /* it stands on the smoothed ground */
    HOLD_FLOOR, /* the next three are rocks, which keep to their hulls */
    HOLD_CEILING,
    HOLD_EARTH,
    HOLD_WATER /* it swims in circles at the surface */
};

/* In the order of the choices of PlantParts.Slot. */
enum graft {
    GRAFT_WHOLE,
    GRAFT_STALK,
    GRAFT_CROWN,
    GRAFT_EXTRA,
    GRAFTS
};

struct look {
    const struct shape *shape;
    enum accent accent;
    enum hold hold;
    struct colour dyes[DYES]; /* `a` is how much each glows */
    float height, radius;     /* a rock's are 1, and each rock has a size of its own */
    float waist;              /* how far up its height a rock's hull is widest; 0 for a cone */
    uint32_t seed;            /* for where its branches, leaves and facets are */
    bool ripens;              /* it is green until it is nearly grown */
    bool is_quirky;           /* its seed also picks its leaves and proportions */
    struct mod_part grafts[GRAFTS];
};

/* The world's tables of things. */
enum sort {
    SORT_PLANT,
    SORT_ROCK,
    SORT_DECORATION,
    SORT_NODE,
    SORTS
};

struct catalogue {
    LIST(struct look) list;
    size_t first[SORTS]; /* a sort's looks follow in the order of its file's rows */
};

/* `flora` is the world's table of species. The caller frees `list.items`. */
struct catalogue catalogue_read(const thorp_rules *rules, const thorp_frame *flora);

/* The Height of a tree is that of the trunk which blocks walking, and its crown is above that. */
float look_tree_height(float trunk);

#endif
