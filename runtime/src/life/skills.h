/* What colonists are good at. A skill grows with use, and sets the speed and quality of work. */
#ifndef THORP_LIFE_SKILLS_H
#define THORP_LIFE_SKILLS_H

#include "life/life.h"

enum {
    MAX_SKILLS = 32, /* these two repeat the schema's limits */
    TOP_LEVEL = 20
};

struct skill {
    double ordinary_level; /* at which work takes its WorkAmount */
    double speed_per_level;
    double seconds_per_level;
    double *level; /* of each person */
};

struct skills {
    struct life *life;
    const struct rules_file *rules;
    size_t count;
    struct skill list[MAX_SKILLS];
    double *mean_by_day;
};

extern const struct system SKILLS_SYSTEM;

/* `skill` is a row of Skills.csv, or -1 for work that takes none. */

/* A factor on the speed of work, above 0. */
float skills_speed(const struct skills *skills, size_t row, int32_t skill);

/* The level as a share of the top; a half without a skill. */
float skills_mastery(const struct skills *skills, size_t row, int32_t skill);

void skills_practise(struct skills *skills, size_t row, int32_t skill, double seconds);

#endif
