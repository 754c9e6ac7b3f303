/* Named sets of columns: stockpiles, fields, pastures, and areas that only have a name. */
#ifndef THORP_ITEMS_ZONES_H
#define THORP_ITEMS_ZONES_H

#include "items/items.h"

enum zone_kind {
    ZONE_STOCKPILE,
    ZONE_FIELD,
    ZONE_PASTURE,
    ZONE_AREA,
    ZONE_KINDS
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
};

extern const struct system ZONES_SYSTEM;

/* The zone whose id is `what` has other columns, or none and no row. */
extern const struct event_kind ZONE_CHANGED;

/* These give a row, or -1. The first takes any numbers, and any thread may ask. */
ptrdiff_t zones_at(const struct zones *zones, int32_t map, int32_t x, int32_t y);
ptrdiff_t zones_row_of_id(const struct zones *zones, int32_t id);
ptrdiff_t zones_row_of_name(const struct zones *zones, const char *name);

/* One for each of its `size` columns, by x and then y: the open cell on the ground that it lies on.
 * They last until a zone or the map changes. */
const struct cell *zones_cells(const struct zones *zones, size_t zone);

enum zone_shape {
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_DIAMOND,
    SHAPE_LINE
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
};

/* The parameters of every action that marks a zone, which come first, and reading them. */
#define ZONE_MARK_PARAMETERS
enum {
    ZONE_MARK_ARGUMENTS = 6
};
struct zone_mark zone_mark_read(enum zone_kind kind, const struct argument *arguments);

/* The first refuses with `refusal` and changes nothing. The second takes the columns from any other
 * zone, and gives the zone's row. */
thorp_status zones_check_mark(const struct zones *zones, const struct zone_mark *mark,
                              thorp_status refusal, thorp_error *error);
thorp_status zones_mark(struct zones *zones, struct context *context, const struct zone_mark *mark,
                        size_t *zone, thorp_error *error);
thorp_status zones_remove(struct zones *zones, struct context *context, size_t zone,
                          thorp_error *error);

#endif
