/* From pixels to biomes. */
#ifndef THORP_WORLD_PAINTED_COLOURS_H
#define THORP_WORLD_PAINTED_COLOURS_H

#include "rules/rules.h"

#include <thorp/painted.h>

struct listed_colour {
    uint8_t rgb[3];
    uint8_t biome;
};

struct legend {
    struct listed_colour *colours; /* between two that are as near, the first wins */
    size_t count;
    int32_t tolerance_squared;
    uint8_t default_biome;
};

/* The caller frees `legend->colours`, whatever happens. */
thorp_status legend_read(struct legend *legend, const thorp_rules *rules,
                         const thorp_image_def *def, thorp_error *error);

/* Writes each pixel's biome, with y varying fastest. */
thorp_odd_pixels legend_apply(const struct legend *legend, const thorp_image *image,
                              thorp_pool *pool, uint8_t *biomes);

#endif
