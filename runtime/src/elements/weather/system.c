/* The weather system's rules, its table and its clock. */
#include "base/error.h"
#include "elements/weather/parts.h"
#include "rules/keys.h"

enum {
    UPDATES_PER_DAY = UPDATES_PER_HOUR * HOURS_PER_DAY
};

static const float SOUND_BOUND = 1e5F; /* beyond any value of a sky */

static struct weather_rules read_rules(const struct rules_file *file)
{
    return (struct weather_rules){
        .axial_tilt = rules_number(file, 0, "AxialTilt"),
        .year_starts_at = rules_number(file, 0, "YearStartsAt"),
        .season_swing = rules_number(file, 0, "SeasonSwing"),
        .season_lag = rules_number(file, 0, "SeasonLag"),
        .day_swing = rules_number(file, 0, "DaySwing"),
        .warmest_hour = rules_number(file, 0, "WarmestHour"),
        .drift = rules_number(file, 0, "Drift"),
        .drift_days = rules_number(file, 0, "DriftDays"),
        .mild_days = rules_number(file, 0, "MildDays"),
        .cloud_shade = rules_number(file, 0, "CloudShade"),
        .heaviest_rain = rules_number(file, 0, "HeaviestRain"),
        .ease_hours = rules_number(file, 0, "EaseHours"),
        .veer = rules_number(file, 0, "Veer"),
        .veer_hours = rules_number(file, 0, "VeerHours"),
        .soaking = rules_number(file, 0, "Soaking"),
        .shade_drying = rules_number(file, 0, "ShadeDrying"),
        .sun_drying = rules_number(file, 0, "SunDrying"),
        .wind_drying = rules_number(file, 0, "WindDrying"),
        .grows_above = rules_number(file, 0, "GrowsAbove"),
        .grows_best_at = rules_number(file, 0, "GrowsBestAt"),
        .grows_below = rules_number(file, 0, "GrowsBelow"),
        .best_growth = rules_number(file, 0, "BestGrowth"),
    };
}

static void declare_skies(struct weather *weather, struct state *state)
{
    static const char *const qualities[QUALITIES] = {"cloud",     "fog",   "rain",   "snowfall",
                                                     "mean_wind", "gusts", "warmth", "pace"};
    static const char *const holds[HOLDS][2] = {{"holds_temperature", "held_temperature"},
                                                {"holds_wind_speed", "held_wind_speed"},
                                                {"holds_wind_bearing", "held_wind_bearing"}};
    struct table *skies = weather->skies = state_add(state, "skies", 0);
    table_limit(skies, MAX_MAPS);
    column_bind(keys_add_column(skies, "spell", weather->spell_rules), &weather->spell);
    TABLE_BIND(skies, "temperature", weather->temperature);
    TABLE_BIND(skies, "daylight", weather->daylight);
    TABLE_BIND(skies, "wetness", weather->wetness);
    TABLE_BIND(skies, "growth", weather->growth);
    TABLE_BIND(skies, "wind_x", weather->wind[0]);
    TABLE_BIND(skies, "wind_y", weather->wind[1]);
    for (size_t quality = 0; quality < QUALITIES; quality++)
        TABLE_BIND(skies, qualities[quality], weather->qualities[quality]);
    TABLE_BIND(skies, "usual_warmth", weather->usual_warmth);
    TABLE_BIND(skies, "held_until", weather->held_until);
    for (size_t hold = 0; hold < HOLDS; hold++) {
        TABLE_BIND(skies, holds[hold][0], weather->holds[hold]);
        TABLE_BIND(skies, holds[hold][1], weather->held[hold]);
    }
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct weather *weather = self;
    weather->maps = context_system(context, &MAPS_SYSTEM);
    weather->calendar = context_system(context, &CALENDAR_SYSTEM);
    if (!INHERIT_SPAN(context, weather->spell_rules, weather->spell_count)) {
        weather->rules = read_rules(rules_file(context->rules, "Weather"));
        spells_read(weather, context->rules);
    }
    declare_skies(weather, &context->state);
    TALLY_BIND(context, "temperature", weather->temperature_today);
    TALLY_BIND(context, "rainfall", weather->rainfall_today);
    return THORP_OK;
}

static thorp_status add_map(void *self, struct context *context, int32_t map, thorp_error *error)
{
    struct weather *weather = self;
    const struct rules_file *file = rules_file(context->rules, "Weather");
    const int32_t first = rules_index(file, 0, "FirstSpell");
    TRY(table_grow(weather->skies, 1, error));
    air_refresh(weather, context, map);
    spells_draw(weather, context, map);
    if (first >= 0 && map == 0) {
        weather->spell[map] = first;
        weather->held_until[map] = (int64_t)(rules_number(file, 0, "CalmHours") * TICKS_PER_HOUR);
    }
    air_ease(weather, map, 1);
    air_refresh(weather, context, map);
    return THORP_OK;
}

static thorp_status found(void *self, struct context *context, const thorp_sim_def *def,
                          thorp_error *error)
{
    (void)def;
    return add_map(self, context, 0, error);
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct weather *weather = self;
    const struct table *skies = weather->skies;
    bool sound = skies->rows == weather->maps->count;
    for (size_t c = 0; c < skies->column_count; c++) {
        if (skies->columns[c]->about.type == THORP_FLOAT32)
            sound &= column_is_bounded(skies->columns[c], skies->rows, SOUND_BOUND);
    }
    for (size_t map = 0; map < skies->rows; map++) {
        const float pace = weather->qualities[QUALITY_SPEED][map];
        sound &=
            weather->spell[map] >= 0 && weather->held_until[map] >= 0 && pace >= 0.01F && pace <= 4;
    }
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

static void count_today(const struct weather *weather)
{
    const struct sky sky = weather_sky(weather, 0);
    const double updates_a_year = (double)calendar_days_a_year(weather->calendar) * UPDATES_PER_DAY;
    *weather->temperature_today += (double)sky.temperature / UPDATES_PER_DAY;
    *weather->rainfall_today +=
        (double)(sky.rain + sky.snowfall) * weather->rules.heaviest_rain / updates_a_year;
}

static thorp_status pass_tick(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    if (!context_every(context, TICKS_PER_UPDATE, 0))
        return THORP_OK;
    const struct weather *weather = self;
    const float share = (float)(1 / MAX(weather->rules.ease_hours * UPDATES_PER_HOUR, 1));
    for (int32_t map = 0; map < (int32_t)weather->maps->count; map++) {
        if (*context->tick % TICKS_PER_HOUR == 0)
            spells_pass_hour(weather, context, map);
        air_ease(weather, map, share);
        air_refresh(weather, context, map);
        air_soak(weather, map);
    }
    count_today(weather);
    return THORP_OK;
}

static const struct request *const REQUESTS[] = {&SET_WEATHER_ACTION, &WEATHER_QUERY, NULL};

const struct system WEATHER_SYSTEM = {
    .size = sizeof(struct weather),
    .colony_only = true,
    .declare = declare,
    .found = found,
    .add_map = add_map,
    .verify = verify,
    .phases = {[PHASE_INPUT] = pass_tick},
    .requests = REQUESTS,
};

struct sky weather_sky(const struct weather *weather, int32_t map)
{
    return (struct sky){.temperature = weather->temperature[map],
                        .daylight = weather->daylight[map],
                        .rain = weather->qualities[QUALITY_RAIN][map],
                        .snowfall = weather->qualities[QUALITY_SNOWFALL][map],
                        .wetness = weather->wetness[map],
                        .wind = {weather->wind[0][map], weather->wind[1][map]},
                        .growth = weather->growth[map]};
}

float weather_pace(const struct weather *weather, int32_t map)
{
    return weather->qualities[QUALITY_SPEED][map];
}
