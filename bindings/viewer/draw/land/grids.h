/* The far land: a square grid for each chunk, which the relief maps raise and colour. */
#ifndef VIEWER_DRAW_LAND_GRIDS_H
#define VIEWER_DRAW_LAND_GRIDS_H

#include "draw/gl.h"
#include "draw/view.h"

enum {
    LEVELS = 4 /* a cell of level n is 2^n columns wide */
};

struct spot {
    uint16_t x, y; /* a chunk's first column */
};

/* The chunks to draw at each level: without a skirt, and with one. A skirt hangs from a grid's
 * edges and hides the gap to a finer neighbour. */
struct grid_batch {
    LIST(struct spot) spots[LEVELS][2];
};

struct grids {
    GLuint array, points, corners, spots;
    struct {
        size_t first, counts[2]; /* of corners */
    } levels[LEVELS];
};

void grids_init(struct grids *grids);
void grids_release(struct grids *grids);
void grids_draw(const struct grids *grids, const struct grid_batch *batch, struct tally *tally);

void grid_batch_clear(struct grid_batch *batch);
void grid_batch_add(struct grid_batch *batch, const int32_t chunk[2], int level, bool skirted);
void grid_batch_release(struct grid_batch *batch);

#endif
