/* What the files of the rooms share. */
#ifndef THORP_ELEMENTS_ROOMS_PARTS_H
#define THORP_ELEMENTS_ROOMS_PARTS_H

#include "base/error.h"
#include "elements/rooms.h"
#include "world/cell_set.h"

/* flood.c: the working memory that finds what is joined to a cell, a run at a time. */
enum medium {
    THROUGH_OPEN_CELLS, /* which leak at the sky and the map's sides */
    THROUGH_DOORS
};

struct flood {
    size_t limit, room;
    const struct voxels *voxels;
    enum medium medium;
    bool passes[TERRAIN_IDS];
    struct cell_set runs; /* by their bottoms; those from `first` on are the piece in hand */
    size_t first, volume;
    uint32_t *ends;
    uint32_t memory[];
};

/* NULL if memory ran out. It goes with free(), as a shape does. */
struct flood *flood_create(size_t limit);
void flood_begin(struct flood *flood, const thorp_world *world, enum medium medium);

/* Whether a cell lies in a piece that is closed, within the limit, and not met since the flood
 * began; though after very many runs it forgets. `end` receives the end of the cell's run. */
bool flood_from(struct flood *flood, struct cell cell, int32_t *end);

/* The piece that was found. NULL if memory ran out. */
struct shape *flood_shape(const struct flood *flood);

/* shapes.c */
bool shape_holds(const struct shape *shape, struct cell cell);
bool shape_meets(const struct shape *shape, const thorp_box *box);
size_t shape_overlap(const struct shape *a, const struct shape *b);
bool shape_has_built_wall(const struct shape *shape, const thorp_world *world);

/* Takes the shape over, and frees it on failure. NULL counts as a lack of memory. */
thorp_status shapes_add(struct shapes *shapes, struct shape *shape, thorp_error *error);
thorp_status shapes_copy(struct shapes *copy, const struct shapes *source, thorp_error *error);
void shapes_clear(struct shapes *shapes);

/* index.c: the caches. Preparing keeps the shapes that there are, and finds the others. */
thorp_status index_prepare(struct rooms *rooms, thorp_error *error);
void index_release(struct rooms *rooms);
thorp_status index_need_flood(struct rooms *rooms, thorp_error *error);
thorp_status index_enter(struct rooms *rooms, size_t row, thorp_error *error);
void index_withdraw(struct rooms *rooms, size_t row);
void index_forget_contents(struct rooms *rooms, int32_t map, const thorp_box *box);

/* changes.c */
thorp_status changes_note(struct rooms *rooms, int32_t map, const thorp_box *box,
                          thorp_error *error);
/* Brings the rooms up to date with all that has been noted. */
thorp_status changes_apply(struct rooms *rooms, thorp_error *error);
/* Marks the rooms whose walls may lie in a box. Gives whether there are any. */
bool changes_disturb(struct rooms *rooms, int32_t map, const thorp_box *box);

/* queries.c */
extern const struct request *const ROOM_REQUESTS[];
extern const struct layer_kind ROOM_LAYERS[];

#endif
