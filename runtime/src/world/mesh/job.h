/* What the parts of the mesher share. A mesh is made in two passes over its chunks: the first
 * counts, so that the second can write each chunk straight to its place, on any thread. */
#ifndef THORP_WORLD_MESH_JOB_H
#define THORP_WORLD_MESH_JOB_H

#include "base/cpu.h"
#include "world/mesh/mesh.h"
#include "world/mesh/tile.h"

/* `uvs` and `layers` are NULL unless the mesh is textured. */
struct mesh_arrays {
    float (*positions)[3];
    float (*normals)[3];
    uint8_t (*colours)[4];
    float (*uvs)[2];
    float (*layers)[TEXTURE_LAYERS];
    int32_t (*quads)[6]; /* two triangles each */
};

struct chunk_plan {
    int32_t chunk[2];
    int32_t cut;  /* the lowest voxel whose faces are kept; -1 keeps the world's underside */
    int32_t high; /* no solid voxel of its tile is this high */
    size_t vertices;
    size_t quads;
    size_t first_vertex;
    size_t first_quad;
    /* Where each column's land vertices start among the chunk's, for its neighbours to use. */
    int32_t column_starts[TILE_SIDE][TILE_SIDE];
};

struct mesh_job {
    const struct mesh_setup *setup;
    const struct voxels *voxels;
    bool alone; /* one chunk, which cannot borrow its neighbours' vertices */
    struct chunk_plan *plans;
    struct mesh_arrays out;
};

enum {
    ROW_ROOM = MAX_ROW_VOXELS + MAX_LANES
};

/* The vertices and faces of one row of a tile, with places counted from the row's start. */
struct land_row {
    _Alignas(64) int32_t places[ROW_ROOM];
    int32_t heights[ROW_ROOM];
    int32_t columns[ROW_ROOM];
    int32_t samples[4][ROW_ROOM]; /* of four columns; the lower in byte 0, the upper in byte 1 */
    float positions[3][ROW_ROOM];
    float normals[3][ROW_ROOM];
    float topness[ROW_ROOM];             /* 0 for the side look, 1 for the top */
    float shares[ROW_ROOM];              /* 1 over the number of solid corners */
    int32_t colour_sums[2][2][ROW_ROOM]; /* packed; by look, then the lower and upper corners */
    int32_t colours[ROW_ROOM];
    int32_t faces[3][ROW_ROOM];
    ptrdiff_t count;
    ptrdiff_t face_counts[3];
};

/* One thread's room to work. It starts with anything in it. */
struct mesh_scratch {
    struct tile tile;
    _Alignas(64) uint8_t solid[MAX_TILE_VOXELS];
    uint8_t sums[MAX_TILE_VOXELS];
    uint8_t samples[MAX_TILE_VOXELS];
    uint64_t marks[2][MAX_TILE_WORDS];
    uint64_t faces[3][MAX_TILE_WORDS];
    int32_t numbers[2][MAX_ROW_VOXELS]; /* of the vertices in this row and the one before */
    struct land_row row;
};

typedef void chunk_pass(const struct mesh_job *job, struct chunk_plan *plan,
                        struct mesh_scratch *scratch);

struct mesh_kernels {
    /* Marks the tile's voxels that are in a set, as bits and, in `scratch->solid`, as 0 or 1. */
    void (*mark)(struct mesh_scratch *scratch, const struct terrain_set *set, uint64_t *marks);
    chunk_pass *count_land;
    chunk_pass *write_land;
};

SIMD_DECLARE(const struct mesh_kernels, mesh_kernels);

chunk_pass count_water;
chunk_pass write_water;

#endif
