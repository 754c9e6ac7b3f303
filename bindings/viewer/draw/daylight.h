/* The light of each hour, from Daylight.csv and Look.csv. */
#ifndef VIEWER_DRAW_DAYLIGHT_H
#define VIEWER_DRAW_DAYLIGHT_H

#include "common/maths.h"
#include "common/sheet.h"

enum hue {
    HUE_SUN, /* or the moon's */
    HUE_SKY,
    HUE_BOUNCE,
    HUE_ZENITH,
    HUE_HORIZON,
    HUE_GLOW,
    HUES
};

struct moment {
    float hour;
    v3 hues[HUES];
    float stars, lanterns, greying;
};

struct daylight {
    struct moment *moments;
    size_t count;
    float sunrise, sunset; /* among the moments' hours */
    float lowest_light;
};

/* In radians, to the north. */
struct sun_path {
    float latitude, declination;
};

struct light {
    struct moment moment;
    bool by_moon;
    v3 to_disc;  /* where the sun or the moon is seen */
    v3 to_light; /* the same, but never so low that shadows have no end */
};

/* A colour of the rules, from 0 to 1. */
v3 hue_in(struct sheet sheet, size_t row, const char *column);

void daylight_init(struct daylight *daylight, const thorp_rules *rules);
void daylight_release(struct daylight *daylight);
struct light daylight_at(const struct daylight *daylight, struct sun_path path, float hour);

#endif
