/* A town while it is generated. The stages plan on a map of columns, and only `build_town` writes
 * voxels, each chunk once. town.c lists them in order.
 *
 * Every street lies on one smooth surface, the grade, so any two meet without a step. A height here
 * is the z of the feet of someone who stands there. */
#ifndef THORP_TOWN_SITING_TOWN_H
#define THORP_TOWN_SITING_TOWN_H

#include "town/placement.h"
#include "town/siting/tuning.h"
#include "world/generation/district.h"

#include <thorp/town.h>

enum siting_purpose {
    DRAW_TOWN_NAME = 0xA00,
    DRAW_TOWN_RIVER,
    DRAW_TOWN_PLAN,
    DRAW_TOWN_LANDMARK,
    DRAW_TOWN_EXIT,
    DRAW_TOWN_JUNCTION,
    DRAW_TOWN_DETOUR,
    DRAW_TOWN_LOT,
    DRAW_TOWN_SQUARE,
    DRAW_TOWN_SHAPE
};

enum {
    NODE = 4,         /* columns from one node of the router's lattice to the next */
    GRADE_UNITS = 16, /* to a voxel */
    MAX_EXITS = 8,
    TOWN_NAME_SIZE = 96,
    RING_FACETS = 8
};

/* Who has a column. Streets give way to any later claim in this list. */
enum claim {
    CLAIM_NONE,
    CLAIM_PLANNED, /* by a street that may not be built; none is left after `pave_streets` */
    CLAIM_VERGE,
    CLAIM_STREET, /* or the square, or a path to a door */
    CLAIM_PAD
};

struct ground {
    uint8_t natural; /* its height, without rocks */
    uint8_t water;   /* the z above the fluid that stands on it, or 0 */
    uint8_t crust;   /* the z from which it is known to be solid up to `natural` */
    uint8_t lowest;  /* that it can be cut to, without opening a cave or letting water out */
    uint8_t grade;   /* the height of a street here */
    uint8_t level;   /* the height that it will have. Over water, a claimed one is a bridge's */
    uint8_t cover;   /* its new top voxel, or AIR for what it had */
    uint8_t claim : 4;
    bool unfit : 1; /* for a street */
};

/* At the column NODE times its place. */
struct node {
    int32_t grade; /* in GRADE_UNITS */
    int32_t cost;  /* what a street pays here beyond its length, or -1 where none may go */
    uint8_t water; /* the highest around it */
    bool hollow, beside_street;
};

struct street {
    enum street_kind kind;
    size_t first, count; /* among the town's points */
    size_t needed;       /* how many of them will be paved */
    int32_t parent;      /* the street at whose end it starts, or -1 */
    int32_t meets;       /* another that ends where it does, or -1 */
    int32_t walk;        /* the steps from the middle of the square to its start */
    int32_t id;          /* in the world's table, once it is paved */
};

/* Where a main road is to meet the map's edge. */
struct road_exit {
    struct cell cell;
    const struct way_out *way; /* the planet's road that it is, or NULL */
    int32_t street;            /* that reaches it, or -1 */
};

struct lot {
    struct placement placement;
    struct area pad;
    int32_t street; /* an index, or -1 */
    enum rejection rejection;
};

/* It lies within one chunk. */
struct block {
    thorp_box box;
    uint8_t terrain;
};

/* An array that grows. */
#define LIST_OF(type)       \
    struct {                \
        type *items;        \
        size_t count, room; \
    }

/* Makes room for one more. False if memory ran out. */
#define LIST_RESERVE(list)                                          \
    town_reserve((void *)&(list).items, (list).count, &(list).room, \
                 sizeof(__typeof__(*(list).items)))
bool town_reserve(void *items, size_t count, size_t *room, size_t item_size);

struct town {
    const thorp_rules *rules;
    const thorp_town_def *def;
    int32_t style_row, size_row;
    struct style style;
    struct town_tuning tuning;
    struct site site;
    char name[TOWN_NAME_SIZE];
    thorp_world *world; /* from `make_land` on */

    int32_t side, nodes_across; /* the map is square */
    struct ground *ground;      /* y varies fastest, here and in `nodes` */
    struct node *nodes;
    struct router *router;
    struct network *network; /* a single block */

    struct cell middle; /* of the square */
    struct area square;
    struct road_exit exits[MAX_EXITS];
    size_t exit_count;
    int32_t ring[RING_FACETS]; /* how far its wall reaches each way; see outskirts/ring.c */
    int32_t glacis;            /* how far trees keep from that; 0 without a wall */

    LIST_OF(struct layout *) layouts;      /* it owns these */
    LIST_OF(const struct layout *) wanted; /* buildings that have no lot yet, the central first */
    LIST_OF(struct cell) points;
    LIST_OF(struct street) streets;
    LIST_OF(struct lot) lots;
    LIST_OF(struct block) blocks;
};

typedef thorp_status town_stage(struct town *town, thorp_error *error);

town_stage choose_buildings, survey_land, grade_land, choose_square, fit_landmarks, price_land,
    choose_exits, plan_roads, place_landmarks, plan_lanes, place_lots, pave_streets, furnish_square,
    light_streets, blend_banks, build_town;

static inline bool town_holds(const struct town *town, int32_t x, int32_t y)
{
    return (uint32_t)x < (uint32_t)town->side && (uint32_t)y < (uint32_t)town->side;
}

static inline struct ground *ground_at(const struct town *town, int32_t x, int32_t y)
{
    return &town->ground[(size_t)x * (size_t)town->side + (size_t)y];
}

static inline struct node *node_at(const struct town *town, int32_t i, int32_t j)
{
    return &town->nodes[(size_t)i * (size_t)town->nodes_across + (size_t)j];
}

static inline struct area area_of_cell(struct cell cell)
{
    return (struct area){{cell.x, cell.y}, {cell.x + 1, cell.y + 1}};
}

static inline struct area area_of_box(const thorp_box *box)
{
    return (struct area){{box->min[0], box->min[1]}, {box->end[0], box->end[1]}};
}

static inline struct area area_grown(struct area area, int32_t by)
{
    return (struct area){{area.min[0] - by, area.min[1] - by},
                         {area.end[0] + by, area.end[1] + by}};
}

/* Its part in a square from 0 up to `side`. */
static inline struct area area_within(struct area area, int32_t side)
{
    return (struct area){{MAX(area.min[0], 0), MAX(area.min[1], 0)},
                         {MIN(area.end[0], side), MIN(area.end[1], side)}};
}

static inline bool area_meets(struct area a, struct area b)
{
    return a.min[0] < b.end[0] && b.min[0] < a.end[0] && a.min[1] < b.end[1] && b.min[1] < a.end[1];
}

/* The cell so many columns towards one side. */
static inline struct cell cell_towards(struct cell cell, int32_t side, int32_t columns)
{
    const struct cell way = cell_beside((struct cell){0}, (size_t)side);
    return (struct cell){cell.x + way.x * columns, cell.y + way.y * columns, cell.z};
}

/* The side that a direction is nearest to. */
static inline int32_t side_towards(int32_t x, int32_t y)
{
    if (abs(x) >= abs(y))
        return x >= 0 ? SIDE_RIGHT : SIDE_LEFT;
    return y >= 0 ? SIDE_BACK : SIDE_FRONT;
}

static inline uint64_t town_draw(const struct town *town, uint32_t purpose, uint64_t subject)
{
    return draw(town->site.seed, purpose, subject, 0);
}

/* buildings.c. A layout that lasts as long as the town. */
thorp_status town_compile(struct town *town, const struct brief *brief, struct layout **out,
                          thorp_error *error);

/* town.c. Room to plan a square map, and the end of all that planning took. */
thorp_status town_allocate(struct town *town, int32_t side, thorp_error *error);
void town_release(struct town *town);

/* In town/roads. */
town_stage find_ways_out, signpost_town;

/* In town/outskirts. */
town_stage build_wall, place_farms, sow_farms;
bool is_on_glacis(const struct town *town, struct cell cell);

/* Swaps each wanted building but the landmarks for the smallest of its use. */
town_stage want_smaller;

/* routing.c, from `price_land` on. */

enum route_end {
    ROUTE_TO_CELL,
    ROUTE_TO_EDGE,  /* anywhere on the map's edge, but best at the cell */
    ROUTE_TO_STREET /* the first paved column on the way to the cell */
};

struct route {
    enum street_kind kind;
    struct cell from, to; /* their heights do not matter, and each is moved to its nearest node */
    enum route_end end;
};

/* Adds a certified street, not yet paved, and gives its index; or -1 if there can be none. */
thorp_status street_route(struct town *town, const struct route *route, int32_t *out,
                          thorp_error *error);
void router_destroy(struct router *router);

/* Keeps later streets clear of an area. */
void router_avoid(struct town *town, struct area area);

/* paving.c */

/* Whether all of its width is supported, within the earthwork allowed and clear of pads. */
bool street_certify(const struct town *town, const struct street *street);
void street_reserve(struct town *town, const struct street *street);

/* Paves its `needed` points, and lists it in the world. */
thorp_status street_pave(struct town *town, struct street *street, thorp_error *error);

/* Lays columns on the grade, unless a pad has them. */
void pave_area(struct town *town, struct area area, uint8_t paving);

/* pads.c */

/* Whether an area is on the map, and nobody has claimed any of it. */
bool pad_is_free(const struct town *town, struct area pad);

/* Whether an area on the map can be levelled by cutting or filling at most `earthwork`. */
enum rejection pad_check(const struct town *town, struct area pad, int32_t level,
                         int32_t earthwork);

/* Levels it, clears it of plants and rocks, and keeps streets off it. */
void pad_claim(struct town *town, struct area pad, int32_t level, uint8_t cover);

/* An accepted lot's building is painted and recorded; its pad is the caller's to claim. */
thorp_status town_add_lot(struct town *town, const struct lot *lot, thorp_error *error);

/* Records that a building found no room anywhere. */
thorp_status town_leave_out(struct town *town, const struct layout *layout, thorp_error *error);

/* building.c. A box of one terrain, painted in order after the ground and before the buildings. */
thorp_status town_add_block(struct town *town, const thorp_box *box, uint8_t terrain,
                            thorp_error *error);

/* square.c. Furniture out of doors, unless `furniture` is -1. */
thorp_status town_add_fitting(struct town *town, int32_t furniture, struct cell cell,
                              int32_t facing, thorp_error *error);

/* `building` and `fitting` are ids, or 0. */
thorp_status town_add_anchor(struct town *town, enum anchor_kind kind, int32_t building,
                             int32_t fitting, struct cell cell, int32_t facing, thorp_error *error);

/* clearing.c */

/* Removes the rocks that are in the way in one chunk, and their cores from its cells. */
void clear_rocks(const struct town *town, int32_t chunk_x, int32_t chunk_y, struct chunk *chunk);
town_stage clear_plants;

#endif
