/* Meals, hunger and cold. A herd eats on one clock, however near people it is. */
#include "elements/flora.h"
#include "elements/heat.h"
#include "elements/weather.h"
#include "life/animals/parts.h"

void animals_count_prey(struct animals *animals)
{
    double prey[MAX_MAPS] = {0}, wanted[MAX_MAPS] = {0};
    for (size_t herd = 0; herd < animals->herds.table->rows; herd++) {
        const struct animal_kind *kind = herd_kind(animals, herd);
        const double appetite = kind->appetite * (double)herd_size(animals, herd);
        prey[animals->herds.map[herd]] += appetite * (1 - kind->meat_share);
        wanted[animals->herds.map[herd]] += appetite * kind->meat_share;
    }
    for (size_t map = 0; map < animals->bodies->maps->count; map++) {
        const double meat = prey[map] * animals->tuning.prey_yield;
        animals->prey[map] = wanted[map] > 0 ? (float)(meat / wanted[map]) : 0;
    }
}

bool herd_is_hungry(const struct animals *animals, size_t herd)
{
    bool hungry = false;
    FOR_MEMBERS (row, animals, herd)
        hungry |= animals->fed[row] < animals->tuning.hungry_below;
    return hungry;
}

/* What keeps it as it is until the next meal, in the growing season. */
static float ration_of(const struct animals *animals, size_t row)
{
    const struct animal_tuning *tuning = &animals->tuning;
    return tuning->kinds[animals->kind[row]].appetite * animal_size(animals, row) /
           (float)tuning->meals;
}

static float rations_in_reserve(const struct animals *animals)
{
    return animals->tuning.starve_days * (float)animals->tuning.meals;
}

/* Animals live slowly while little grows, or a long winter would leave none. */
float rations_burnt(const struct animal_tuning *tuning, float growth)
{
    const float torpor = growth < tuning->torpor_below ? 1 - growth / tuning->torpor_below : 0;
    return 1 - torpor * (1 - tuning->torpid_appetite);
}

/* What it burns, and up to as much again to make up for what it has missed. */
static float rations_wanted(const struct animals *animals, size_t row, float burnt)
{
    const float missed = (1 - animals->fed[row]) * rations_in_reserve(animals);
    return burnt + MIN(missed, burnt);
}

static float find_food(struct animals *animals, size_t herd, float burnt)
{
    const struct animal_kind *kind = herd_kind(animals, herd);
    const int32_t map = animals->herds.map[herd];
    float needed = 0, wanted = 0;
    FOR_MEMBERS (row, animals, herd) {
        needed += ration_of(animals, row) * burnt;
        wanted += ration_of(animals, row) * rations_wanted(animals, row, burnt);
    }
    const float meat = MIN(needed * animals->prey[map], wanted) * kind->meat_share;
    if (kind->meat_share == 1)
        return meat;
    const struct cell at = animals_cell(animals, herd_leader(animals, herd));
    return meat + flora_graze(animals->flora, map, at, animals->tuning.graze_reach, wanted - meat);
}

static bool freezes(const struct animals *animals, size_t row, float degrees_too_cold)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const float weakness = tuning->frailty + 1 - animals->fed[row];
    const float risk = tuning->cold_risk * degrees_too_cold * weakness / (float)tuning->meals;
    return draw_unit(animals_luck(animals, DRAW_ANIMAL_COLD, animals->id[row])) < risk;
}

/* The eldest eat first, so that a lean time thins a herd instead of ending it. */
thorp_status herd_eat(struct animals *animals, size_t herd, thorp_error *error)
{
    const struct herds *herds = &animals->herds;
    herds->next_meal[herd] = animals_now(animals) + TICKS_PER_DAY / animals->tuning.meals;
    const float too_cold = herd_kind(animals, herd)->cold_below -
                           heat_at(animals->heat, herds->map[herd], herds->middle[herd]);
    const float burnt =
        rations_burnt(&animals->tuning, weather_sky(animals->weather, herds->map[herd]).growth);
    float food = find_food(animals, herd, burnt);
    FOR_MEMBERS (row, animals, herd) {
        const float ration = ration_of(animals, row);
        const float rations = CLAMP(food / ration, 0, rations_wanted(animals, row, burnt));
        food -= rations * ration;
        const float fed = animals->fed[row] + (rations - burnt) / rations_in_reserve(animals);
        animals->fed[row] = CLAMP(fed, 0, 1);
        if (fed > 0 && !freezes(animals, row, too_cold))
            continue;
        TRY(animal_slay(animals, row, fed > 0 ? HARM_COLD : HARM_STARVATION, error));
    }
    return THORP_OK;
}
