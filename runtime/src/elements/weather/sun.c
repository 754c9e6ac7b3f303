/* The sun's path, from a round orbit. Seasons are the district's own, so that a southern year also
 * starts in spring. */
#include "elements/weather/parts.h"
#include "planet/sphere.h"

static const double TWILIGHT = -0.1; /* the heights between which night turns into day */
static const double BROAD_DAY = 0.15;

double sine_of_turns(double turns)
{
    return sphere_sine((turns - rint(turns)) * 2 * HALF_TURN);
}

double cosine_of_turns(double turns)
{
    return sine_of_turns(turns + 0.25);
}

double sun_season(const struct weather *weather, int64_t tick)
{
    return calendar_share_of_year(weather->calendar, tick) + weather->rules.year_starts_at;
}

struct sun_path sun_path_at(const struct weather *weather, double latitude, int64_t tick)
{
    const double polewards =
        sphere_sine(weather->rules.axial_tilt * DEGREE) * sine_of_turns(sun_season(weather, tick));
    const double north = latitude < 0 ? -polewards : polewards;
    const double sine = sphere_sine(latitude * DEGREE);
    return (struct sun_path){.middle = sine * north,
                             .swing = sqrt(MAX(1 - sine * sine, 0) * (1 - north * north)),
                             .declination = north};
}

double sun_daylight(struct sun_path path, double hour)
{
    const double height = path.middle - path.swing * cosine_of_turns(hour / HOURS_PER_DAY);
    return CLAMP((height - TWILIGHT) / (BROAD_DAY - TWILIGHT), 0, 1);
}

double sun_day_length(struct sun_path path)
{
    const double crossing = path.swing * path.swing - path.middle * path.middle;
    return sphere_angle(sqrt(MAX(crossing, 0)), -path.middle) / HALF_TURN * HOURS_PER_DAY;
}
