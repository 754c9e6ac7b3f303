/* Keeps the chunks around the camera ready to draw, as the world, the cutaway and the camera
 * change. */
#ifndef VIEWER_DRAW_LAND_CHUNKS_H
#define VIEWER_DRAW_LAND_CHUNKS_H

#include "draw/detail.h"
#include "draw/land/meshes.h"
#include "draw/land/rim.h"

enum {
    FROM_MESH = -1 /* a level finer than any grid's */
};

enum meshing {
    UNMESHED,
    MESHED_SHALLOW,
    MESHED_DEEP
};

struct chunk {
    int32_t at[2];
    struct survey survey;
    bool surveyed, painted, mesh_fresh; /* for the world and the cutaway as they are */
    bool drawable;                      /* it was painted once */
    bool beside_hole;                   /* the cutaway opens a deep cave near it */
    enum meshing meshing;
    struct piece land, water;

    /* For this frame. */
    bool in_reach, seen, marked;
    float distance;
    int level;
    enum meshing wanted;
};

typedef LIST(struct chunk *) chunk_list;

struct chunks {
    const struct detail *detail;
    struct materials materials;
    struct relief relief;
    struct rim rim;
    struct meshes meshes;
    int32_t counts[2];
    struct chunk **places; /* by x and then y; NULL where none is kept */
    chunk_list kept, waiting;
    uint64_t version;
    int32_t cutaway;
};

void chunks_init(struct chunks *chunks, const struct view *view);
void chunks_release(struct chunks *chunks);

/* As a layer's `update`. */
float chunks_update(struct chunks *chunks, const struct view *view, const struct sight *sight,
                    double deadline, struct tally *tally);

/* NULL off the map, and where none is kept. */
struct chunk *chunks_find(const struct chunks *chunks, int32_t x, int32_t y);

bool chunk_is_in(const struct chunk *chunk, const struct frustum *frustum);

void chunk_list_add(chunk_list *list, struct chunk *chunk);

/* Those that are seen come first, and then the nearest. */
void chunk_list_sort(chunk_list *list);

#endif
