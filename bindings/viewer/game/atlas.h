/* A planet, with all that the viewer reads of it. */
#ifndef VIEWER_GAME_ATLAS_H
#define VIEWER_GAME_ATLAS_H

#include "common/colour.h"
#include "common/maths.h"
#include "common/memory.h"

#include <thorp/thorp.h>

enum {
    NO_TILE = -1
};

/* A landmark or a settlement. */
struct site {
    int32_t tile;
    const char *name, *kind; /* such as "Kelmere gorge" and "gorge" */
    struct colour colour;
    float size; /* of a settlement, up to 1 for the largest kind; 0 for a landmark */
};

struct atlas {
    thorp_planet *planet;
    thorp_rules *rules;         /* the planet's */
    thorp_rules *looks;         /* the game's, for Globe.csv */
    char hash[THORP_HASH_SIZE]; /* as it was made */
    thorp_frame *tiles, *features, *settlements, *factions, *roads, *road_tiles;
    size_t count;
    v3 *centres;
    int32_t (*neighbours)[THORP_MAX_NEIGHBORS];
    float spacing;           /* between neighbours, in radians */
    LIST(struct site) sites; /* the largest first */
    bool *explored;          /* all, until a colony says otherwise */
};

/* Takes over the planet. */
struct atlas *atlas_create(thorp_planet *planet, const thorp_rules *looks);
void atlas_destroy(struct atlas *atlas);

/* The tile under a point of the unit sphere. */
int32_t atlas_tile_at(const struct atlas *atlas, v3 point);

/* NULL if the tile has none. */
const struct site *atlas_site(const struct atlas *atlas, int32_t tile);
const char *atlas_biome(const struct atlas *atlas, int32_t tile);

/* Refuses a tile on which no colony can start. */
bool atlas_check_start(const struct atlas *atlas, int32_t tile, thorp_error *error);

/* Marks the tiles of an answer of `explored`, and no others. */
void atlas_explore(struct atlas *atlas, const thorp_frame *explored);

enum {
    MAX_PLANET_SETTINGS = 12
};

/* What a new game's planet is made from, besides its seed. */
struct planet_settings {
    bool sets[MAX_PLANET_SETTINGS]; /* for each row of PlanetSettings.csv; else the rules give it */
    double values[MAX_PLANET_SETTINGS];
};

/* The caller destroys `*out`. */
thorp_status planet_from_settings(const thorp_rules *rules, uint64_t seed,
                                  const struct planet_settings *settings,
                                  const thorp_engine *engine, thorp_planet **out,
                                  thorp_error *error);

#endif
