/* What the files of the weather system share. */
#ifndef THORP_ELEMENTS_WEATHER_PARTS_H
#define THORP_ELEMENTS_WEATHER_PARTS_H

#include "elements/calendar.h"
#include "elements/weather.h"
#include "world/climate.h"

enum {
    MAX_SPELLS = 64, /* repeats the schema's limit */
    UPDATES_PER_HOUR = 10,
    TICKS_PER_UPDATE = TICKS_PER_HOUR / UPDATES_PER_HOUR
};

enum {
    DRAW_SPELL_ENDS = 0x730,
    DRAW_SPELL,
    DRAW_DRIFT,
    DRAW_VEER,
    DRAW_GUST
};

/* What eases from one spell to the next. Each is a column of Spells.csv. */
enum quality {
    QUALITY_CLOUD,
    QUALITY_FOG,
    QUALITY_RAIN,
    QUALITY_SNOWFALL,
    QUALITY_WIND,
    QUALITY_GUSTS,
    QUALITY_WARMTH,
    QUALITY_SPEED,
    QUALITIES
};

/* What Weather.Set can hold besides the spell. */
enum hold {
    HOLD_TEMPERATURE,
    HOLD_WIND_SPEED,
    HOLD_WIND_BEARING,
    HOLDS
};

struct spell {
    double weight, hours;
    double min_temperature, max_temperature;
    float qualities[QUALITIES];
};

/* See Weather.csv. */
struct weather_rules {
    double axial_tilt, year_starts_at;
    double season_swing, season_lag, day_swing, warmest_hour;
    double drift, drift_days, mild_days;
    double cloud_shade, heaviest_rain, ease_hours;
    double veer, veer_hours;
    double soaking, shade_drying, sun_drying, wind_drying;
    double grows_above, grows_best_at, grows_below, best_growth;
};

/* Arrays are indexed by the map. */
struct weather {
    const struct maps *maps;
    const struct calendar *calendar;
    const struct rules_file *spell_rules;
    struct weather_rules rules;
    struct spell spells[MAX_SPELLS];
    size_t spell_count;

    struct table *skies;
    int32_t *spell;
    int64_t *held_until; /* before this tick the spell stays, with whatever else is held */
    uint8_t *holds[HOLDS];
    float *held[HOLDS];
    float *usual_warmth; /* of the spells that might have been drawn */
    float *qualities[QUALITIES];
    float *temperature, *daylight, *wetness, *growth;
    float *wind[2];

    /* Of the first map. */
    double *temperature_today;
    double *rainfall_today;
};

/* sun.c. Heights are sines of the angle above the horizon. */
struct sun_path {
    double middle, swing; /* the height is `middle` at six, and `swing` more at noon */
    double declination;   /* its sine; above 0 to the north */
};

double sine_of_turns(double turns);
double cosine_of_turns(double turns);

/* The share of a year since the district's spring equinox. */
double sun_season(const struct weather *weather, int64_t tick);
struct sun_path sun_path_at(const struct weather *weather, double latitude, int64_t tick);
double sun_daylight(struct sun_path path, double hour);
double sun_day_length(struct sun_path path);

/* spells.c. The first is called each hour; the second draws whatever there was before. */
void spells_read(struct weather *weather, const thorp_rules *rules);
void spells_pass_hour(const struct weather *weather, const struct context *context, int32_t map);
void spells_draw(const struct weather *weather, const struct context *context, int32_t map);

/* air.c. The first moves the qualities a share of the way to the spell's. The second works out what
 * follows from them and the time, and the third lets one update's rain fall. */
void air_ease(const struct weather *weather, int32_t map, float share);
void air_refresh(const struct weather *weather, const struct context *context, int32_t map);
void air_soak(const struct weather *weather, int32_t map);

/* requests.c */
extern const struct request SET_WEATHER_ACTION, WEATHER_QUERY;

#endif
