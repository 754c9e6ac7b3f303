/* How old people are, in body and by the calendar, and their stage of life. Births and deaths
 * follow LIVES_RECKONED, in life/aging.h. */
#ifndef THORP_LIFE_AGES_H
#define THORP_LIFE_AGES_H

#include "base/system.h"
#include "rules/rules.h"

enum {
    ADULT_YEARS = 18,   /* scaled */
    MOST_YEARS = 100000 /* that a newcomer can be said to have lived */
};

struct life;

struct ages {
    const struct rules_file *stages; /* LifeStages.csv */
    double days_per_year;
    double aging_speed; /* years of the body in one of the calendar; at 0 no life runs its course */
    double lifespan;    /* in years, before STAT_LIFESPAN */

    /* By a person's row. */
    double *years; /* biological */
    double *born;  /* the day, which for a founder is below 0 */
    int32_t *stage;
    uint8_t *frozen; /* in cryosleep, where they neither age nor need anything */
};

thorp_status ages_declare(struct life *life, struct context *context, thorp_error *error);
bool ages_are_sound(const struct life *life);

/* For arrivals.c, once new rows have their stats: draws `years` where that is NaN, and sets the
 * rest. The caller compiles their modifiers again. */
void ages_roll(struct life *life, const struct context *context, size_t first_row);

/* Their biological age as it would be in a life of the length that LifeStages.csv is written for.
 */
double ages_scaled(const struct life *life, size_t row);

/* The stage of such an age, and whether that is grown up. */
int32_t ages_stage_at(const struct ages *ages, double scaled_years);
bool ages_stage_is_adult(const struct ages *ages, int32_t stage);

/* A founder's scaled age. */
double ages_roll_adult(const struct ages *ages, uint64_t luck);

#endif
