/* The tables of a planet's factions, settlements and roads, which docs/settlements.md describes. A
 * settlement is known by its tile, and a faction or a road by its row. */
#ifndef THORP_PLANET_SETTLED_H
#define THORP_PLANET_SETTLED_H

#include "base/state.h"
#include "planet/site.h"

#include <thorp/planet.h>

struct realms {
    struct table *table;
    struct column *name;
    int32_t *culture; /* a row of Cultures.csv */
    int32_t *capital;
};

/* In the order of their tiles. */
struct seats {
    struct table *table;
    int32_t *tile;
    struct column *name;
    int32_t *style, *size; /* rows of Styles.csv and TownSizes.csv */
    int32_t *faction;
};

struct roads {
    struct table *table;
    int32_t *origin, *destination; /* the lower tile, and the higher */
    int32_t *kind;                 /* a row of RoadKinds.csv */
    int32_t *length;               /* in steps */
    int32_t *bridges;
    float *effort;

    /* Each road's tiles in turn, from its origin to its destination. */
    struct table *course;
    int32_t *road, *tile;
    uint8_t *bridge;
};

struct settled {
    struct realms factions;
    struct seats settlements;
    struct roads roads;
};

void settled_declare(thorp_planet *planet);
bool settled_verify(const thorp_planet *planet);

/* The row of the settlement on a tile, or -1. */
ptrdiff_t settlement_on(const thorp_planet *planet, int32_t tile);

/* Where a road leaves a tile beside a river, it keeps to the left bank, seen downstream. That puts
 * it anticlockwise of the border's middle (1) or clockwise (-1). Without a river it is 0. */
int road_bank(const thorp_planet *planet, int32_t tile, int32_t other);

/* Adds a tile's settlement and roads to a site that has its borders. */
void settled_describe(const thorp_planet *planet, int32_t tile, struct site *site);

#endif
