/* Temperature, rainfall and swampiness. */
#include "planet/generation/stages.h"

#include "base/macros.h"

#define WEATHER_SIZE 35.0F /* degrees across a warm, wet or swampy patch */

enum {
    RAIN_BANDS = 4
};

static const float BAND_LATITUDES[RAIN_BANDS] = {0, 26, 50, 90};
static const char *const BAND_KEYS[RAIN_BANDS] = {"EquatorRain", "SubtropicRain", "TemperateRain",
                                                  "PolarRain"};

static void set_temperature(const struct making *making)
{
    const thorp_planet *planet = making->planet;
    const float equator = planet_setting(planet, "EquatorTemp");
    const float pole = planet_setting(planet, "PolarTemp");
    const float lapse = planet_setting(planet, "LapseRate") / 1000;
    const float offset = planet_setting(planet, "TemperatureOffset");
    const float variation = planet_setting(planet, "TemperatureNoise");
    float *warmth = making->scratch[0];
    sample_field(making, FIELD_WARMTH, WEATHER_SIZE, 3, warmth);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        /* The cube keeps the middle latitudes mild. */
        const float sine = (float)fabs(planet->grid.centres[tile].z);
        const float at_sea_level = equator + (pole - equator) * sine * sine * sine;
        const float height = MAX(planet->tiles.elevation[tile], 0.0F);
        planet->tiles.temperature[tile] =
            at_sea_level - lapse * height + offset + variation * warmth[tile];
    }
}

static float rain_at(const float rains[RAIN_BANDS], float latitude)
{
    int band = 1;
    while (band < RAIN_BANDS - 1 && latitude > BAND_LATITUDES[band])
        band++;
    const float share = ramp(latitude, BAND_LATITUDES[band - 1], BAND_LATITUDES[band]);
    return rains[band - 1] + (rains[band] - rains[band - 1]) * share;
}

/* Steps from the sea, or -1 on a planet that has none. */
static const int32_t *measure_inland(const struct making *making)
{
    const thorp_planet *planet = making->planet;
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        making->counts[tile] = planet->tiles.water[tile] && !planet->tiles.lake[tile] ? 0 : -1;
    grid_spread(&planet->grid, making->counts, making->queue);
    return making->counts;
}

static void set_rainfall(const struct making *making)
{
    const thorp_planet *planet = making->planet;
    float rains[RAIN_BANDS];
    for (int band = 0; band < RAIN_BANDS; band++)
        rains[band] = planet_setting(planet, BAND_KEYS[band]);
    const float scale = planet_setting(planet, "RainfallScale");
    const float patchiness = planet_setting(planet, "RainfallNoise");
    const float dryness = planet_setting(planet, "InlandDryness");
    const float reach = planet_setting(planet, "InlandDistance");
    const float degrees_a_step = (float)(planet->grid.spacing / DEGREE);
    const int32_t *steps = measure_inland(making);
    float *drift = making->scratch[0];
    float *showers = making->scratch[1];
    sample_field(making, FIELD_BANDS, WEATHER_SIZE, 2, drift);
    sample_field(making, FIELD_SHOWERS, WEATHER_SIZE, 4, showers);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        const float latitude = planet->tiles.latitude[tile] + 20 * patchiness * drift[tile];
        const float patch = MAX(1 + patchiness * showers[tile], 0.0F);
        const float inland =
            steps[tile] < 0 ? 1 : ramp((float)steps[tile] * degrees_a_step, 0, reach);
        planet->tiles.rainfall[tile] =
            rain_at(rains, fabsf(latitude)) * patch * patch * (1 - dryness * inland) * scale;
    }
}

static void set_swampiness(const struct making *making)
{
    const thorp_planet *planet = making->planet;
    const struct tiles *tiles = &planet->tiles;
    const float rain = planet_setting(planet, "SwampRain");
    const float height = planet_setting(planet, "SwampElevation");
    const float slope = planet_setting(planet, "LargeHillsSlope");
    float *patches = making->scratch[0];
    sample_field(making, FIELD_SWAMPS, WEATHER_SIZE / 2, 2, patches);
    for (int32_t tile = 0; tile < planet->grid.count; tile++) {
        if (tiles->water[tile])
            continue;
        const float wet = ramp(tiles->rainfall[tile], 0, rain);
        const float low = 1 - ramp(tiles->elevation[tile], 0, height);
        const float flat = 1 - ramp(making->slopes[tile], 0, slope);
        tiles->swampiness[tile] = wet * low * flat * ramp(patches[tile], -0.4F, 0.2F);
    }
}

thorp_status set_climate(struct making *making, thorp_error *error)
{
    (void)error;
    set_temperature(making);
    set_rainfall(making);
    set_swampiness(making);
    return THORP_OK;
}
