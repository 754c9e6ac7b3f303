/* Worlds made by hand: from an array of voxels, or from a painted map. */
#ifndef THORP_PAINTED_H
#define THORP_PAINTED_H

#include "world.h"

THORP_BEGIN

typedef struct thorp_array_def {
    size_t size; /* set by thorp_array_def_init */
    uint64_t seed;
    const void *ids;    /* the integer at [0, 0, 0]; each is an index into the palette */
    int64_t shape[3];   /* x, y, z */
    int64_t strides[3]; /* in bytes; they may be negative or 0 */
    uint32_t id_bytes;  /* 1, 2, 4 or 8 */
    bool ids_signed;
    bool ids_swapped;           /* their bytes are not in this machine's order */
    const char *const *palette; /* names of terrains */
    size_t palette_count;
    const thorp_engine *engine;   /* NULL for the calling thread alone */
    const thorp_watcher *watcher; /* or NULL */
} thorp_array_def;

/* Fills in the defaults: seed 1, and ids of one unsigned byte. Pass `sizeof *def`. */
THORP_API void thorp_array_def_init(thorp_array_def *def, size_t size);

/* The voxels are taken as they are: nothing is added, and nothing falls or flows. It fails like
 * thorp_world_generate. */
THORP_API thorp_status thorp_world_from_array(const thorp_rules *rules, const thorp_array_def *def,
                                              thorp_world **out, thorp_error *error);

/* A PNG file, or one in memory. */
typedef struct thorp_png {
    const char *path; /* NULL to read `bytes` */
    const void *bytes;
    size_t byte_count;
} thorp_png;

typedef struct thorp_image {
    int32_t width, height;
    uint8_t *rgba; /* row after row; free it with thorp_free */
} thorp_image;

/* Reads any PNG of up to THORP_MAX_WORLD_SIDE pixels a side. Gamma and colour profiles are ignored,
 * and a 16-bit sample gives its high byte. A larger one is THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_png_read(const thorp_png *png, thorp_image *out, thorp_error *error);

typedef struct thorp_map_color {
    uint8_t rgb[3];
    const char *biome; /* a row of MapColors.csv */
} thorp_map_color;

/* The pixels whose colours were not listed. */
typedef struct thorp_odd_pixels {
    int64_t near;             /* taken for the nearest listed colour */
    int64_t far;              /* taken for Painting.DefaultBiome */
    int32_t first_x, first_y; /* the first far one in reading order, or else the first near one */
    uint8_t first_rgb[3];
} thorp_odd_pixels;

typedef struct thorp_image_def {
    size_t size; /* set by thorp_image_def_init */
    uint64_t seed;
    thorp_png png;
    int64_t scale;                 /* a pixel is a tile of this many columns square */
    int64_t height;                /* 0 to fit the map */
    const thorp_map_color *colors; /* these come before those of MapColors.csv */
    size_t color_count;
    thorp_odd_pixels *odd_pixels; /* written on success, unless NULL */
    const thorp_engine *engine;   /* NULL for the calling thread and the widest vectors */
    const thorp_watcher *watcher; /* or NULL */
} thorp_image_def;

/* Fills in the defaults: seed 1 and scale 3. Pass `sizeof *def`. */
THORP_API void thorp_image_def_init(thorp_image_def *def, size_t size);

/* Row 0 of the image is y = 0. The world's tables `regions`, `nodes` and `decorations` are filled.
 * A node or decoration that is gone keeps its row, with `standing` 0. It fails like
 * thorp_world_generate. */
THORP_API thorp_status thorp_world_from_image(const thorp_rules *rules, const thorp_image_def *def,
                                              thorp_world **out, thorp_error *error);

/* The columns along a tile's side, or 0 if the world was not painted. */
THORP_API int32_t thorp_world_tile_side(const thorp_world *world);

/* NULL past the last. A world that was not painted has one biome, "Unpainted". */
THORP_API const char *thorp_world_biome_name(const thorp_world *world, size_t biome);

/* For each column, y varying fastest: its biome. Edits do not change it, and it is all 0 in a world
 * that was not painted. */
THORP_API thorp_status thorp_world_biome_map(thorp_world *world, uint8_t *out, thorp_error *error);

/* For each column, y varying fastest: its row of `regions`. Edits do not change it, and it is all 0
 * in a world that was not painted. */
THORP_API thorp_status thorp_world_region_map(thorp_world *world, int32_t *out, thorp_error *error);

/* Takes the node in a row of `nodes`. One that is not standing gives THORP_ERR_ACTION. `resource`,
 * unless NULL, is set to a name that lasts as long as the world. */
THORP_API thorp_status thorp_world_harvest(thorp_world *world, int64_t node, const char **resource,
                                           thorp_error *error);

/* Lets 0 to 10^9 seconds pass, in which each region regrows one missing node every RegrowSeconds.
 * `regrown` may be NULL. */
THORP_API thorp_status thorp_world_regrow(thorp_world *world, double seconds, int64_t *regrown,
                                          thorp_error *error);

/* Whether a blocking decoration stands in a column, or a fluid of speed 0 covers its surface. */
THORP_API thorp_status thorp_world_is_blocked(thorp_world *world, int32_t x, int32_t y, bool *out,
                                              thorp_error *error);

enum {
    THORP_MAX_GRID_CELLS = 1073741824
};

/* Integers indexed [x, y], with y varying fastest and no gaps. */
typedef struct thorp_grid {
    const void *values;
    int32_t shape[2];
    uint32_t value_bytes; /* 1, 2, 4 or 8 */
} thorp_grid;

/* Finds the four-connected regions of equal values, numbered from 0 in the order of their first
 * cells. `labels` gets each cell's number. The frame has a row for each region: `cell` (the index
 * of one of its cells), `tiles`, and its centroid `x` and `y`. `engine` may be NULL. More than
 * THORP_MAX_GRID_CELLS give THORP_ERR_LIMIT. */
THORP_API thorp_status thorp_label_regions(const thorp_grid *grid, const thorp_engine *engine,
                                           int32_t *labels, thorp_frame **out, thorp_error *error);

THORP_END

#endif
