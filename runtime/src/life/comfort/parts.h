/* What the files of comfort share. */
#ifndef THORP_LIFE_COMFORT_PARTS_H
#define THORP_LIFE_COMFORT_PARTS_H

#include "elements/heat.h"
#include "elements/rooms.h"
#include "life/comfort.h"
#include "life/harm.h"
#include "life/needs.h"

struct comfort_rules {
    int64_t period; /* ticks */
    float coolest, warmest;
    float mood_a_degree, most_mood, rain_mood;
    float harm_below, harm_above, harm_a_degree; /* in a period */
    float shun_above;
    float shelter_mood;
    int32_t shelter_radius;
};

struct comfort {
    struct comfort_rules rules;
    const struct rooms *rooms;
    const struct heat *heat;
    const struct bodies *bodies;
    struct needs *needs;
    struct harm *harm;
    float *insulation; /* of what each person wears, in degrees */
    double *mean_by_day, *total_today;
    int64_t *notices_today;
};

/* What a temperature and so much rain add to a person's mood: 0 or less. */
float comfort_mood(const struct comfort *comfort, size_t row, float temperature, float rain);

#endif
