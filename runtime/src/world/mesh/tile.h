/* A tile: a chunk and the two columns around it, copied flat over the heights that matter.
 *
 * A voxel's place is its offset in `terrain`, and also the number of its bit in any array of marks.
 * Each column takes a whole number of 64-bit words. */
#ifndef THORP_WORLD_MESH_TILE_H
#define THORP_WORLD_MESH_TILE_H

#include "world/mesh/style.h"

enum {
    MARGIN = EDIT_REACH,
    TILE_SIDE = SECTION + 2 * MARGIN,
    WORD_BITS = 64,
    MAX_COLUMN_WORDS = MAX_HEIGHT / WORD_BITS + 1,
    MAX_ROW_VOXELS = TILE_SIDE * MAX_COLUMN_WORDS * WORD_BITS,
    MAX_TILE_VOXELS = TILE_SIDE * MAX_ROW_VOXELS,
    MAX_TILE_WORDS = MAX_TILE_VOXELS / WORD_BITS
};

struct tile {
    _Alignas(64) uint8_t terrain[MAX_TILE_VOXELS];
    int32_t origin[3]; /* the voxel at place 0 */
    ptrdiff_t words;   /* in a column */
    ptrdiff_t step_x;  /* from a place to its neighbour's */
    ptrdiff_t step_y;
};

/* Holds at least the heights from `low` up to `end`, which are at most 3 outside the world. Voxels
 * outside it, or from `ceiling` up, are air. */
void tile_load(struct tile *tile, const struct voxels *voxels, const int32_t chunk[2], int32_t low,
               int32_t end, int32_t ceiling);

/* The columns that a chunk's tile has inside the world. */
thorp_box tile_columns(const struct voxels *voxels, const int32_t chunk[2]);

static inline ptrdiff_t tile_word(const struct tile *tile, ptrdiff_t x, ptrdiff_t y)
{
    return (x * TILE_SIDE + y) * tile->words;
}

/* The bits of a column's word that are at height `z` or above. */
static inline uint64_t tile_bits_from(const struct tile *tile, ptrdiff_t word, int32_t z)
{
    const ptrdiff_t skipped = z - tile->origin[2] - word * WORD_BITS;
    if (skipped >= WORD_BITS)
        return 0;
    return skipped <= 0 ? UINT64_MAX : UINT64_MAX << skipped;
}

/* For each bit of a word of marks, the mark of the voxel above. */
static inline uint64_t marks_above(const uint64_t *word)
{
    return word[0] >> 1 | word[1] << (WORD_BITS - 1);
}

static inline uint64_t marks_below(const uint64_t *word)
{
    return word[0] << 1 | word[-1] >> (WORD_BITS - 1);
}

#endif
