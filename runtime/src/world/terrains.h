/* Terrains.csv, as arrays indexed by a voxel's value. */
#ifndef THORP_WORLD_TERRAINS_H
#define THORP_WORLD_TERRAINS_H

#include "rules/rules.h"
#include "world/voxels.h"

/* In the order of the schema's choices. */
enum terrain_category {
    TERRAIN_AIR,
    TERRAIN_NATURAL,
    TERRAIN_ROCK,
    TERRAIN_WATER,
    TERRAIN_LAVA,
    TERRAIN_ROAD,
    TERRAIN_FLOOR,
    TERRAIN_SPECIAL,
    TERRAIN_FIRE
};

struct terrains {
    const struct rules_file *rules; /* for the other columns */
    size_t count;
    bool solid[TERRAIN_IDS];
    bool fluid[TERRAIN_IDS];
    bool diggable[TERRAIN_IDS];  /* solid, and not indestructible */
    bool dangerous[TERRAIN_IDS]; /* it is not solid, and burns whoever is in it */
    bool door[TERRAIN_IDS];
    bool breaks[TERRAIN_IDS]; /* under a pick: it is diggable, or a door that is not indestructible
                               */
    bool closes[TERRAIN_IDS]; /* a room: it is solid or a door */
    bool built[TERRAIN_IDS];  /* it has a span or is a door */
    bool firm[TERRAIN_IDS];   /* it supports heavy structures */
    int32_t longest_span;
    uint8_t span[TERRAIN_IDS]; /* 0 unless it is built and solid */
    uint8_t category[TERRAIN_IDS];
};

thorp_status terrains_read(struct terrains *terrains, const thorp_rules *rules, thorp_error *error);

/* In any letter case. An unknown name is refused with the nearest. */
thorp_status terrains_find(const struct terrains *terrains, const char *name, uint8_t *out,
                           thorp_error *error);

#endif
