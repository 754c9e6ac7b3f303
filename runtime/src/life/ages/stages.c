/* Ages as state, the stages that they fall in, and how old newcomers are. */
#include "base/draw.h"
#include "base/error.h"
#include "life/ages/parts.h"
#include "rules/keys.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_YOUTH = 30 /* in scaled years */
};

static const double REFERENCE_LIFESPAN = 80; /* that the ages in the rules are written for */

/* A stage that changed the lifespan would move its own boundaries. */
static thorp_status check_effects(const struct rules_file *stages, size_t stage, thorp_error *error)
{
    size_t count = 0;
    const struct rules_item *effects = rules_list(stages, stage, "Effects", &count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(effects[i].name, STAT_NAMES[STAT_LIFESPAN]) == 0)
            return FAIL(error, THORP_ERR_RULES,
                        "LifeStages.%s.Effects: stages follow the Lifespan, so they cannot change "
                        "it; use AgingRate",
                        rules_key(stages, stage));
    }
    return THORP_OK;
}

static double start_of(const struct ages *ages, size_t stage)
{
    double start = 0;
    for (size_t other = 0; other < ages->stage_count; other++) {
        if (ages->ends[other] < ages->ends[stage])
            start = MAX(start, ages->ends[other]);
    }
    return start;
}

/* A mod's rows come last whatever their ages, so the order of the rows means nothing. */
static thorp_status read_stages(struct ages *ages, thorp_error *error)
{
    size_t last = 0;
    ages->stage_count = rules_rows(ages->stages);
    for (size_t stage = 0; stage < ages->stage_count; stage++) {
        ages->ends[stage] = rules_number(ages->stages, stage, "EndsAtYears");
        last = ages->ends[stage] >= ages->ends[last] ? stage : last;
    }
    ages->ends[last] = INFINITY;
    for (size_t stage = 0; stage < ages->stage_count; stage++) {
        const bool adult = start_of(ages, stage) >= ADULT_YEARS;
        if (!adult && ages->ends[stage] > LONGEST_YOUTH)
            return FAIL(error, THORP_ERR_RULES,
                        "LifeStages.%s begins before %d, so nobody in it is an adult, yet it lasts "
                        "past %d; end the stage before it at %d or later",
                        rules_key(ages->stages, stage), ADULT_YEARS, LONGEST_YOUTH, ADULT_YEARS);
        TRY(check_effects(ages->stages, stage, error));
        ages->adult_stages |= (uint32_t)adult << stage;
        ages->infant_stages |= (uint32_t)rules_number(ages->stages, stage, "bInfant") << stage;
    }
    return THORP_OK;
}

thorp_status ages_declare(struct life *life, struct context *context, thorp_error *error)
{
    struct ages *ages = &life->ages;
    const struct rules_file *file = rules_file(context->rules, "Life");
    const struct rules_file *seasons = rules_file(context->rules, "Calendar");
    const struct rules_file *aging = rules_file(context->rules, "Aging");
    ages->stages = rules_file(context->rules, "LifeStages");
    ages->aging_speed = rules_number(file, 0, "AgingSpeed");
    ages->lifespan = rules_number(file, 0, "HumanLifespan");
    ages->youngest_founder = rules_number(aging, 0, "YoungestFounder");
    ages->oldest_founder = rules_number(aging, 0, "OldestFounder");
    for (size_t season = 0; season < rules_rows(seasons); season++)
        ages->days_per_year += rules_number(seasons, season, "Days");

    struct table *table = state_add_follower(&context->state, "ages", life->people, 1);
    TABLE_BIND(table, "age", ages->years);
    TABLE_BIND(table, "born", ages->born);
    column_bind(keys_add_column(table, "life_stage", ages->stages), &ages->stage);
    TABLE_BIND(table, "frozen", ages->frozen);
    TABLE_BIND(table, "reckoned_age", ages->reckoned);
    histories_declare(life, context);
    return read_stages(ages, error);
}

bool ages_are_sound(const struct life *life)
{
    const struct ages *ages = &life->ages;
    bool sound = true;
    for (size_t row = 0; row < life->people->rows; row++) {
        sound &= ages->reckoned[row] >= 0 && ages->reckoned[row] <= ages->years[row] &&
                 ages->years[row] <= OLDEST_AGE && isfinite(ages->born[row]) &&
                 ages->stage[row] >= 0 && ages->frozen[row] <= 1;
    }
    return sound;
}

double years_a_scaled_year(const struct life *life, size_t row)
{
    return life->ages.lifespan * life_stat(life, row, STAT_LIFESPAN) / REFERENCE_LIFESPAN;
}

double ages_scaled(const struct life *life, size_t row)
{
    return life->ages.years[row] / years_a_scaled_year(life, row);
}

/* Of two stages that end together, the first. */
int32_t ages_stage_at(const struct ages *ages, double scaled_years)
{
    int32_t found = -1;
    for (size_t stage = 0; stage < ages->stage_count; stage++) {
        if (scaled_years < ages->ends[stage] &&
            (found < 0 || ages->ends[stage] < ages->ends[found]))
            found = (int32_t)stage;
    }
    return found;
}

double ages_roll_adult(const struct ages *ages, uint64_t luck)
{
    const double share = draw_unit(luck) * draw_unit(luck);
    return ages->youngest_founder + (ages->oldest_founder - ages->youngest_founder) * share;
}

struct long_sleep {
    double chance, least, most;
};

static double roll_years_asleep(struct long_sleep sleep, uint64_t luck)
{
    if (draw_unit(luck) >= sleep.chance)
        return 0;
    return sleep.least + (sleep.most - sleep.least) * draw_unit(draw_within(luck, 0));
}

void ages_roll(struct life *life, const struct context *context, size_t first_row)
{
    struct ages *ages = &life->ages;
    const uint64_t seed = *context->seed;
    const struct rules_file *file = rules_file(context->rules, "Aging");
    const struct long_sleep sleep = {rules_number(file, 0, "CryoChance"),
                                     rules_number(file, 0, "ShortestCryoYears"),
                                     rules_number(file, 0, "LongestCryoYears")};
    for (size_t row = first_row; row < life->people->rows; row++) {
        const uint64_t key = life_key(life, row);
        double asleep = 0;
        if (isnan(ages->years[row])) {
            const double scaled = ages_roll_adult(ages, draw(seed, DRAW_AGE, key, 0));
            ages->years[row] = scaled * years_a_scaled_year(life, row);
            asleep = roll_years_asleep(sleep, draw(seed, DRAW_LONG_SLEEP, key, 0));
        }
        ages->born[row] = (double)*context->day - (ages->years[row] + asleep) * ages->days_per_year;
        ages->reckoned[row] = ages->years[row];
        ages->stage[row] = ages_stage_at(ages, ages_scaled(life, row));
    }
    histories_roll(life, seed, first_row);
}

static thorp_status list_ages(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)arguments;
    const struct life *life = ((const struct aging *)self)->life;
    const struct ages *ages = &life->ages;
    TRY(table_grow(out, life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    double *biological = TABLE_VALUES(out, "age", double);
    double *chronological = TABLE_VALUES(out, "chronological_age", double);
    int32_t *stage = column_values(keys_add_column(out, "life_stage", ages->stages));
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = life_id(life, row);
        biological[row] = ages->years[row];
        chronological[row] = ((double)*context->day - ages->born[row]) / ages->days_per_year;
        stage[row] = ages->stage[row];
    }
    return THORP_OK;
}

const struct request AGES_QUERY = {
    .name = "ages",
    .description =
        "Each person's id, their biological and chronological age, and their life stage.",
    .answer = list_ages,
};
