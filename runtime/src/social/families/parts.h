/* What the files of families share. */
#ifndef THORP_SOCIAL_FAMILIES_PARTS_H
#define THORP_SOCIAL_FAMILIES_PARTS_H

#include "life/lineage.h"
#include "life/looks.h"
#include "social/families.h"
#include "social/social.h"

enum {
    DRAW_SEEKING = 0x920,
    DRAW_ORIENTATION = 0x921,
    DRAW_CONCEPTION = 0x922,
    DRAW_CHILD_KEY = 0x923,
    DRAW_CHILD_TRAIT = 0x924,
    DRAW_FLAT_BIRTHS = 0x925,
    DRAW_CHILD_NAME = 0x926,
    DRAW_GIVING_UP = 0x927
};

/* Each is a row of SocialEvents.csv, if the rules have it. */
enum occasion {
    OCCASION_PARTNERED,
    OCCASION_PARTED,
    OCCASION_RIVALRY,
    OCCASION_RECONCILED,
    OCCASION_BIRTH,
    OCCASION_LOST_PARTNER,
    OCCASION_LOST_KIN,
    OCCASION_LOST_FRIEND,
    OCCASIONS
};

/* Partners and rivals follow the same rules, with the signs of opinions reversed. */
enum tie {
    TIE_PARTNER,
    TIE_RIVAL,
    TIES
};

struct tie_rules {
    double seeks_per_year;
    float forms_above, ends_below; /* for the lesser of the two opinions, times `sign` */
    double patience_days;          /* for which it outlasts that, on average */
    float sign;
    float opinion_per_day;
    enum occasion formed, ended;
};

/* Families.csv. Ages and years of fertility are scaled, as by ages_scaled. */
struct family_rules {
    struct tie_rules ties[TIES];
    double same_sex_share, max_age_gap, mourning_years;
    float kin_opinion_per_day;

    double conceptions_per_year, fertile_until, barren_from, spacing_years, pregnancy_years;
    double renewal, easing, least_room, room;
    double flat_birth_rate;
    double heritability;
    bool fathers_name;

    int64_t care_ticks;
    int32_t reach;
    int32_t milk; /* a row of Needs.csv, or -1 */
    double nursing_cost, cries_below;
    int32_t events[OCCASIONS]; /* or -1 */
};

/* In the order of the mothers' ids. A child's nature is settled at once, as the father may die. */
struct pregnancies {
    struct table *table;
    int32_t *mother, *father;
    double *progress; /* they are due at 1 */
    uint64_t *key;
    int32_t *sex, *xenotype;
    uint64_t *maternal, *paternal;
    float *traits[MAX_TRAITS];
    struct look_shelf look;
};

struct families {
    struct family_rules rules;
    struct life *life;
    struct lineage *lineage;
    struct looks *looks;
    struct social *social;
    struct bodies *bodies; /* NULL in a society */

    /* By a person's row. Partners are in the lineage. */
    int32_t *rival;
    int64_t
        *since[TIES]; /* the day on which each tie formed; for the single, when the last ended */
    uint8_t *widowed;
    int32_t *called_by; /* in a colony, the id of an infant who waits for them, or 0 */

    struct pregnancies pregnancies;
    int32_t *settlers; /* all who came from elsewhere, less all who left alive */
};

/* ties.c. Grown up by the rules, and 18 in any case. */
bool is_grown(const struct life *life, size_t row);

/* The id of a person's partner or rival, or 0. */
int32_t tie_of(const struct families *families, enum tie tie, size_t row);

/* These two record the event. With room for it in the log, they cannot fail. */
thorp_status tie_make(struct families *families, const struct context *context, enum tie tie,
                      size_t row, size_t other, thorp_error *error);
thorp_status tie_end(struct families *families, const struct context *context, enum tie tie,
                     size_t row, thorp_error *error);

/* Frees whomever the person is tied to, and says nothing. */
void tie_release(struct families *families, const struct context *context, enum tie tie,
                 size_t row);
thorp_status ties_reckon(struct families *families, const struct context *context, double days,
                         thorp_error *error);

/* feelings.c. The person remembers an occasion that concerns the id `about`. */
void feel_occasion(const struct families *families, enum occasion occasion, size_t row,
                   int32_t about);

/* The same, and it is logged. */
thorp_status mark_occasion(const struct families *families, const struct context *context,
                           enum occasion occasion, size_t row, int32_t about, thorp_error *error);
void feelings_reckon(const struct families *families, double days);
thorp_status feelings_mourn(const struct families *families, const struct context *context,
                            size_t dead, thorp_error *error);

/* conception.c */
bool can_have_child(const struct families *families, size_t mother, size_t father);
thorp_status conception_reckon(struct families *families, const struct context *context,
                               double days, thorp_error *error);

/* pregnancies.c. The first gives a row of the table, or -1. */
ptrdiff_t pregnancy_of(const struct families *families, size_t mother);
thorp_status pregnancy_begin(struct families *families, const struct context *context,
                             size_t mother, size_t father, double progress, thorp_error *error);
thorp_status pregnancy_end(struct families *families, size_t mother, thorp_error *error);
void pregnancies_declare(struct families *families, struct context *context);
bool pregnancies_are_sound(const struct families *families);
void pregnancies_advance(struct families *families, double days);

/* births.c. It adds people, so the social caches are stale afterwards. */
thorp_status births_deliver(struct families *families, struct context *context, thorp_error *error);

/* nursing.c. The first does nothing for someone who is no infant. */
void nursing_see_to(struct families *families, struct context *context, size_t infant);
thorp_status nursing_tend(void *self, struct context *context, thorp_error *error);

/* actions.c and queries.c */
extern const struct request PARTNER_ACTION, PART_ACTION, RIVAL_ACTION, RECONCILE_ACTION;
extern const struct request CONCEIVE_ACTION, HOUSEHOLDS_QUERY, TIE_QUERY;

/* The years by which a body of the usual kind ages in some days. */
static inline double years_in(const struct life *life, double days)
{
    return days * life->ages.aging_speed / life->ages.days_per_year;
}

/* An adult's scaled years in each year of their body. */
static inline double haste_of_life(const struct life *life, size_t row)
{
    return ages_scaled(life, row) / life->ages.years[row];
}

static inline size_t row_of(const struct families *families, int32_t id)
{
    return (size_t)life_row_of_id(families->life, id);
}

#endif
