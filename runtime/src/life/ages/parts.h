/* What the files of ages share. */
#ifndef THORP_LIFE_AGES_PARTS_H
#define THORP_LIFE_AGES_PARTS_H

#include "life/aging.h"
#include "life/deaths.h"

enum {
    DRAW_AGE = 0x910,
    DRAW_LONG_SLEEP = 0x911,
    DRAW_BACKSTORY = 0x912,
    DRAW_MORTALITY = 0x913
};

enum {
    MAX_AGE_BANDS = 128, /* these two repeat the schemas' limits */
    MAX_BACKSTORIES = 512
};

/* No run reaches it, and no sum of ages overflows. */
#define OLDEST_AGE 1e9

struct age_band {
    double from;   /* scaled years */
    double rate;   /* deaths in each of those */
    double before; /* the sum of the rates over all earlier years */
    int32_t cause;
};

struct mortality {
    struct age_band bands[MAX_AGE_BANDS]; /* in rising order */
    size_t count;
    double flat_rate; /* in place of them, unless 0 */
};

struct aging {
    struct life *life;
    struct deaths *deaths;
    struct bodies *bodies; /* NULL in a society */
    struct mortality mortality;
    int64_t period; /* in days */

    int64_t *reckoned; /* the day on whose dawn lives last were */
    int64_t *births;
    double *mean_by_day;
};

/* stages.c */
double years_a_scaled_year(const struct life *life, size_t row);

/* histories.c */
void histories_declare(struct life *life, struct context *context);
void histories_roll(struct life *life, uint64_t seed, size_t first_row);

/* mortality.c */
void mortality_read(struct mortality *mortality, const struct context *context);

/* What a person has died of since the last reckoning, or -1. */
int32_t mortality_cause(const struct aging *aging, const struct context *context, size_t row);

/* growing.c. Each emits at most EVENTS_OF_GROWING events. */
enum {
    EVENTS_OF_GROWING = 3
};

bool has_outgrown_stage(const struct life *life, size_t row);
thorp_status grow_into_stage(struct aging *aging, struct context *context, size_t row,
                             thorp_error *error);

extern const struct request SET_AGE_ACTION, CRYOSLEEP_ACTION, AGES_QUERY, HISTORIES_QUERY;

#endif
