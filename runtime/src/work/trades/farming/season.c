/* When a crop can be grown, by a map's usual weather. */
#include "elements/calendar.h"
#include "elements/weather.h"
#include "work/trades/farming/parts.h"

#include <math.h>

static double share_of_year(const struct farming *farming, int64_t days_ahead)
{
    return calendar_share_of_year(farming->calendar, *farming->tick + days_ahead * TICKS_PER_DAY);
}

/* 0 outside the crop's season. */
static float growth_on(const struct farming *farming, int32_t map, int32_t crop, double share)
{
    const struct farming_rules *rules = &farming->rules;
    const float growth = weather_usual_growth(farming->weather, map, share);
    const float night = weather_usual_low(farming->weather, map, share);
    const bool is_safe = night >= rules->kinds[crop].killed_below + rules->frost_margin;
    return is_safe && growth >= rules->least_growth ? growth : 0;
}

float season_days_left(const struct farming *farming, int32_t map, int32_t crop, float enough)
{
    float days = 0;
    for (int64_t day = 0; day < calendar_days_a_year(farming->calendar) && days < enough; day++) {
        const float growth = growth_on(farming, map, crop, share_of_year(farming, day));
        if (growth == 0)
            return days;
        days += growth;
    }
    return enough;
}

enum sowing_bar season_bar(const struct farming *farming, int32_t map, int32_t crop)
{
    const struct sky sky = weather_sky(farming->weather, map);
    if (sky.temperature < farming->rules.kinds[crop].killed_below)
        return BAR_TOO_COLD;
    if (sky.growth == 0)
        return sky.temperature > farming->rules.hot_night ? BAR_TOO_HOT : BAR_TOO_COLD;
    const double today = share_of_year(farming, 0);
    if (growth_on(farming, map, crop, today) > 0)
        return BAR_NONE;
    const bool is_hot = weather_usual_low(farming->weather, map, today) > farming->rules.hot_night;
    return is_hot ? BAR_TOO_HOT : BAR_TOO_COLD;
}

static struct crop_year find_year(const struct farming *farming, int32_t map, int32_t crop)
{
    const int64_t days = calendar_days_a_year(farming->calendar);
    struct crop_year year = {.is_endless = true};
    for (int64_t day = 0; day < days; day++) {
        const float growth = growth_on(farming, map, crop, (double)day / (double)days);
        year.days += growth;
        year.is_endless &= growth > 0;
    }
    return year;
}

struct crop_year season_year(const struct farming *farming, int32_t map, int32_t crop)
{
    struct known_year *known = &farming->years[crop];
    if (known->map_after != map + 1)
        *known = (struct known_year){map + 1, find_year(farming, map, crop)};
    return known->year;
}

float season_harvests(const struct farming *farming, struct crop_year year, float days_to_grow)
{
    const float harvests = year.days / (days_to_grow + farming->rules.turnaround_days);
    return year.is_endless ? harvests : floorf(harvests);
}
