/* Which spell follows which. */
#include "base/draw.h"
#include "elements/weather/parts.h"

/* Of the time, by spell. */
struct shares {
    double of[MAX_SPELLS];
};

void spells_read(struct weather *weather, const thorp_rules *rules)
{
    static const char *const columns[QUALITIES] = {"Cloud", "Fog",   "Rain",   "Snowfall",
                                                   "Wind",  "Gusts", "Warmth", "Speed"};
    const struct rules_file *file = rules_file(rules, "Spells");
    weather->spell_rules = file;
    weather->spell_count = rules_rows(file);
    for (size_t row = 0; row < weather->spell_count; row++) {
        struct spell *spell = &weather->spells[row];
        *spell = (struct spell){.weight = rules_number(file, row, "Weight"),
                                .hours = rules_number(file, row, "Hours"),
                                .min_temperature = rules_number(file, row, "MinTemp"),
                                .max_temperature = rules_number(file, row, "MaxTemp")};
        for (size_t quality = 0; quality < QUALITIES; quality++)
            spell->qualities[quality] = (float)rules_number(file, row, columns[quality]);
    }
}

static double fall_of(const struct spell *spell)
{
    return (double)(spell->qualities[QUALITY_RAIN] + spell->qualities[QUALITY_SNOWFALL]);
}

static bool is_wet(const struct spell *spell)
{
    return fall_of(spell) > 0;
}

static bool suits(const struct spell *spell, float temperature)
{
    return (double)temperature >= spell->min_temperature &&
           (double)temperature <= spell->max_temperature;
}

/* Of the spells that suit the temperature, the wet ones get the time that brings the season's rain.
 */
static struct shares share_time(const struct weather *weather, int32_t map, int64_t tick)
{
    struct shares shares = {0};
    double weights[2] = {0, 0}; /* of the dry and the wet */
    double fall = 0;
    for (size_t row = 0; row < weather->spell_count; row++) {
        const struct spell *spell = &weather->spells[row];
        shares.of[row] = suits(spell, weather->temperature[map]) ? spell->weight : 0;
        weights[is_wet(spell)] += shares.of[row];
        fall += shares.of[row] * fall_of(spell);
    }
    const double wanted = (double)climate_of(weather->maps->list[map].world).rainfall *
                          calendar_rain(weather->calendar, tick) / weather->rules.heaviest_rain;
    const double wet = fall > 0 ? MIN(wanted * weights[true] / fall, 1) : 0;
    for (size_t row = 0; row < weather->spell_count; row++) {
        const bool falls = is_wet(&weather->spells[row]);
        if (shares.of[row] > 0)
            shares.of[row] *= (falls ? wet : 1 - wet) / weights[falls];
    }
    return shares;
}

/* A short spell must come more often to fill its share. If none may come, the old one stays. */
static void choose(const struct weather *weather, const struct context *context, int32_t map,
                   const struct shares *shares)
{
    double total = 0;
    for (size_t row = 0; row < weather->spell_count; row++)
        total += shares->of[row] / weather->spells[row].hours;
    const uint64_t hour = (uint64_t)(*context->tick / TICKS_PER_HOUR);
    double left = total * draw_unit(draw(*context->seed, DRAW_SPELL, (uint64_t)map, hour));
    for (size_t row = 0; row < weather->spell_count && left >= 0; row++) {
        if (shares->of[row] > 0)
            weather->spell[map] = (int32_t)row;
        left -= shares->of[row] / weather->spells[row].hours;
    }
}

void spells_draw(const struct weather *weather, const struct context *context, int32_t map)
{
    const struct shares shares = share_time(weather, map, *context->tick);
    double warmth = 0;
    for (size_t row = 0; row < weather->spell_count; row++)
        warmth += shares.of[row] * (double)weather->spells[row].qualities[QUALITY_WARMTH];
    weather->usual_warmth[map] = (float)warmth;
    choose(weather, context, map, &shares);
}

/* Rain that turns to snow goes on falling, or else frosts would cut the year's total. */
static void give_way(const struct weather *weather, const struct context *context, int32_t map)
{
    struct shares shares = share_time(weather, map, *context->tick);
    const bool was_wet = is_wet(&weather->spells[weather->spell[map]]);
    bool any = false;
    for (size_t row = 0; row < weather->spell_count; row++) {
        /* It joins one midway, so long ones are no less likely. */
        shares.of[row] *= is_wet(&weather->spells[row]) == was_wet ? weather->spells[row].hours : 0;
        any |= shares.of[row] > 0;
    }
    if (any)
        choose(weather, context, map, &shares);
    else
        spells_draw(weather, context, map);
}

void spells_pass_hour(const struct weather *weather, const struct context *context, int32_t map)
{
    const int64_t free_for = *context->tick - weather->held_until[map];
    if (free_for < 0)
        return;
    const struct spell *spell = &weather->spells[weather->spell[map]];
    const uint64_t hour = (uint64_t)(*context->tick / TICKS_PER_HOUR);
    const double roll = draw_unit(draw(*context->seed, DRAW_SPELL_ENDS, (uint64_t)map, hour));
    if (free_for < TICKS_PER_HOUR || roll * spell->hours < 1)
        spells_draw(weather, context, map);
    else if (!suits(spell, weather->temperature[map]))
        give_way(weather, context, map);
}
