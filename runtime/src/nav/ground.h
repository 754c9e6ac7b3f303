/* The rules of standing: which cells of a world bear a walker, and how fast it walks there. */
#ifndef THORP_NAV_GROUND_H
#define THORP_NAV_GROUND_H

#include "world/plants.h"
#include "world/rocks.h"

#include <thorp/paths.h>

enum {
    PATCH_BITS = 64,
    PATCH_SIDE = SECTION + THORP_MAX_WALKER_WIDTH - 1
};

/* What is looked up once for a world and a walker. */
struct ground {
    const thorp_world *world;
    const struct plants *plants;
    const struct rocks *rocks;
    thorp_walker walker;
    uint32_t terrain_bits[TERRAIN_IDS]; /* see ground.c */
    float terrain_speeds[TERRAIN_IDS];
    float plant_speeds[MAX_PLANT_KINDS];
    bool has_trunk[MAX_PLANT_KINDS];
    struct buffer *plant_rows; /* the first in each line of each chunk; forks share it */
};

/* Each word has a bit for each of 64 cells, from the patch's floor up. */
struct patch_column {
    uint64_t solid;
    uint64_t walls;  /* solid, or inside a rock */
    uint64_t trunks; /* and blocking decorations */
    uint64_t deep;   /* fluids that cannot be waded */
    int32_t plant_z; /* 0 without a plant */
    float plant_speed;
};

/* What stands in and around a few cells. */
struct patch {
    thorp_box cells;
    thorp_box around; /* holds the ground under them, and a body standing in any of them */
    struct patch_column columns[PATCH_SIDE][PATCH_SIDE];
};

bool ground_create(struct ground *ground, const thorp_world *world, const thorp_walker *walker);
void ground_fork(struct ground *ground, const struct ground *source, const thorp_world *twin);
void ground_release(struct ground *ground);

/* How many cells high a patch may be. It may be a chunk wide. */
static inline int32_t ground_patch_height(const struct ground *ground)
{
    return PATCH_BITS - ground->walker.height;
}

/* `cells` is inside the world. */
void patch_read(struct patch *patch, const struct ground *ground, const thorp_box *cells);

/* Takes one of the patch's cells for air. */
void patch_open(struct patch *patch, struct cell cell);

/* Bit n is set if a body fits on solid ground n cells above the lowest of the patch's cells. */
uint64_t patch_room(const struct patch *patch, const struct ground *ground, int32_t x, int32_t y);

/* The ground speed at a cell that has room; 0 if it is not standable after all. */
float patch_speed(const struct patch *patch, const struct ground *ground, struct cell cell);

#endif
