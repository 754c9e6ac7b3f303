#include "draw/daylight.h"

#include "common/memory.h"

static const float DAY_HOURS = 24;
static const float HANDOVER_HOURS = 0.35F; /* the light dims while sun and moon change places */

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
        .noon_height = glm_rad(sheet_number(look, 0, "NoonHeight")),
        .noon_bearing = glm_rad(sheet_number(look, 0, "NoonBearing")),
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
    const float share = since / fmaxf(since + hours_between(hour, next->hour), 1e-6F);
    struct moment moment = {.hour = hour,
                            .stars = glm_lerp(last->stars, next->stars, share),
                            .lanterns = glm_lerp(last->lanterns, next->lanterns, share),
                            .greying = glm_lerp(last->greying, next->greying, share)};
    for (int hue = 0; hue < HUES; hue++)
        moment.hues[hue] = v3_mix(last->hues[hue], next->hues[hue], share);
    return moment;
}

struct light daylight_at(const struct daylight *daylight, float hour)
{
    struct light light = {.moment = moment_at(daylight, hour),
                          .by_moon = hour < daylight->sunrise || hour >= daylight->sunset};
    const float rises = light.by_moon ? daylight->sunset : daylight->sunrise;
    const float sets = light.by_moon ? daylight->sunrise : daylight->sunset;
    const float up_for = hours_between(rises, hour);
    const float left = hours_between(hour, sets);
    const float share = up_for / (up_for + left);
    const float bearing = daylight->noon_bearing + (share - 0.5F) * GLM_PIf;
    const float height = sinf(share * GLM_PIf);
    light.to_disc = facing(bearing, -height * daylight->noon_height);
    light.to_light =
        facing(bearing, -glm_lerp(daylight->lowest_light, daylight->noon_height, height * height));
    v3 *sun = &light.moment.hues[HUE_SUN];
    *sun = v3_scale(*sun, eased(fminf(up_for, left) / HANDOVER_HOURS));
    return light;
}
