#include "draw/daylight.h"

#include "common/memory.h"

static const float DAY_HOURS = 24;
static const float HANDOVER_DEGREES = 3; /* the light dims while sun and moon change places */
static const float HIGHEST_LIGHT = 1.5F; /* radians; shadows are aimed by its bearing */
static const float DEGREES_AN_HOUR = 7;  /* that the sun climbs in the day of Daylight.csv */

static const char *const HUE_COLUMNS[HUES] = {"SunColor",    "SkyColor",     "BounceColor",
                                              "ZenithColor", "HorizonColor", "GlowColor"};

v3 hue_in(struct sheet sheet, size_t row, const char *column)
{
    float shares[4];
    colour_to_shares(sheet_colour(sheet, row, column), shares);
    return V3(shares[0], shares[1], shares[2]);
}

void daylight_init(struct daylight *daylight, const thorp_rules *rules)
{
    const struct sheet look = sheet_open(rules, "Look");
    const struct sheet hours = sheet_open(rules, "Daylight");
    *daylight = (struct daylight){
        .moments = allocate(hours.rows, sizeof *daylight->moments),
        .count = hours.rows,
        .sunrise = sheet_number(look, 0, "Sunrise"),
        .sunset = sheet_number(look, 0, "Sunset"),
        .lowest_light = glm_rad(sheet_number(look, 0, "LowestLight")),
    };
    for (size_t row = 0; row < hours.rows; row++) {
        struct moment *moment = &daylight->moments[row];
        moment->hour = sheet_number(hours, row, "Hour");
        moment->stars = sheet_number(hours, row, "Stars");
        moment->lanterns = sheet_number(hours, row, "Lanterns");
        moment->greying = sheet_number(hours, row, "Greying");
        for (int hue = 0; hue < HUES; hue++)
            moment->hues[hue] = hue_in(hours, row, HUE_COLUMNS[hue]);
    }
}

void daylight_release(struct daylight *daylight)
{
    free(daylight->moments);
}

static float hours_between(float from, float to)
{
    return fmodf(to - from + DAY_HOURS, DAY_HOURS);
}

static struct moment blended(const struct moment *from, const struct moment *to, float share)
{
    struct moment moment = {.stars = glm_lerp(from->stars, to->stars, share),
                            .lanterns = glm_lerp(from->lanterns, to->lanterns, share),
                            .greying = glm_lerp(from->greying, to->greying, share)};
    for (int hue = 0; hue < HUES; hue++)
        moment.hues[hue] = v3_mix(from->hues[hue], to->hues[hue], share);
    return moment;
}

/* A mod's rows come in any order. */
static struct moment moment_at(const struct daylight *daylight, float hour)
{
    const struct moment *last = daylight->moments;
    const struct moment *next = last;
    for (const struct moment *row = last; row < daylight->moments + daylight->count; row++) {
        if (hours_between(row->hour, hour) < hours_between(last->hour, hour))
            last = row;
        if (hours_between(hour, row->hour) < hours_between(hour, next->hour))
            next = row;
    }
    const float since = hours_between(last->hour, hour);
    return blended(last, next, since / fmaxf(since + hours_between(hour, next->hour), 1e-6F));
}

/* The light follows the sun's height: the morning's on its way up, and the evening's going down. */
static struct moment moment_under(const struct daylight *daylight, float degrees, float turned)
{
    const float half_day = (daylight->sunset - daylight->sunrise) / 2;
    const float hours = glm_clamp(degrees / DEGREES_AN_HOUR, half_day - DAY_HOURS / 2, half_day);
    const struct moment rising = moment_at(daylight, hours_between(0, daylight->sunrise + hours));
    const struct moment setting = moment_at(daylight, hours_between(0, daylight->sunset - hours));
    return blended(&rising, &setting, glm_smoothstep(-0.3F, 0.3F, sinf(turned)));
}

/* It bends away from the true height only towards the horizon. */
static float lifted_height(const struct daylight *daylight, float height)
{
    const float lowest = daylight->lowest_light;
    return height < 2 * lowest ? lowest + height * height / (4 * lowest) : height;
}

struct light daylight_at(const struct daylight *daylight, struct sun_path path, float hour)
{
    const float turned = (hour / DAY_HOURS - 0.5F) * 2 * GLM_PIf; /* since noon */
    const float north = sinf(path.declination);
    const float out = cosf(path.declination) * cosf(turned);
    const v3 to_sun = V3(-cosf(path.declination) * sinf(turned),
                         sinf(path.latitude) * out - cosf(path.latitude) * north,
                         cosf(path.latitude) * out + sinf(path.latitude) * north);
    const float height = asinf(glm_clamp(to_sun.z, -1, 1));
    struct light light = {.moment = moment_under(daylight, glm_deg(height), turned),
                          .by_moon = height < 0};
    light.to_disc = v3_scale(to_sun, light.by_moon ? -1 : 1); /* the moon is opposite it */
    const float lifted = fminf(lifted_height(daylight, fabsf(height)), HIGHEST_LIGHT);
    light.to_light = facing(atan2f(light.to_disc.x, -light.to_disc.y), -lifted);
    v3 *sun = &light.moment.hues[HUE_SUN];
    *sun = v3_scale(*sun, eased(fabsf(glm_deg(height)) / HANDOVER_DEGREES));
    return light;
}
