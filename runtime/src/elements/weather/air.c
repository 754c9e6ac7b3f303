/* Temperature, light, wind and wetness, from the time and the spell. */
#include "base/draw.h"
#include "elements/weather/parts.h"

#include <math.h>

static const float NEAR_ENOUGH = 0.002F;
static const double WESTERLIES[2] = {30, 60}; /* the latitudes between which winds blow east */

/* What the formulas below need of one map. */
struct moment {
    const struct weather *weather;
    const struct weather_rules *rules;
    struct climate climate;
    uint64_t seed;
    int32_t map;
    int64_t tick;
};

static double quality(const struct moment *now, enum quality which)
{
    return (double)now->weather->qualities[which][now->map];
}

static bool is_held(const struct moment *now, enum hold hold)
{
    return now->tick < now->weather->held_until[now->map] && now->weather->holds[hold][now->map];
}

static double unless_held(const struct moment *now, enum hold hold, double natural)
{
    return is_held(now, hold) ? (double)now->weather->held[hold][now->map] : natural;
}

/* Goes smoothly between values from -1 to 1 that are drawn some ticks apart. */
static double wander(const struct moment *now, uint32_t purpose, double ticks_apart)
{
    const double along = (double)now->tick / ticks_apart;
    const uint64_t passed = (uint64_t)along;
    const double from = draw_unit(draw(now->seed, purpose, (uint64_t)now->map, passed));
    const double to = draw_unit(draw(now->seed, purpose, (uint64_t)now->map, passed + 1));
    const double share = along - (double)passed;
    return 2 * (from + (to - from) * share * share * (3 - 2 * share)) - 1;
}

/* How much warmer than its yearly mean a climate is, at a `season` of the sun. */
static double warmth_of_season(const struct weather_rules *rules, struct climate climate,
                               double season)
{
    const double swing = rules->season_swing * fabs(sine_of_turns((double)climate.latitude / 360));
    return swing * sine_of_turns(season - rules->season_lag);
}

static double mean_of_day(const struct moment *now)
{
    const struct weather_rules *rules = now->rules;
    const double season =
        warmth_of_season(rules, now->climate, sun_season(now->weather, now->tick));
    const double drift = rules->drift * wander(now, DRAW_DRIFT, rules->drift_days * TICKS_PER_DAY);
    const double days = (double)now->tick / TICKS_PER_DAY;
    const double settled = days < rules->mild_days ? days / rules->mild_days : 1;
    return (double)now->climate.temperature + settled * (season + drift) +
           quality(now, QUALITY_WARMTH);
}

static double growth_at(const struct weather_rules *rules, double temperature)
{
    if (temperature <= rules->grows_above || temperature >= rules->grows_below)
        return 0;
    const double limit =
        temperature < rules->grows_best_at ? rules->grows_above : rules->grows_below;
    return rules->best_growth * (temperature - limit) / (rules->grows_best_at - limit);
}

static double usual_mean(const struct weather_rules *rules, struct climate climate,
                         double share_of_year)
{
    return (double)climate.temperature +
           warmth_of_season(rules, climate, share_of_year + rules->year_starts_at);
}

/* How far a clear day's hours stray from its mean. */
static double swing_of_day(const struct weather_rules *rules, struct climate climate)
{
    return rules->day_swing * cosine_of_turns((double)climate.latitude / 360);
}

float weather_usual_growth(const struct weather *weather, int32_t map, double share_of_year)
{
    const struct climate climate = climate_of(weather->maps->list[map].world);
    return (float)growth_at(&weather->rules, usual_mean(&weather->rules, climate, share_of_year));
}

float weather_usual_low(const struct weather *weather, int32_t map, double share_of_year)
{
    const struct weather_rules *rules = &weather->rules;
    const struct climate climate = climate_of(weather->maps->list[map].world);
    return (float)(usual_mean(rules, climate, share_of_year) - swing_of_day(rules, climate));
}

static void blow(const struct moment *now)
{
    const struct weather_rules *rules = now->rules;
    const double latitude = fabs((double)now->climate.latitude);
    const double usual = latitude >= WESTERLIES[0] && latitude < WESTERLIES[1] ? 90 : 270;
    const double veer = rules->veer * wander(now, DRAW_VEER, rules->veer_hours * TICKS_PER_HOUR);
    const double gust = quality(now, QUALITY_GUSTS) * wander(now, DRAW_GUST, TICKS_PER_UPDATE);
    const double turns = unless_held(now, HOLD_WIND_BEARING, usual + veer) / 360;
    const double speed = unless_held(now, HOLD_WIND_SPEED, quality(now, QUALITY_WIND) * (1 + gust));
    now->weather->wind[0][now->map] = (float)(speed * sine_of_turns(turns));
    now->weather->wind[1][now->map] = (float)(-speed * cosine_of_turns(turns)); /* +y is south */
}

void air_refresh(const struct weather *weather, const struct context *context, int32_t map)
{
    const struct weather_rules *rules = &weather->rules;
    const struct moment now = {.weather = weather,
                               .rules = rules,
                               .climate = climate_of(weather->maps->list[map].world),
                               .seed = *context->seed,
                               .map = map,
                               .tick = *context->tick};
    const double latitude = (double)now.climate.latitude;
    const double hour = calendar_hour(weather->calendar, now.tick);
    const double clearness = 1 - rules->cloud_shade * quality(&now, QUALITY_CLOUD);
    const double swing = swing_of_day(rules, now.climate) * clearness;
    const double mean = unless_held(&now, HOLD_TEMPERATURE, mean_of_day(&now));
    const double by_hour = swing * cosine_of_turns((hour - rules->warmest_hour) / HOURS_PER_DAY);
    weather->temperature[map] = (float)unless_held(&now, HOLD_TEMPERATURE, mean + by_hour);
    weather->growth[map] = (float)growth_at(rules, mean);
    weather->daylight[map] =
        (float)(clearness * sun_daylight(sun_path_at(weather, latitude, now.tick), hour));
    blow(&now);
}

void air_ease(const struct weather *weather, int32_t map, float share)
{
    struct spell aim = weather->spells[weather->spell[map]];
    aim.qualities[QUALITY_WARMTH] -= weather->usual_warmth[map];
    for (size_t which = 0; which < QUALITIES; which++) {
        float *value = &weather->qualities[which][map];
        const float gap = (aim.qualities[which] - *value) * (1 - share);
        *value = aim.qualities[which] - (fabsf(gap) < NEAR_ENOUGH ? 0 : gap);
    }
}

void air_soak(const struct weather *weather, int32_t map)
{
    const struct weather_rules *rules = &weather->rules;
    const struct sky sky = weather_sky(weather, map);
    const float wind = sqrtf(sky.wind[0] * sky.wind[0] + sky.wind[1] * sky.wind[1]);
    const double drying = rules->shade_drying + rules->sun_drying * (double)sky.daylight +
                          rules->wind_drying * (double)wind;
    const double change =
        rules->soaking * (double)(sky.rain + sky.snowfall) - (sky.temperature > 0 ? drying : 0);
    weather->wetness[map] = CLAMP(sky.wetness + (float)(change / UPDATES_PER_HOUR), 0, 1);
}
