/* What the files of the overlays system share. */
#ifndef THORP_ELEMENTS_OVERLAYS_PARTS_H
#define THORP_ELEMENTS_OVERLAYS_PARTS_H

#include "base/row_map.h"
#include "elements/calendar.h"
#include "elements/overlays.h"
#include "elements/weather.h"

enum {
    MAX_COATS = 16, /* repeats the schema's limit */
    TILE_SIDE = 8,
    TILE_COLUMNS = TILE_SIDE * TILE_SIDE,
    STEPS_PER_HOUR = 2
};

/* A row of Overlays.csv. Rates are by the hour. */
struct coat {
    float speed, growth, mood;
    float fading, washing;
    float tracked, near_heat, near_lava;
};

/* The chunks that may have something hot in the open, by map, then x, then y. As state, it spares
 * a fork or a loaded save a search of the whole map. */
struct hot_chunks {
    struct table *table;
    int32_t *map;
    struct cell *chunk; /* in sections, with a z of 0 */
};

/* A coat lies evenly over a map, as its blanket, except where a tile says otherwise. */
struct overlays {
    const struct maps *maps;
    const struct weather *weather;
    const struct rules_file *rules;
    struct coat coats[MAX_COATS];
    int32_t count;
    int32_t of_role[OVERLAYS]; /* a coat, or -1 */
    uint32_t slowing;          /* a bit for each coat that changes walking */
    float snow_laying, snow_melting, muddying;
    int32_t heat_reach;
    bool is_hot[TERRAIN_IDS];

    struct table *blankets; /* a row for each map */
    float *blanket[MAX_COATS];
    struct table *tiles;
    int32_t *map, *coat;
    int32_t *x, *y;                 /* of its first column */
    float (*amounts)[TILE_COLUMNS]; /* y varies fastest */
    struct hot_chunks hot_chunks;
    double *snow_by_day;

    /* Caches. */
    struct row_map index;
    uint64_t generation;        /* 1 more than that of the tiles when they were indexed, or 0 */
    uint32_t present[MAX_MAPS]; /* a bit for each coat that there may be any of */
};

/* tiles.c */
thorp_status tiles_index(struct overlays *overlays, thorp_error *error);
float coat_amount(const struct overlays *overlays, int32_t map, int32_t coat, int32_t x, int32_t y);

/* Each amount in the box's columns, as far as they lie in the map, becomes `kept` times itself
 * plus `added`. The second does that to a whole map, and the third then drops what it has left
 * equal to the blanket. */
struct change {
    int32_t map, coat;
    float kept, added;
};

thorp_status coat_change(struct overlays *overlays, struct change change, const thorp_box *box,
                         thorp_error *error);
void coat_change_everywhere(struct overlays *overlays, struct change change);
thorp_status tiles_prune(struct overlays *overlays, thorp_error *error);

/* sources.c. The first lists what is hot in a box's columns, and the second is one step of what
 * that does to the ground around it. */
thorp_status sources_find(struct overlays *overlays, int32_t map, const thorp_box *box,
                          thorp_error *error);
thorp_status sources_spread(struct overlays *overlays, thorp_error *error);
bool sources_are_sound(const struct overlays *overlays);

/* requests.c */
extern const struct request *const OVERLAYS_REQUESTS[];
extern const struct layer_kind OVERLAYS_LAYERS[];

#endif
