/* Growing up, breeding and dying of age. */
#include "life/animals/parts.h"

static double age_of(const struct animals *animals, size_t row)
{
    return (double)(animals_now(animals) - animals->born[row]);
}

float animal_growth(const struct animals *animals, size_t row)
{
    const double share = age_of(animals, row) / animals->tuning.kinds[animals->kind[row]].adult_age;
    return (float)MIN(share, 1);
}

float animal_size(const struct animals *animals, size_t row)
{
    return 1 - (1 - animals->tuning.newborn_size) * (1 - animal_growth(animals, row));
}

static bool is_worn_out(const struct animals *animals, size_t row)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const uint64_t luck =
        draw(*animals->context->seed, DRAW_ANIMAL_LIFESPAN, (uint64_t)animals->id[row], 0);
    const double own = 1 + tuning->lifespan_spread * (2 * draw_unit(luck) - 1);
    return age_of(animals, row) >= tuning->kinds[animals->kind[row]].lifespan * own;
}

static bool is_breeding_season(const struct animals *animals)
{
    const struct animal_tuning *tuning = &animals->tuning;
    double day = (double)(*animals->context->day % tuning->days_a_year) - tuning->breeding_starts;
    if (day < 0)
        day += (double)tuning->days_a_year;
    return day < tuning->breeding_days;
}

/* The others of its kind in a member's territory. */
static size_t count_rivals(const struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const int32_t reach = animals->tuning.territory;
    size_t count = 0;
    for (size_t other = 0; other < herds->table->rows; other++) {
        if (herds->kind[other] == herds->kind[herd] && herds->map[other] == herds->map[herd] &&
            cell_flat_square(herds->middle[other], herds->middle[herd]) <= reach * reach)
            count += herd_size(animals, other);
    }
    return count - 1;
}

/* That a full adult gives birth today. Crowding lowers it smoothly, and never to 0. */
static double birth_chance(const struct animals *animals, size_t herd)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const double press =
        herd_pasture(animals, herd) >= 0
            ? pasture_stocking(animals, herd)
            : (double)count_rivals(animals, herd) / (kind->herd_size * tuning->crowding);
    const double room = 1 / (1 + press * press * press * press);
    const double spare_prey = CLAMP(animals->prey[animals->herds.map[herd]] - 1, 0, 1);
    const double plenty = 1 - kind->meat_share * (1 - spare_prey);
    return kind->births_a_year / MAX(tuning->breeding_days, 1) * room * plenty;
}

/* The eldest eat first, so their being full says nothing of whether there is food for more. */
static thorp_status breed(struct animals *animals, size_t herd, thorp_error *error)
{
    if (herd_is_hungry(animals, herd))
        return THORP_OK;
    const double chance = birth_chance(animals, herd);
    FOR_MEMBERS (row, animals, herd) {
        const bool able = animals->herd[row] != 0 && animal_growth(animals, row) == 1;
        if (!able || !roster_has_room(animals, 1) ||
            draw_unit(animals_luck(animals, DRAW_ANIMAL_BIRTH, animals->id[row])) >= chance)
            continue;
        TRY(roster_add_animal(animals, herd, animals_cell(animals, row), animals_now(animals),
                              error));
        TRY(roster_log(animals, animals->table->rows - 1, ANIMAL_BORN, error));
    }
    return THORP_OK;
}

thorp_status animals_age_and_breed(struct animals *animals, thorp_error *error)
{
    const int64_t logged = *animals->log.logged;
    for (size_t row = 0; row < animals->table->rows; row++) {
        if (is_worn_out(animals, row))
            TRY(roster_strike(animals, row, DIED_OF_AGE, error));
    }
    for (size_t herd = 0; is_breeding_season(animals) && herd < animals->herds.table->rows; herd++)
        TRY(breed(animals, herd, error));
    return *animals->log.logged == logged ? THORP_OK : roster_sweep(animals, error);
}
