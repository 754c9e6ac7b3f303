/* One building, compiled from a style and a plan. Its voxels, rooms, furniture and anchors all come
 * from here, so they cannot disagree.
 *
 * Coordinates are its own: the front is towards falling y, and the layer at z = 0 takes the place
 * of the ground's top voxel. */
#ifndef THORP_TOWN_LAYOUT_H
#define THORP_TOWN_LAYOUT_H

#include "town/styles.h"
#include "world/settlement.h"

#include <thorp/paths.h>

enum {
    SIDE_RIGHT, /* as for cell_beside */
    SIDE_LEFT,
    SIDE_BACK,
    SIDE_FRONT
};

enum {
    USUAL_WIDTH = 3, /* of a body */
    USUAL_HEIGHT = 7
};

enum {
    MAX_LAYOUT_ROOMS = 160,
    MAX_LAYOUT_DOORWAYS = MAX_LAYOUT_ROOMS + 32,
    MAX_LAYOUT_HEARTHS = 16,
    MAX_LAYOUT_CLEARANCES = 3 * MAX_LAYOUT_DOORWAYS,
    MAX_LAYOUT_FITTINGS = 1536,
    MAX_LAYOUT_ANCHORS = 1024
};

/* What is asked for. Sizes are in voxels, and -1 leaves each to the plan. */
struct brief {
    int32_t style, plan;  /* rows */
    int32_t width, depth; /* of the whole, roughly */
    int32_t rise;         /* from one of its levels to the next */
    int32_t floors;       /* of its first section */
};

struct layout_room {
    int32_t role; /* a row of RoomRoles.csv */
    int32_t section, floor;
    thorp_box box; /* its air, in which stairs and pillars may stand, and over which wells open */
    bool open;     /* it has posts for walls */
};

struct layout_doorway {
    int32_t room;   /* an index, as below */
    int32_t facing; /* out of the room */
    bool outer;
    thorp_box box;
};

struct layout_hearth {
    int32_t room;
    int32_t facing; /* into the room */
    thorp_box box;
    struct cell chimney;
};

struct layout_fitting {
    int32_t room;      /* or -1 outside */
    int32_t furniture; /* a row of Furniture.csv */
    thorp_box box;
    int32_t facing;
};

/* A bed's or a seat's is on it, and any other is beside its piece. */
struct layout_anchor {
    enum anchor_kind kind;
    int32_t fitting; /* or -1 */
    struct cell cell;
    int32_t facing;
};

struct layout {
    struct style style;
    int32_t plan;
    enum building_use use;
    int32_t floors;    /* of its tallest section */
    int32_t storey;    /* from floor to floor */
    int32_t scale;     /* 2 where it is built for people of twice the size */
    thorp_walker body; /* who can get everywhere in it */

    int32_t size[3];
    uint8_t *cells;      /* an enum fabric each; z varies fastest */
    uint8_t *tops;       /* of each column: the z above its last cell that is not FABRIC_NONE */
    thorp_box footprint; /* of all that stands on the ground, which must be level and clear */
    struct cell porch;   /* the feet cell at the front of that, where a street can end */

    size_t room_count, doorway_count, hearth_count, clearance_count, fitting_count, anchor_count;
    struct layout_room rooms[MAX_LAYOUT_ROOMS];
    struct layout_doorway doorways[MAX_LAYOUT_DOORWAYS]; /* the first is the entrance */
    struct layout_hearth hearths[MAX_LAYOUT_HEARTHS];
    thorp_box clearances[MAX_LAYOUT_CLEARANCES]; /* before doors, stairs and hearths */
    struct layout_fitting fittings[MAX_LAYOUT_FITTINGS];
    struct layout_anchor anchors[MAX_LAYOUT_ANCHORS];
};

static inline struct brief brief_plain(int32_t style, int32_t plan)
{
    return (struct brief){style, plan, -1, -1, -1, -1};
}

/* The body in Walking.csv, times a plan's Scale. */
thorp_walker resident_body(const thorp_rules *rules, int32_t scale);

/* Plans and furniture are drawn for the usual body, and doubled for one that is nearer twice it. */
int32_t scale_for_body(const thorp_walker *body);

/* The columns of one step of a stair that it can climb. */
static inline int32_t tread_for_body(const thorp_walker *body)
{
    return (MAX(body->width / 2, 1) - 1) / MAX(body->step_up, 1) + 1;
}

/* A function of the rules and the brief alone. It fails with THORP_ERR_RULES for a plan that cannot
 * be built. */
thorp_status layout_compile(const thorp_rules *rules, const struct brief *brief,
                            struct layout **out, thorp_error *error);
void layout_destroy(struct layout *layout);

static inline uint8_t *layout_column(const struct layout *layout, int32_t x, int32_t y)
{
    return layout->cells +
           ((size_t)x * (size_t)layout->size[1] + (size_t)y) * (size_t)layout->size[2];
}

#endif
