/* Beds, seats, stations and the like, once they are built. People walk through them. */
#ifndef THORP_WORK_FURNITURE_H
#define THORP_WORK_FURNITURE_H

#include "items/items.h"

/* In the order of the schema's choices. */
enum furniture_use {
    USE_NONE,
    USE_BED,
    USE_SEAT,
    USE_TABLE,
    USE_STATION,
    USE_TROUGH,
    USE_TOTEM,
    USE_DESK,
    USE_SHRINE,
    USE_GRAVE,
    USE_COUNTER,
    USE_CHEST,
    USE_LIGHT,
    USE_PLANTER,
    USE_WINCH,
    FURNITURE_USES
};

enum furniture_mount {
    MOUNT_FLOOR,
    MOUNT_WALL, /* which is behind it */
    MOUNT_CEILING,
    MOUNT_LOOSE /* on a floor, or on another piece */
};

/* A row of Furniture.csv. */
struct furniture_kind {
    enum furniture_use use;
    enum furniture_mount mount;
    int32_t capacity;
    int32_t width, length, height; /* in voxels, when it faces along y */
    struct wants cost; /* the first, if it is a good of materials, is what it is made of */
    double effort;     /* game seconds to build it */
    int32_t material;  /* when none is named, or -1 if it is made of none */
    float beauty, flammability;
    float factor; /* on the speed of what is done at it: resting, working or learning */
};

/* Where one stands, or is to. */
struct placing {
    int32_t kind;
    int32_t map;
    struct cell cell; /* the lowest in its middle */
    int32_t facing;   /* a side, as for cell_beside */
};

/* Rows are in the order of ids. A floor above that keeps something for each piece adds a follower
 * of this table. */
struct furniture {
    struct items *items;
    const struct rules_file *rules;
    size_t kind_count;
    struct furniture_kind *kinds;

    struct table *table;
    int32_t *id;
    int32_t *kind, *material, *quality; /* the last two may be -1 */
    int32_t *map;
    struct cell *cell;
    int32_t *facing;
    int32_t *owner; /* a person's id, or 0 */
    int32_t *store; /* what has been brought to it; see items.h */

    int32_t *last_id;

    /* Caches, which are there from `refresh` on. */
    uint64_t indexed; /* 1 more than the table's generation then, or 0 */
    struct furniture_entry *index;
    size_t counts[FURNITURE_USES];
    int32_t reach, height; /* of the largest piece, from its cell */
};

extern const struct system FURNITURE_SYSTEM;

/* The piece whose id is `what` has come, or has gone with its row, in `box` of `map`. A piece goes
 * when it burns, or its floor goes, or it is buried; its store is then on the ground. */
extern const struct event_kind FURNITURE_PLACED, FURNITURE_REMOVED;

/* The store whose id is `what` has gone with its piece, whose cell is `box` of `map`. */
extern const struct event_kind STORE_CLOSED;

/* It is the player who removes the piece whose cell is `box` of `map`. */
extern const struct event_kind FURNITURE_UNWANTED;

static inline const struct furniture_kind *furniture_kind_of(const struct furniture *furniture,
                                                             size_t piece)
{
    return &furniture->kinds[furniture->kind[piece]];
}

/* All of a row but its cost and material, for which no colony is needed. */
struct furniture_kind furniture_kind_read(const struct rules_file *file, size_t row);
thorp_status furniture_kind_check(const struct rules_file *file, size_t row, thorp_error *error);
thorp_box furniture_kind_box(const struct furniture_kind *kind, struct cell cell, int32_t facing);

/* The cell of a piece that is the middle of one of its `capacity` places. */
struct cell furniture_kind_place(const struct furniture_kind *kind, struct cell cell,
                                 int32_t facing, int32_t place);

/* The cells that hold up a box which is mounted so. */
thorp_box furniture_support(enum furniture_mount mount, thorp_box box, int32_t facing);

/* Whether a kind can be made of a row of Materials.csv. */
bool furniture_accepts(const struct furniture *furniture, int32_t kind, int32_t material);

/* Its kind's factor and beauty, with what its quality and material do. */
float furniture_factor(const struct furniture *furniture, size_t piece);
float furniture_beauty(const struct furniture *furniture, size_t piece);

thorp_box furniture_box(const struct furniture *furniture, const struct placing *placing);
struct placing furniture_placing(const struct furniture *furniture, size_t piece);
struct berth furniture_store(const struct furniture *furniture, size_t piece);

/* These give a row, or -1, and any thread may ask. The second takes any cell of its box, and the
 * third gives the first whose box meets a box. */
ptrdiff_t furniture_row_of_id(const struct furniture *furniture, int32_t id);
ptrdiff_t furniture_at(const struct furniture *furniture, int32_t map, struct cell cell);
ptrdiff_t furniture_meeting(const struct furniture *furniture, int32_t map, const thorp_box *box);

/* Visits the pieces of a use, or with -1 of any, whose cell is in a box, in an order that follows
 * from their cells, until the visitor gives true. Its cost does not grow with those outside. */
typedef bool furniture_visitor(void *visitor, size_t piece);
bool furniture_visit(const struct furniture *furniture, int32_t map, const thorp_box *box,
                     int32_t use, furniture_visitor *visit, void *visitor);

/* The same for the pieces whose boxes meet a box. */
bool furniture_visit_meeting(const struct furniture *furniture, int32_t map, const thorp_box *box,
                             furniture_visitor *visit, void *visitor);

size_t furniture_count(const struct furniture *furniture, enum furniture_use use);

/* Refuses, with the reason alone, a place that is not held up as its mount asks, dry, clear of
 * solids and trunks, and free of other furniture. */
thorp_status furniture_check_site(const struct furniture *furniture, const struct placing *placing,
                                  thorp_error *error);

/* On a site that has been checked, which it clears of undergrowth; the row is the last. */
thorp_status furniture_place(struct furniture *furniture, struct context *context,
                             const struct placing *placing, int32_t material, int32_t quality,
                             thorp_error *error);
thorp_status furniture_remove(struct furniture *furniture, struct context *context, size_t piece,
                              thorp_error *error);

#endif
