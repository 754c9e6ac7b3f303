/* A room is open cells, joined by their faces, that solids and doors close off from the sky and the
 * map's sides. It is no larger than a limit, and has something built in its walls. */
#ifndef THORP_ELEMENTS_ROOMS_H
#define THORP_ELEMENTS_ROOMS_H

#include "elements/air.h"
#include "nav/list.h"
#include "world/filter.h"

enum {
    MOST_DEGREES = 10000 /* of a room, either way */
};

/* A column's cells from one wall to the next. */
struct run {
    uint32_t bottom; /* a packed cell */
    int32_t end;
};

static inline thorp_box box_of_run(struct run run)
{
    thorp_box box = box_of_cell(cell_unpack(run.bottom));
    box.end[2] = run.end;
    return box;
}

struct shape {
    thorp_box bounds;
    size_t volume;
    size_t run_count;
    struct run runs[]; /* in the order of their bottoms */
};

struct shapes {
    struct shape **items;
    size_t count, room;
};

/* What a section can be asked for. */
enum content {
    CONTENT_BUILT,
    CONTENT_DOOR,
    CONTENT_HEAT,
    CONTENT_HEARTH, /* a tended source of heat */
    CONTENTS
};

/* Between an edit and its event, the rooms are as they were before it. */
struct rooms {
    struct maps *maps;
    struct air air;
    size_t most_volume;
    int32_t wall_depth; /* an edit this near a room disturbs it */
    struct terrain_filter filters[CONTENTS];

    struct table *table; /* in the order of the ids, which start at 1 */
    int32_t *id, *map;
    struct cell *cell; /* its least, from which its shape is found again */
    double *temperature;
    uint8_t *disturbed; /* it or its walls have changed; the heat clears this */
    int32_t *last_id;
    uint8_t *any_disturbed; /* or a room has gone */

    /* Caches, which are there from `prepare` on. */
    bool ready;
    struct shapes shapes; /* by row */
    struct room_index {
        struct list *ids; /* for each chunk, of the rooms whose bounds reach into it */
        size_t chunks;
        _Atomic uint8_t *contents; /* what is known of each section */
        uint64_t heard;            /* the voxels' version before this step or request */
    } indexes[MAX_MAPS];
    struct flood *flood;

    /* Empty between steps. */
    struct room_edit {
        int32_t map;
        thorp_box box;
    } * edits;
    size_t edit_count, edit_room;
};

extern const struct system ROOMS_SYSTEM;

/* These give a row, or -1. The cell lies in the map. */
ptrdiff_t rooms_at(const struct rooms *rooms, int32_t map, struct cell cell);
ptrdiff_t rooms_row_of_id(const struct rooms *rooms, int32_t id);

static inline int32_t rooms_id_at(const struct rooms *rooms, int32_t map, struct cell cell)
{
    const ptrdiff_t row = rooms_at(rooms, map, cell);
    return row < 0 ? 0 : rooms->id[row];
}

/* The row of the highest room in a column of the map, or -1. */
ptrdiff_t rooms_highest(const struct rooms *rooms, int32_t map, int32_t x, int32_t y);

/* Where `wanted` is or would be among rising ids. */
size_t first_at_least(const int32_t *ids, size_t count, int32_t wanted);

/* Visits each room whose bounds meet a box once, in no stated order. */
typedef void room_visitor(void *visitor, size_t row);
void rooms_visit(const struct rooms *rooms, int32_t map, const thorp_box *box, room_visitor *visit,
                 void *visitor);

struct room_search {
    int32_t map;
    struct cell from;
    int32_t radius;
    uint64_t luck;
    bool (*accepts)(const void *asker, size_t room);
    const void *asker;
};

/* A dry spot, drawn with `luck`, in the nearest room that is accepted and can be walked to and back
 * from; among equals, the oldest. Any thread may ask. */
bool rooms_find_spot(const struct rooms *rooms, const struct room_search *search, struct cell *out);

/* False if a section has none of that content. Any thread may ask. */
bool rooms_may_find(const struct rooms *rooms, int32_t map, struct cell section,
                    enum content content);

/* Gives the cells of each such section of a map in turn. `section` starts as zeros. */
bool rooms_next_section(const struct rooms *rooms, int32_t map, enum content content,
                        struct cell *section, thorp_box *cells);

static inline const thorp_world *rooms_world(const struct rooms *rooms, int32_t map)
{
    return rooms->maps->list[map].world;
}

/* Visits each solid or door against a face of a shape, with the way to it, until one gives true. */
typedef bool wall_visitor(void *visitor, struct cell wall, size_t face);
bool shape_visit_walls(const struct shape *shape, const thorp_world *world, wall_visitor *visit,
                       void *visitor);

#endif
