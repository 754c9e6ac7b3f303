/* The gates of a town's wall and of its pastures. Ids and corners are as in world/settlement.h. */
#ifndef THORP_WORLD_GATES_H
#define THORP_WORLD_GATES_H

#include "world/cell.h"
#include "world/world.h"

enum gate_kind {
    GATE_PORTCULLIS, /* the generator leaves its box as air, which a colony fills to lower it */
    GATE_PASTURE,    /* the generator fills its box with a terrain that has bDoor, such as Gate */
    GATE_KINDS
};

struct gates {
    struct table *table;
    int32_t *kind;
    int32_t *facing; /* out of the town or the pasture */
    struct cell *min, *max;
    int32_t *winch; /* the id of the fitting that works a portcullis, or 0 */
};

extern const struct world_part GATES_PART;

/* `box` is the opening, one voxel thick and inside the world. */
thorp_status gates_add(thorp_world *world, enum gate_kind kind, const thorp_box *box,
                       int32_t facing, int32_t winch, thorp_error *error);

#endif
