/* Who dies of their years. */
#include "base/draw.h"
#include "life/ages/parts.h"

enum {
    HALVINGS = 10
};

static struct age_band read_band(const struct context *context, size_t row)
{
    const struct rules_file *file = rules_file(context->rules, "Mortality");
    const bool of_age = rules_number(file, row, "bOldAge") != 0;
    /* A colony lives out the mishaps that the other rows stand for. */
    const bool counts = of_age || context->kind == THORP_SOCIETY;
    return (struct age_band){
        .from = rules_number(file, row, "FromYears"),
        .rate = counts ? rules_number(file, row, "DeathsPerYear") : 0,
        .cause = of_age ? DEATH_OLD_AGE : DEATH_ILLNESS,
    };
}

/* Of two rows that start together, the later holds. */
void mortality_read(struct mortality *mortality, const struct context *context)
{
    const struct rules_file *file = rules_file(context->rules, "Aging");
    const double factor = rules_number(file, 0, "MortalityFactor");
    struct age_band *bands = mortality->bands;
    mortality->flat_rate = factor * rules_number(file, 0, "FlatDeathsPerYear");
    mortality->count = rules_rows(rules_file(context->rules, "Mortality"));
    for (size_t row = 0; row < mortality->count; row++) {
        struct age_band band = read_band(context, row);
        band.rate *= factor;
        size_t place = row;
        for (; place > 0 && bands[place - 1].from > band.from; place--)
            bands[place] = bands[place - 1];
        bands[place] = band;
    }
    for (size_t i = 1; i < mortality->count; i++) {
        const struct age_band *previous = &bands[i - 1];
        bands[i].before = previous->before + previous->rate * (bands[i].from - previous->from);
    }
}

/* Nobody dies before the first band begins. */
static const struct age_band *band_at(const struct mortality *mortality, double scaled_years)
{
    const struct age_band *band = mortality->bands;
    while (band + 1 < mortality->bands + mortality->count && band[1].from <= scaled_years)
        band++;
    return band;
}

static double hazard_until(const struct mortality *mortality, double scaled_years)
{
    const struct age_band *band = band_at(mortality, scaled_years);
    return band->before + band->rate * MAX(scaled_years - band->from, 0);
}

/* 1 - e^-hazard, by a short series and squaring, which give the same bits everywhere. */
static double chance_of(double hazard)
{
    const double small = MIN(hazard, 64) / (1 << HALVINGS);
    double survival = 1 - small * (1 - small / 2 * (1 - small / 3));
    for (int i = 0; i < HALVINGS; i++)
        survival *= survival;
    return 1 - survival;
}

static bool succumbs(double hazard, uint64_t luck)
{
    return draw_unit(luck) < hazard && draw_unit(luck) < chance_of(hazard);
}

int32_t mortality_cause(const struct aging *aging, const struct context *context, size_t row)
{
    const struct mortality *mortality = &aging->mortality;
    const struct life *life = aging->life;
    const double then = life->ages.reckoned[row];
    const double now = life->ages.years[row];
    const uint64_t luck =
        draw(*context->seed, DRAW_MORTALITY, life_key(life, row), (uint64_t)*context->day);
    if (mortality->flat_rate > 0)
        return succumbs(mortality->flat_rate * (now - then), luck) ? DEATH_ILLNESS : -1;

    const double scale = 1 / years_a_scaled_year(life, row);
    const double hazard =
        hazard_until(mortality, now * scale) - hazard_until(mortality, then * scale);
    return succumbs(hazard, luck) ? band_at(mortality, now * scale)->cause : -1;
}
