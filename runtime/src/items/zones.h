/* Named sets of columns: stockpiles, fields, pastures, and areas that only have a name. */
#ifndef THORP_ITEMS_ZONES_H
#define THORP_ITEMS_ZONES_H

#include "base/row_map.h"
#include "items/items.h"
#include "world/box_index.h"

enum {
    MAX_ZONES = 4096
};

enum zone_kind {
    ZONE_STOCKPILE,
    ZONE_FIELD,
    ZONE_PASTURE,
    ZONE_AREA,
    ZONE_KINDS
};

/* A run of rows for each zone, in the zones' order. A floor above may add columns to it. */
struct zone_columns {
    struct table *table;
    int32_t *zone; /* an id */
    struct cell *cell;
    int32_t *level;  /* the cell is the resting place nearest to this height, where it was marked */
    uint8_t *barren; /* nothing can rest in the cell */
};

/* Rows are in the order of ids. A column is in one zone at most. A floor above that keeps something
 * for each zone adds a follower of this table. */
struct zones {
    struct items *items;
    struct table *table;
    int32_t *id;
    int32_t *kind;
    int32_t *map;
    struct column *name;
    struct cell *min, *max;
    int32_t *size;      /* in columns */
    uint8_t *automatic; /* a district laid it out by itself */
    int32_t *first;     /* of its rows in `columns` */
    int64_t *revision;  /* rises whenever its columns change */
    int32_t *last_id;
    struct zone_columns columns;
    int32_t max_side;

    /* A cache, which is there from `refresh` on: a block for each chunk that has columns. */
    struct row_map index;
    struct buffer *blocks;
    struct box_index bounds;
    uint64_t revisions; /* for caches: it rises with any zone's revision */
};

extern const struct system ZONES_SYSTEM;
extern const char *const ZONE_KIND_NAMES[ZONE_KINDS];

/* The zone whose id is `what` has other columns, or none and no row. */
extern const struct event_kind ZONE_CHANGED;

/* These give a row, or -1. The first takes any numbers, and any thread may ask. */
ptrdiff_t zones_at(const struct zones *zones, int32_t map, int32_t x, int32_t y);
ptrdiff_t zones_row_of_id(const struct zones *zones, int32_t id);
ptrdiff_t zones_row_of_name(const struct zones *zones, const char *name);

/* The same as zones_at, but a row of `columns`. */
ptrdiff_t zones_column_at(const struct zones *zones, int32_t map, int32_t x, int32_t y);

/* The stockpile that has this very cell, and not another storey of its column; or -1. */
ptrdiff_t zones_stockpile_at(const struct zones *zones, int32_t map, struct cell cell);

/* Refuses a name that no zone has, and offers the nearest. */
thorp_status zones_find(const struct zones *zones, const char *name, thorp_status refusal,
                        size_t *zone, thorp_error *error);

/* One for each of its `size` columns, by x and then y: the open cell on the ground that it lies on.
 * They last until a zone or the map changes. A column that has no resting place, such as one under
 * water or a trunk, keeps the cell that it had. */
const struct cell *zones_cells(const struct zones *zones, size_t zone);

enum zone_shape {
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_DIAMOND,
    SHAPE_LINE,
    SHAPES
};

/* What one drag marks. */
struct zone_mark {
    enum zone_kind kind;
    int32_t map;
    struct cell from, to; /* corners, or a line's ends; a z is as for items_resting_cell */
    enum zone_shape shape;
    bool from_centre, outline;
    const char *name; /* NULL for "Stockpile 3"; that of a zone of this kind adds to that zone */
    bool automatic;
    const char *unknown_shape; /* what zone_mark_read could not read, for the check to refuse */
};

/* The parameters of every action that marks a zone, which come first, and reading them. */
/* clang-format off */
#define ZONE_SHAPE_PARAMETERS(may_be_left_out)                                                    \
    {.name = "min", .type = ARGUMENT_PLACE, .low = 2, .high = 3, .optional = (may_be_left_out),   \
     .description = "A corner, one end of a line, or the centre. A z picks the storey."},         \
    {.name = "max", .type = ARGUMENT_PLACE, .low = 2, .high = 3, .optional = (may_be_left_out),   \
     .description = "The opposite corner or the other end, which is included."},                  \
    {.name = "shape", .type = ARGUMENT_TEXT, .optional = true,                                    \
     .description = "rectangle, which is the default, ellipse, diamond or line."},                \
    {.name = "from_centre", .type = ARGUMENT_FLAG, .optional = true,                              \
     .description = "Whether min is the centre, so that the shape is as wide on its far side."},  \
    {.name = "outline", .type = ARGUMENT_FLAG, .optional = true,                                  \
     .description = "Whether only the shape's edge counts, one column wide."}
#define ZONE_MARK_PARAMETERS                                                                      \
    ZONE_SHAPE_PARAMETERS(false),                                                                 \
    {.name = "name", .type = ARGUMENT_TEXT, .optional = true,                                     \
     .description = "What to call it. The name of a zone of this kind adds to that zone."}
/* clang-format on */
#define ZONE_PARAMETER(may_be_left_out, text)                                 \
    {                                                                         \
        .name = "zone", .type = ARGUMENT_TEXT, .optional = (may_be_left_out), \
        .description = (text)                                                 \
    }
enum {
    ZONE_MARK_ARGUMENTS = 6
};
struct zone_mark zone_mark_read(enum zone_kind kind, const struct argument *arguments);

/* The first refuses with `refusal` and changes nothing. The second takes the columns from any other
 * zone, and gives the zone's row. */
thorp_status zones_check_mark(const struct zones *zones, const struct zone_mark *mark,
                              thorp_status refusal, thorp_error *error);
thorp_status zones_check_room(const struct zones *zones, size_t more, thorp_status refusal,
                              thorp_error *error);
thorp_status zones_mark(struct zones *zones, struct context *context, const struct zone_mark *mark,
                        size_t *zone, thorp_error *error);

/* The whole of an action that has only ZONE_MARK_PARAMETERS, and gives the zone's id. */
thorp_status zones_mark_as_asked(struct zones *zones, struct context *context, enum zone_kind kind,
                                 const struct argument *arguments, thorp_error *error);

/* The rows of the zones after it move up. */
thorp_status zones_remove(struct zones *zones, struct context *context, size_t zone,
                          thorp_error *error);

#endif
