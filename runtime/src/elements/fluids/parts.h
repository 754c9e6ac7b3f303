/* What the files of the fluids system share. */
#ifndef THORP_ELEMENTS_FLUIDS_PARTS_H
#define THORP_ELEMENTS_FLUIDS_PARTS_H

#include "elements/edits.h"
#include "elements/fluids.h"
#include "world/plants.h"

enum {
    FULL = 8,                /* the amount of a source, and of what falls */
    MAX_SLOPE_DISTANCE = 16, /* repeats the schemas' limit */
    KEPT_HARDENINGS = 256,
    BOTTOM = SIDES_OF_CELL, /* these two are faces of a cell */
    TOP
};

/* What a voxel holds. The fluids come first, so that they can be indexes. */
enum stuff {
    STUFF_WATER,
    STUFF_LAVA,
    FLUIDS,
    STUFF_OPEN = FLUIDS, /* air or fire */
    STUFF_SOLID          /* or a door, or beyond the world */
};

struct filling {
    uint8_t stuff;
    uint8_t amount;
    bool source;
};

/* A map above a packed cell, so that places sort by map, x, y and z. */
static inline uint64_t place_of(int32_t map, struct cell cell)
{
    return (uint64_t)map << 32 | cell_pack(cell);
}

struct places {
    uint64_t *items;
    size_t count, room;
};

struct fluid {
    enum stuff stuff;
    int64_t interval;
    int32_t slope_distance, drop_off;
    bool makes_sources;
    size_t budget;
    bool removes[MAX_PLANT_KINDS];
    uint8_t source, falling;
    uint8_t flowing[FULL]; /* by amount */

    /* The cells that wait for the next step, in any order and with repeats. */
    struct table *woken;
    int32_t *woken_map;
    struct cell *woken_cell;
    uint64_t *resume; /* the place at which the budget cut the last step short, or 0 */

    struct places waking; /* on their way into `woken`; empty between calls */
};

/* The latest, oldest first. */
struct hardenings {
    struct table *table;
    int32_t *map;
    struct cell *cell;
    int32_t *terrain;
    int64_t *tick;
};

struct fluids {
    struct maps *maps;
    struct filling fillings[TERRAIN_IDS];
    struct fluid list[FLUIDS];
    uint8_t hard_source, hard_flow, hard_water;

    uint8_t *have_run;
    struct hardenings hardenings;
    int64_t *flooded_today;
    double *flooded_by_day;

    /* Working memory. */
    struct edits edits;
    struct places batch, spare;
};

static inline struct filling filling_at(const struct fluids *fluids, const struct voxels *voxels,
                                        struct cell cell)
{
    if (!voxels_contain(voxels, cell.x, cell.y, cell.z))
        return (struct filling){.stuff = STUFF_SOLID};
    return fluids->fillings[voxels_get(voxels, cell.x, cell.y, cell.z)];
}

static inline const struct voxels *voxels_of(const struct fluids *fluids, int32_t map)
{
    return &fluids->maps->list[map].world->voxels;
}

/* rules.c */
thorp_status fluids_read_rules(struct fluids *fluids, const thorp_rules *rules, thorp_error *error);

/* waking.c. The first two wake the fluid in some cells and across their faces, and are followed by
 * the third. */
thorp_status wake_around(struct fluids *fluids, int32_t map, struct cell cell, thorp_error *error);
thorp_status wake_box(struct fluids *fluids, int32_t map, const thorp_box *box, thorp_error *error);
thorp_status wake_finish(struct fluids *fluids, thorp_error *error);

/* Moves the cells whose turn it is into `batch`, in order. */
thorp_status wake_take_batch(struct fluids *fluids, struct fluid *fluid, thorp_error *error);

/* flow.c */
struct flow {
    struct fluids *fluids;
    const struct fluid *fluid;
    int32_t map;
    const struct voxels *voxels;
    int64_t now;
};

thorp_status flow_update(const struct flow *flow, struct cell cell, thorp_error *error);
thorp_status flow_enter(const struct flow *flow, struct cell cell, uint8_t terrain,
                        thorp_error *error);

/* slopes.c */
bool flow_can_drop(const struct flow *flow, struct cell cell);

/* A bit for each side that starts a shortest way to a drop, or for all if none is in reach. */
unsigned flow_downhill(const struct flow *flow, struct cell cell);

/* queries.c */
extern const struct request HARDENINGS_QUERY;
extern const struct layer_kind FLUID_LAYERS[];

#endif
