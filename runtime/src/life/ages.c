#include "life/ages.h"

#include "base/draw.h"
#include "life/life.h"
#include "rules/keys.h"

#include <math.h>

enum {
    DRAW_AGE = 0x910
};

static const double REFERENCE_LIFESPAN = 80; /* that LifeStages.csv is written for */
static const double OLDEST = 1e9;

thorp_status ages_declare(struct life *life, struct context *context, thorp_error *error)
{
    (void)error;
    struct ages *ages = &life->ages;
    const struct rules_file *file = rules_file(context->rules, "Life");
    const struct rules_file *seasons = rules_file(context->rules, "Calendar");
    ages->stages = rules_file(context->rules, "LifeStages");
    ages->aging_speed = rules_number(file, 0, "AgingSpeed");
    ages->lifespan = rules_number(file, 0, "HumanLifespan");
    for (size_t season = 0; season < rules_rows(seasons); season++)
        ages->days_per_year += rules_number(seasons, season, "Days");

    struct table *table = state_add_follower(&context->state, "ages", life->people, 1);
    TABLE_BIND(table, "age", ages->years);
    TABLE_BIND(table, "born", ages->born);
    column_bind(keys_add_column(table, "life_stage", ages->stages), &ages->stage);
    TABLE_BIND(table, "frozen", ages->frozen);
    return THORP_OK;
}

bool ages_are_sound(const struct life *life)
{
    const struct ages *ages = &life->ages;
    bool sound = true;
    for (size_t row = 0; row < life->people->rows; row++) {
        sound &= ages->years[row] >= 0 && ages->years[row] <= OLDEST && isfinite(ages->born[row]) &&
                 ages->stage[row] >= 0 && ages->frozen[row] <= 1;
    }
    return sound;
}

static double years_a_scaled_year(const struct life *life, size_t row)
{
    return life->ages.lifespan * life_stat(life, row, STAT_LIFESPAN) / REFERENCE_LIFESPAN;
}

double ages_scaled(const struct life *life, size_t row)
{
    return life->ages.years[row] / years_a_scaled_year(life, row);
}

int32_t ages_stage_at(const struct ages *ages, double scaled_years)
{
    size_t stage = 0;
    while (stage + 1 < rules_rows(ages->stages) &&
           scaled_years >= rules_number(ages->stages, stage, "EndsAtYears"))
        stage++;
    return (int32_t)stage;
}

bool ages_stage_is_adult(const struct ages *ages, int32_t stage)
{
    return stage >= ages_stage_at(ages, ADULT_YEARS);
}

double ages_roll_adult(const struct ages *ages, uint64_t luck)
{
    (void)ages;
    return ADULT_YEARS + 37 * draw_unit(luck) * draw_unit(luck);
}

void ages_roll(struct life *life, const struct context *context, size_t first_row)
{
    struct ages *ages = &life->ages;
    for (size_t row = first_row; row < life->people->rows; row++) {
        const uint64_t luck = draw(*context->seed, DRAW_AGE, life_key(life, row), 0);
        if (isnan(ages->years[row]))
            ages->years[row] = ages_roll_adult(ages, luck) * years_a_scaled_year(life, row);
        ages->born[row] = (double)*context->day - ages->years[row] * ages->days_per_year;
        ages->stage[row] = ages_stage_at(ages, ages_scaled(life, row));
    }
}
