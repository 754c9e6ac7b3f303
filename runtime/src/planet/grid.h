/* The geodesic grid: the cells around the points of a subdivided icosahedron. Tiles 0 to 11 are the
 * pentagons; those on its edges follow, then those inside its faces. */
#ifndef THORP_PLANET_GRID_H
#define THORP_PLANET_GRID_H

#include "planet/site.h"
#include "planet/sphere.h"

enum {
    PENTAGONS = 12,
    NO_TILE = -1
};

struct grid {
    int32_t count;
    double spacing; /* the mean distance between neighbours, in radians */
    struct vector *centres;
    int32_t (*neighbours)[MAX_NEIGHBOURS]; /* anticlockwise from outside */
};

thorp_status grid_create(struct grid *grid, int32_t frequency, thorp_error *error);
void grid_release(struct grid *grid);

static inline int grid_sides(int32_t tile)
{
    return tile < PENTAGONS ? MAX_NEIGHBOURS - 1 : MAX_NEIGHBOURS;
}

/* The place of `other` among a tile's neighbours, or -1. */
static inline int grid_side(const struct grid *grid, int32_t tile, int32_t other)
{
    for (int side = 0; side < grid_sides(tile); side++) {
        if (grid->neighbours[tile][side] == other)
            return side;
    }
    return -1;
}

/* The corner between neighbour `side` and the next. */
struct vector grid_corner(const struct grid *grid, int32_t tile, int side);
double grid_area(const struct grid *grid, int32_t tile);

/* The tile whose centre is nearest to a direction, found by walking from `start`. */
int32_t grid_find(const struct grid *grid, struct vector direction, int32_t start);

/* `steps` holds 0 at the sources and -1 elsewhere, and gets each tile's steps from the nearest
 * source, if there is one. `queue` has room for every tile. */
void grid_spread(const struct grid *grid, int32_t *steps, int32_t *queue);

thorp_status grid_check_tile(const struct grid *grid, int64_t tile, thorp_error *error);
thorp_status grid_distance(const struct grid *grid, int64_t from, int64_t to, int32_t *out,
                           thorp_error *error);

#endif
