/* What the files of construction share. */
#ifndef THORP_WORK_TRADES_CONSTRUCTION_PARTS_H
#define THORP_WORK_TRADES_CONSTRUCTION_PARTS_H

#include "items/zones.h"
#include "life/skills.h"
#include "work/furniture.h"
#include "work/trades/construction.h"
#include "work/trades/gathering.h"
#include "work/trades/mining.h"
#include "work/trips.h"
#include "world/box_index.h"

enum {
    MAX_STRUCTURES = 255, /* these repeat the schemas' limits */
    MAX_PATCH_SIDE = 8,

    MAX_PIECE_CELLS = MAX_PATCH_SIDE * MAX_PATCH_SIDE * 64,
    THOUSANDTHS = 1000
};

/* A piece replaces what is natural, and what is built with a lower rank. So blueprints that overlap
 * come to the same whichever is first. */
enum rank {
    RANK_NONE,
    RANK_FLOOR, /* or a roof */
    RANK_WALL,
    RANK_FIXTURE,
    RANK_DOOR
};

struct structure {
    enum plan_kind category;
    uint8_t terrain;
    int32_t good; /* or -1 */
    int32_t cost; /* in thousandths of an item a voxel */
    int32_t height;
    double seconds; /* a voxel */
};

/* Construction.csv, Structures.csv, and what follows from them. */
struct construction_rules {
    struct reach reach;
    int32_t patch_side, max_side;
    int32_t max_levelling, max_ramp;
    int32_t step_aside, site_margin;
    uint8_t fill;
    double earth_seconds, plant_seconds, trunk_seconds;
    double deconstruct_work, salvage_share;
    int32_t build_job, deconstruct_job; /* rows of Jobs.csv, or -1 */

    const struct rules_file *file, *designs, *plants;
    struct structure structures[MAX_STRUCTURES];
    uint8_t rank[TERRAIN_IDS];
    int16_t cheapest[TERRAIN_IDS]; /* the structure that a terrain is taken to be, or -1 */
};

/* What a piece does, in the order in which a blueprint does it. */
enum stage {
    PIECE_CLEAR, /* of plants, rocks and natural ground */
    PIECE_FILL,
    PIECE_FLOOR,
    PIECE_FITTING, /* a door or a fixture */
    PIECE_WALL,    /* or stairs */
    PIECE_ROOF,    /* or a lintel */
    PIECE_FURNITURE,
    PIECE_STRIP, /* of all that is built */
    PIECE_LIFT,  /* the same, in a layer that has a floor or a roof */
    PIECE_DISMANTLE,
    PIECE_STAGES
};

struct piece {
    int32_t stage;
    int32_t structure, furniture; /* rows of the rules, or -1 */
    int32_t facing;
    thorp_box box;
    float seconds;
    struct cell target;
};

/* A blueprint's pieces are a run of rows, in the order of its task's jobs. */
struct pieces {
    struct table *table;
    int32_t *stage, *structure, *furniture, *facing;
    struct cell *min, *max;
    float *seconds;
};

/* One good of a blueprint's cost. */
struct supply {
    int32_t good;
    int32_t wanted, spent;
    int32_t credit; /* thousandths of an item that are spent and not yet laid */
    int32_t item;   /* that was spent last, and so that the credit is of */
};

struct supplies {
    struct supply list[MAX_WANTS];
};

/* Rows are in the order of ids. */
struct blueprints {
    struct table *table;
    int32_t *id; /* its task's */
    int32_t *kind;
    int32_t *structure, *furniture, *design; /* rows of the rules, or -1 */
    int32_t *map;
    struct cell *min, *max; /* with its groundwork */
    int32_t *level;
    int32_t *first_piece;
    int32_t *store;
    struct cell *depot; /* where what is left in the store is put down */
    int32_t *supply_count;
    struct supplies *supplies;
    struct box_index index;
};

/* What has gone into furniture, and into the voxels whose cost left a choice of items. */
struct makings {
    struct table *table;
    int32_t *piece; /* the id of a piece of furniture, or 0 for the voxel in `cell` */
    int32_t *map;
    struct cell *cell;
    int32_t *item;
    int32_t *thousandths;
};

struct construction {
    struct board *board;
    struct bodies *bodies;
    struct items *items;
    struct trips *trips;
    struct furniture *furniture;
    struct gathering *gathering;
    const struct zones *zones;
    const struct skills *skills;
    const struct mining *mining;
    struct construction_rules rules;

    struct blueprints blueprints;
    struct pieces pieces;
    struct makings makings;
    int64_t *laid_today, *open_by_day;
};

extern const char *const PLAN_NAMES[PLAN_KINDS], *const PIECE_NAMES[PIECE_STAGES];

static inline const struct map *site_map(const struct construction *construction, int32_t map)
{
    return &construction->bodies->maps->list[map];
}

static inline bool is_natural(const struct terrains *terrains, uint8_t terrain)
{
    return terrains->solid[terrain] && !terrains->built[terrain];
}

/* The same columns, from `low` up to `end`. */
static inline thorp_box box_layers(const thorp_box *box, int32_t low, int32_t end)
{
    return (thorp_box){{box->min[0], box->min[1], low}, {box->end[0], box->end[1], end}};
}

static inline bool is_groundwork(const struct piece *piece)
{
    return piece->stage <= PIECE_FILL;
}

static inline bool is_stripping(const struct piece *piece)
{
    return piece->stage == PIECE_STRIP || piece->stage == PIECE_LIFT;
}

/* rules.c */
thorp_status construction_read_rules(struct construction *construction, const thorp_rules *source,
                                     thorp_error *error);

/* blueprints.c */

/* A blueprint with the rows that it has in other tables. They last until the board changes. */
struct works {
    size_t blueprint, task;
    size_t first_piece, first_job, count;
};

struct works works_of(const struct construction *construction, size_t blueprint);
struct works works_of_task(const struct construction *construction, size_t task);
bool blueprint_meets(const struct construction *construction, size_t blueprint, int32_t map,
                     const thorp_box *box);
thorp_status blueprints_refresh(void *self, struct context *context, thorp_error *error);

/* The first from `first` on that meets a box, or -1. */
ptrdiff_t blueprint_next(const struct construction *construction, int32_t map, const thorp_box *box,
                         ptrdiff_t first);

#define FOR_BLUEPRINTS_MEETING(row, construction, map, box)                           \
    for (ptrdiff_t row = blueprint_next((construction), (map), (box), 0); (row) >= 0; \
         (row) = blueprint_next((construction), (map), (box), (row) + 1))

/* `number` counts from a blueprint's first. */
struct piece works_piece(const struct construction *construction, struct works works,
                         size_t number);

static inline bool works_has_left(const struct construction *construction, struct works works,
                                  size_t number)
{
    return construction->board->jobs.state[works.first_job + number] != JOB_CLOSED;
}

/* Visits the pieces that are left and meet a box, until the visitor gives true. */
typedef bool piece_visitor(void *visitor, const struct piece *piece);
bool pieces_visit(const struct construction *construction, int32_t map, const thorp_box *box,
                  piece_visitor *visit, void *visitor);

/* Opens the jobs that wait for no other piece, once the piece `done`, unless -1, is counted so. */
void works_open_next(const struct construction *construction, struct works works, ptrdiff_t done);

/* What was set aside near a box is tried again when its task has nothing else to do. */
void blueprints_stir(const struct construction *construction, int32_t map, const thorp_box *box);
thorp_status blueprint_end(void *self, size_t task, thorp_error *error);

/* posting.c */
void pieces_write(const struct pieces *pieces, size_t row, const struct piece *piece);

/* changes.c */

/* The voxels that a piece has still to change, in the order of packed cells. */
struct change {
    struct piece piece;
    size_t count;
    bool moves_walls; /* a solid comes or goes */
    bool removes;     /* a solid goes */
    bool near_rock;   /* which may go too */
    struct swap {
        uint32_t cell;
        uint8_t was, now;
    } list[MAX_PIECE_CELLS];
};

/* rocks.c: whether a change in this box may take one. */
bool rocks_are_near(const thorp_world *world, const thorp_box *box);

void change_find(const struct construction *construction, int32_t map, const struct piece *piece,
                 struct change *out);

/* Whether it has nothing to change, and no rock or plant to clear. */
bool change_is_empty(const struct construction *construction, int32_t map,
                     const struct change *change);

/* The cells that a piece clears of plants. */
thorp_box piece_clearing(const struct piece *piece);

/* bearing.c */

/* Writes as much of it as would hold, and drops the rest from it. `out` says what is wrong with
 * that, if anything. Both leave the nav to the caller, and grow `changed`. */
thorp_status change_write(const struct construction *construction, thorp_world *world,
                          struct change *change, thorp_box *changed, enum obstacle *out,
                          thorp_error *error);
thorp_status change_undo(thorp_world *world, const struct change *change, thorp_box *changed,
                         thorp_error *error);

/* safety.c: makes a change if that is safe, or else says why not. */
thorp_status change_make(struct construction *construction, struct context *context, size_t builder,
                         struct change *change, struct outcome *outcome, thorp_error *error);

/* Where somebody's feet may be who is in a box, or on it. */
thorp_box shadow_of(const struct construction *construction, const thorp_box *box);

/* supplies.c */

/* What a change uses up of a blueprint's store. */
struct wants supplies_needed(const struct construction *construction, size_t blueprint,
                             const struct change *change);
bool supplies_suffice(const struct construction *construction, size_t blueprint,
                      const struct wants *needed);

/* Plans a trip for all that the blueprint lacks of those goods. */
enum obstacle supplies_fetch(struct construction *construction, size_t person, size_t blueprint,
                             struct wants needed);

/* For voxels that have been laid, and for a row of furniture that has been put up. */
thorp_status supplies_spend_on_voxels(struct construction *construction, size_t blueprint,
                                      const struct change *change, thorp_error *error);
thorp_status supplies_spend_on_furniture(struct construction *construction, size_t blueprint,
                                         size_t piece, thorp_error *error);

/* The item of a good that the store has most of, or -1. */
int32_t supplies_commonest(const struct construction *construction, size_t blueprint, int32_t good);

/* What is in the store towards one of its supplies. A thing that fits two counts for the first. */
int32_t supplies_stored(const struct construction *construction, size_t blueprint, int32_t number);

/* salvage.c */

struct making {
    int32_t piece, map;
    struct cell cell;
    int32_t item, thousandths;
};

thorp_status makings_note(struct construction *construction, struct making making,
                          thorp_error *error);

/* Forgets the voxels that a change has replaced, and all that has been destroyed. */
thorp_status makings_forget(struct construction *construction, int32_t map,
                            const struct change *change, thorp_error *error);

/* These put a share of the cost on the ground. */
thorp_status salvage_voxels(struct construction *construction, const struct change *change,
                            struct berth ground, thorp_error *error);
thorp_status salvage_furniture(struct construction *construction, size_t piece, struct berth ground,
                               thorp_error *error);

/* stances.c */

/* A piece, with where it is kept. */
struct job {
    struct works works;
    size_t number;
    int32_t map;
    struct piece piece;
};

/* A solid that touches no other cannot hold, which spares a walk to it. */
bool job_is_in_mid_air(const struct construction *construction, const struct job *job);

enum obstacle stance_choose(const struct construction *construction, size_t person,
                            struct cell from, const struct job *job, struct cell *stand);

/* working.c */
extern const struct trade BUILDING, DECONSTRUCTING;

/* actions.c, estimates.c and listing.c */
extern const struct request BUILD_FLOOR_ACTION, BUILD_WALL_ACTION, BUILD_DOOR_ACTION;
extern const struct request BUILD_STAIRS_ACTION, BUILD_ROOF_ACTION, BUILD_FURNITURE_ACTION;
extern const struct request BUILD_DESIGN_ACTION, DECONSTRUCT_ACTION, CANCEL_BUILDING_ACTION;
extern const struct request PLAN_QUERY, PLAN_PIECES_QUERY, BUILDING_SITE_QUERY;
extern const struct request BLUEPRINTS_QUERY, BLUEPRINT_MATERIALS_QUERY, BLUEPRINT_PIECES_QUERY;

#endif
