/* The `plants` table: at most one a column, sorted by x, then y. A plant's cell is the one that
 * stands on its ground. */
#ifndef THORP_WORLD_PLANTS_H
#define THORP_WORLD_PLANTS_H

#include "world/standing.h"

enum {
    MAX_PLANT_KINDS = 255
};

/* The `sown` of a plant that was placed full-grown. */
static const float UNDATED = -1e9F;

struct plants {
    struct standing standing;
    float *sown; /* the day of each row's start, on the growth clock; see elements/flora.h */
    uint8_t reach[MAX_PLANT_KINDS]; /* of each kind's footprint, from its centre */
    uint8_t height[MAX_PLANT_KINDS];
};

extern const struct world_part PLANTS_PART;

/* A plant claims its footprint, one cell high, and its own column up to its height. This gives the
 * first row that claims a cell of a box within the world, or -1. */
int64_t plants_claiming(const struct plants *plants, const thorp_box *box);

/* The part of the world that holds all that a row claims. */
thorp_box plants_bounds(const struct plants *plants, size_t row, const thorp_world *world);

/* A walk over the standing plants whose stems are in a box's columns, which may reach off the map.
 */
struct plant_walk {
    const struct standing *standing;
    thorp_box columns;
    struct row_range left;
    size_t row;
};

static inline struct plant_walk plants_in(const struct plants *plants, const thorp_box *columns)
{
    return (struct plant_walk){.standing = &plants->standing, .columns = *columns};
}

static inline struct plant_walk plants_around(const struct plants *plants, struct cell cell,
                                              int32_t columns)
{
    const thorp_box own = box_of_cell(cell);
    const thorp_box around = box_grown(&own, columns, 0, 0);
    return plants_in(plants, &around);
}

/* Sets `row` to the next one, if there is any. */
static inline bool plant_next(struct plant_walk *walk)
{
    thorp_box *columns = &walk->columns;
    do {
        while (walk->left.first == walk->left.end) {
            if (columns->min[0] >= columns->end[0])
                return false;
            walk->left = standing_find(walk->standing, 1, columns->min[0]++, columns->min[1],
                                       columns->end[1] - 1);
        }
        walk->row = walk->left.first++;
    } while (!*standing_flag(walk->standing, walk->row));
    return true;
}

/* planting.c. `cell` is the one above a column's top ground, and `changed` is as for
 * world_set_terrain. */
thorp_box plants_stem(const struct plants *plants, int32_t kind, struct cell cell);

/* Refuses with the reason alone, for the caller to put in a sentence. */
thorp_status plants_check_site(const thorp_world *world, int32_t kind, struct cell cell,
                               thorp_error *error);

/* On a site that has been checked. Later rows may move down by one. */
thorp_status plants_place(thorp_world *world, int32_t kind, struct cell cell, thorp_box *changed,
                          thorp_error *error);

/* Whether a footprint is on the map, and all of its ground is as high as its middle's. */
bool plants_fit_level(const struct voxels *voxels, struct cell cell, int32_t reach);

struct seedling {
    struct cell cell;
    int32_t kind;
};

/* Drops the rows of all that are gone, and adds seedlings, in one pass. They are on sites that have
 * been checked, and clear of each other. This sorts them. */
thorp_status plants_replant(thorp_world *world, struct seedling *seedlings, size_t count,
                            float sown, thorp_error *error);

/* After a change to the `sown` of any rows. */
void plants_note_replanted(thorp_world *world);

/* Those whose stems are in a box's columns, at any height. False if there were none. */
bool plants_remove(thorp_world *world, const thorp_box *columns, thorp_box *changed);

#endif
