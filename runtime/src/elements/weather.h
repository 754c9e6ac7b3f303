/* The seasons' warmth, daylight, rain, snow and wind, from each map's climate. */
#ifndef THORP_ELEMENTS_WEATHER_H
#define THORP_ELEMENTS_WEATHER_H

#include "nav/maps.h"

/* The open air of one map. It changes only every few game seconds. */
struct sky {
    float temperature; /* degrees Celsius */
    float daylight;    /* from 0 to 1, as are the next three */
    float rain, snowfall;
    float wetness; /* of all that lies in the open */
    float wind[2]; /* the way that it blows, in metres a second along x and y */
    float growth;  /* how fast plants grow now; it averages about 1 over a temperate year */
};

struct weather;

extern const struct system WEATHER_SYSTEM;

struct sky weather_sky(const struct weather *weather, int32_t map);

/* The sky's growth on an ordinary day at some share of the year. */
float weather_usual_growth(const struct weather *weather, int32_t map, double share_of_year);

/* Brings on a row of Spells.csv, and holds it for so many hours of the clock. */
void weather_call(const struct weather *weather, struct context *context, int32_t map,
                  int32_t spell, double hours);

/* The temperature of such a day's coldest hour, under a clear sky. */
float weather_usual_low(const struct weather *weather, int32_t map, double share_of_year);

/* What it does to walking under the sky, as a factor. */
float weather_pace(const struct weather *weather, int32_t map);

/* Whether rain would fall on a cell. */
static inline bool is_under_sky(const thorp_world *world, struct cell cell)
{
    return cell.z >= voxels_surface(&world->voxels, cell.x, cell.y);
}

#endif
