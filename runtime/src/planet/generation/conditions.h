/* The ranges that a row of Biomes.csv or LandFeatures.csv asks a tile to lie in. */
#ifndef THORP_PLANET_GENERATION_CONDITIONS_H
#define THORP_PLANET_GENERATION_CONDITIONS_H

#include "planet/planet.h"

/* Both ends are included. */
struct range {
    float least, most;
};

static inline struct range range_read(const struct rules_file *file, size_t row, const char *least,
                                      const char *most)
{
    return (struct range){(float)rules_number(file, row, least),
                          (float)rules_number(file, row, most)};
}

static inline bool range_holds(struct range range, float value)
{
    return (value >= range.least) & (value <= range.most);
}

/* Those that both files have. */
struct conditions {
    struct range temperature, rainfall, hilliness;
};

static inline struct conditions conditions_read(const struct rules_file *file, size_t row)
{
    return (struct conditions){
        .temperature = range_read(file, row, "MinTemp", "MaxTemp"),
        .rainfall = range_read(file, row, "MinRain", "MaxRain"),
        .hilliness = {(float)rules_index(file, row, "MinHills"),
                      (float)rules_index(file, row, "MaxHills")},
    };
}

static inline bool conditions_hold(const struct conditions *conditions, const struct tiles *tiles,
                                   int32_t tile)
{
    const bool warm = range_holds(conditions->temperature, tiles->temperature[tile]);
    const bool wet = range_holds(conditions->rainfall, tiles->rainfall[tile]);
    const bool hilly = range_holds(conditions->hilliness, (float)tiles->hilliness[tile]);
    return warm & wet & hilly;
}

#endif
