/* What is looked up once for a world and a walker, so that patches of it are quick to read. */
#ifndef THORP_NAV_GROUND_H
#define THORP_NAV_GROUND_H

#include "world/plants.h"
#include "world/rocks.h"

#include <thorp/paths.h>

/* Consecutive values of a voxel. */
struct id_run {
    uint8_t first, span; /* `span` is one less than their number */
};

struct ground {
    const thorp_world *world;
    const struct plants *plants;
    const struct rocks *rocks;
    thorp_walker walker;
    struct id_run open_runs[TERRAIN_IDS / 2]; /* of the terrains that are not solid */
    size_t open_run_count;
    bool deep[TERRAIN_IDS]; /* a fluid that cannot be waded */
    float terrain_speeds[TERRAIN_IDS];
    float plant_speeds[MAX_PLANT_KINDS];
    bool has_trunk[MAX_PLANT_KINDS];
    /* The first row of each line of each chunk, and of each chunk. Forks share them. */
    struct buffer *plant_rows, *rock_rows;
};

bool ground_create(struct ground *ground, const thorp_world *world, const thorp_walker *walker);
void ground_fork(struct ground *ground, const struct ground *source, const thorp_world *twin);
void ground_release(struct ground *ground);

static inline size_t ground_plant_line(const struct voxels *voxels, int32_t x, int32_t y)
{
    return (size_t)x * (size_t)voxels->sections[1] + (size_t)y / SECTION;
}

static inline size_t ground_rock_chunk(const struct voxels *voxels, int32_t x, int32_t y)
{
    return ground_plant_line(voxels, x / SECTION, y);
}

#endif
