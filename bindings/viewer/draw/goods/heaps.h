/* The stacks on the ground, kept chunk by chunk. While none of those in sight changes, a frame only
 * looks over the chunks. */
#ifndef VIEWER_DRAW_GOODS_HEAPS_H
#define VIEWER_DRAW_GOODS_HEAPS_H

#include "draw/goods/styles.h"

/* Those of one form. */
struct run {
    enum form form;
    size_t count;
};

struct heap {
    int32_t chunk[2];
    uint64_t signature; /* of what was read */
    LIST(struct article) articles;
    LIST(struct run) runs;
    v3 middle;
    float radius;
};

struct sighted {
    const struct heap *heap;
    float pixels; /* of a voxel there */
};

struct heaps {
    struct heap *all;
    size_t count;
    LIST(size_t) filled; /* those that have stacks */
    LIST(struct sighted) sighted;
    struct showcase showcase;
    uint64_t digest; /* of what is in the showcase */
};

void heaps_init(struct heaps *heaps, const struct view *view);
void heaps_release(struct heaps *heaps);

/* Reads the chunks that have changed, and returns the share of those that it has read. */
float heaps_read(struct heaps *heaps, const struct game *game, const thorp_frame *chunks,
                 const struct styles *styles, double deadline);
void heaps_show(struct heaps *heaps, const struct view *view, const struct sight *sight);

#endif
