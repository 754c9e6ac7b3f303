/* Planets: a globe of tiles, each of which is a district that worldgen.h can make a map of. The
 * z axis points north, and the x axis to latitude and longitude 0. */
#ifndef THORP_PLANET_H
#define THORP_PLANET_H

#include "sim.h"

THORP_BEGIN

/* Any number of threads may read a planet at once. Only its districts' states ever change; a call
 * that would change one while another reads them, or the reverse, gets THORP_ERR_BUSY. */
typedef struct thorp_planet thorp_planet;

enum {
    THORP_MAX_NEIGHBORS = 6
};

typedef struct thorp_planet_def {
    size_t size; /* set by thorp_planet_def_init */
    uint64_t seed;
    const thorp_engine *engine; /* NULL for the calling thread and the widest vectors */
} thorp_planet_def;

/* Fills in the defaults: seed 1337. Pass `sizeof *def`. */
THORP_API void thorp_planet_def_init(thorp_planet_def *def, size_t size);

/* The planet keeps its own reference to `rules`. THORP_ERR_RULES is for rules that it cannot work
 * with. */
THORP_API thorp_status thorp_planet_generate(const thorp_rules *rules, const thorp_planet_def *def,
                                             thorp_planet **out, thorp_error *error);

/* No other thread may be using it. Worlds made from it stay valid. */
THORP_API void thorp_planet_destroy(thorp_planet *planet);

/* An independent copy. */
THORP_API thorp_status thorp_planet_fork(thorp_planet *planet, thorp_planet **out,
                                         thorp_error *error);

/* The seed that it was generated from. */
THORP_API uint64_t thorp_planet_seed(const thorp_planet *planet);

/* How many tiles it has. They are numbered from 0. */
THORP_API size_t thorp_planet_tile_count(const thorp_planet *planet);

/* The tile of the first colony. */
THORP_API int32_t thorp_planet_start(const thorp_planet *planet);

/* A new reference to its rules. */
THORP_API thorp_rules *thorp_planet_rules(const thorp_planet *planet);

/* A copy that never changes, of "planet", "tiles", "features", "factions", "settlements", "roads"
 * or "road_tiles". A settlement is known by its tile, of which town.h makes its town. */
THORP_API thorp_status thorp_planet_table(thorp_planet *planet, const char *table,
                                          thorp_frame **out, thorp_error *error);

/* Fills the arrays that are not NULL. Each tile has a centre of 3 floats on the unit sphere, 6
 * neighbours anticlockwise as seen from outside, and 6 corners of 3 floats; corner k lies between
 * neighbour k and the next. A pentagon's last neighbour is -1, and its last corner NaN. */
THORP_API thorp_status thorp_planet_grid(const thorp_planet *planet, float *centers,
                                         int32_t *neighbors, float *corners, thorp_error *error);

/* The tile that holds a place. Both are in degrees, and any finite longitude will do. */
THORP_API thorp_status thorp_planet_find_tile(const thorp_planet *planet, double latitude,
                                              double longitude, int32_t *out, thorp_error *error);

/* The fewest steps between neighbours that lead from one tile to another, over land or water. */
THORP_API thorp_status thorp_planet_distance(const thorp_planet *planet, int64_t from, int64_t to,
                                             int32_t *out, thorp_error *error);

/* `state` is Unexplored, Known, Visited or Colony, in any letter case. */
THORP_API thorp_status thorp_planet_set_state(thorp_planet *planet, int64_t tile, const char *state,
                                              thorp_error *error);

/* The globe as one seamless surface, for pictures and meshes. `directions` holds 3 floats for each
 * point, of any length but zero; it is fastest when each is near the one before. The frame has a
 * row a point: `tile`, `elevation` (below 0 is water), `temperature`, `rainfall`, an sRGB `color`
 * from 0 to 1, and `shore`, from -1 among water to 1 among land. They blend the tiles around it
 * under fine noise. */
THORP_API thorp_status thorp_planet_surface(const thorp_planet *planet, const float *directions,
                                            size_t count, const thorp_engine *engine,
                                            thorp_frame **out, thorp_error *error);

/* Covers the tables, but not the rules. */
THORP_API thorp_status thorp_planet_hash(thorp_planet *planet, char out[THORP_HASH_SIZE],
                                         thorp_error *error);

THORP_END

#endif
