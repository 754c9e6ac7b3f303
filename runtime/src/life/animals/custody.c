/* Whose an animal is, and what its keepers can do for it. */
#include "life/animals/parts.h"

static size_t herd_of(const struct animals *animals, size_t row)
{
    return (size_t)herds_row_of_id(&animals->herds, animals->herd[row]);
}

struct custody animals_custody(const struct animals *animals, size_t row)
{
    const struct herds *herds = &animals->herds;
    const size_t herd = herd_of(animals, row);
    return (struct custody){herds->keeper[herd], herds->pasture[herd], herds->home[herd]};
}

bool animals_any_tame(const struct animals *animals)
{
    for (size_t herd = 0; herd < animals->herds.table->rows; herd++) {
        if (animals->herds.keeper[herd] != 0)
            return true;
    }
    return false;
}

void herd_inherit(const struct herds *herds, size_t offshoot, size_t herd)
{
    herds->keeper[offshoot] = herds->keeper[herd];
    herds->pasture[offshoot] = herds->pasture[herd];
    if (herds->keeper[herd] != 0)
        herds->home[offshoot] = herds->home[herd];
}

thorp_status animals_stock(struct animals *animals, int32_t kind, size_t count,
                           struct custody custody, thorp_error *error)
{
    if (!roster_has_room(animals, count))
        return THORP_OK;
    TRY(herd_settle(animals, kind, 0, custody.home, count, error));
    const size_t herd = animals->herds.table->rows - 1;
    animals->herds.keeper[herd] = custody.keeper;
    animals->herds.pasture[herd] = custody.pasture;
    context_wake(animals->context, &ANIMALS_SYSTEM);
    return animals_file(animals, error);
}

thorp_status animals_hand_over(struct animals *animals, size_t row, struct custody custody,
                               thorp_error *error)
{
    const struct herds *herds = &animals->herds;
    const size_t herd = herds->table->rows;
    TRY(roster_add_herd(animals, animals->kind[row], animals_map(animals, row),
                        animals_cell(animals, row), error));
    herds->keeper[herd] = custody.keeper;
    herds->pasture[herd] = custody.pasture;
    herds->home[herd] = custody.home;
    animals->herd[row] = herds->id[herd];
    context_wake(animals->context, &ANIMALS_SYSTEM);
    return roster_sweep(animals, error);
}

void animals_set_pasture(struct animals *animals, size_t row, int32_t pasture)
{
    animals->herds.pasture[herd_of(animals, row)] = pasture;
}

void animals_calm(struct animals *animals, size_t row, int64_t until)
{
    animals->herds.calm_until[herd_of(animals, row)] = until;
}

float animals_fed(const struct animals *animals, size_t row)
{
    return animals->fed[row];
}

bool animals_is_hungry(const struct animals *animals, size_t row)
{
    return animals->fed[row] < animals->tuning.hungry_below;
}

/* What takes it from starving to full. */
static float reserve_of(const struct animals *animals, size_t row)
{
    const struct animal_tuning *tuning = &animals->tuning;
    return tuning->kinds[animals->kind[row]].appetite * animal_size(animals, row) *
           tuning->starve_days;
}

float animals_room_for_fodder(const struct animals *animals, size_t row)
{
    const bool eats_plants = animals->tuning.kinds[animals->kind[row]].meat_share < 1;
    return eats_plants ? (1 - animals->fed[row]) * reserve_of(animals, row) : 0;
}

void animals_give_fodder(struct animals *animals, size_t row, float growth)
{
    animals->fed[row] = MIN(animals->fed[row] + growth / reserve_of(animals, row), 1);
}

int64_t animals_born(const struct animals *animals, size_t row)
{
    return animals->born[row];
}

struct table *animals_table(const struct animals *animals)
{
    return animals->table;
}
