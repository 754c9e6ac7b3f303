/* How old people are, in body and by the calendar, and their stage of life. Births and deaths
 * follow LIVES_RECKONED, in life/aging.h. */
#ifndef THORP_LIFE_AGES_H
#define THORP_LIFE_AGES_H

#include "base/system.h"
#include "rules/rules.h"

enum {
    MAX_STAGES = 32,    /* repeats the schema's limit */
    ADULT_YEARS = 18,   /* scaled */
    MOST_YEARS = 100000 /* that a newcomer can be said to have lived */
};

/* Of a history, in the order of the choices of Backstories.Period. */
enum period {
    PERIOD_CHILDHOOD,
    PERIOD_ADULTHOOD,
    PERIODS
};

struct life;

struct ages {
    const struct rules_file *stages; /* LifeStages.csv, whose rows are in no order */
    const struct rules_file *backstories;
    size_t stage_count;
    double ends[MAX_STAGES];              /* in scaled years */
    uint32_t adult_stages, infant_stages; /* a bit for each */
    double youngest_founder, oldest_founder;
    double days_per_year;
    double aging_speed; /* years of the body in one of the calendar; at 0 no life runs its course */
    double lifespan;    /* in years, before STAT_LIFESPAN */

    /* By a person's row. */
    double *years; /* biological */
    double *born;  /* the day, which for a founder is below 0 */
    int32_t *stage;
    uint8_t *frozen;           /* in cryosleep, where they neither age nor need anything */
    double *reckoned;          /* the `years` up to which their chance of death has been drawn */
    int32_t *history[PERIODS]; /* a row of Backstories.csv, or -1 */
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

static inline bool ages_stage_is_adult(const struct ages *ages, int32_t stage)
{
    return (ages->adult_stages >> stage & 1) != 0;
}

static inline bool ages_is_infant(const struct ages *ages, size_t row)
{
    return (ages->infant_stages >> ages->stage[row] & 1) != 0;
}

/* Infants and the frozen have no conversations, and neither cause events nor notice them. */
static inline bool ages_keep_silent(const struct ages *ages, size_t row)
{
    return ages->frozen[row] || ages_is_infant(ages, row);
}

/* A founder's scaled age. */
double ages_roll_adult(const struct ages *ages, uint64_t luck);

#endif
