/* What a loaded state must keep to. */
#include "life/animals/parts.h"

static const int64_t LONGEST_SPAN = (int64_t)1 << 52; /* of ticks, so that no sum overflows */

static bool is_time(int64_t tick)
{
    return tick > -LONGEST_SPAN && tick < LONGEST_SPAN;
}

static bool herd_is_sound(const struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const struct maps *maps = animals->bodies->maps;
    return herds->id[herd] > (herd == 0 ? 0 : herds->id[herd - 1]) &&
           herds->id[herd] <= *animals->ever_herds && herds->kind[herd] >= 0 &&
           maps_contain(maps, herds->map[herd], herds->middle[herd]) &&
           maps_contain(maps, herds->map[herd], herds->home[herd]) &&
           is_time(herds->next_roam[herd]) && is_time(herds->next_amble[herd]) &&
           is_time(herds->next_look[herd]) && is_time(herds->next_meal[herd]) &&
           herds->keeper[herd] >= 0 && is_time(herds->calm_until[herd]) &&
           herds->dashes[herd] >= 0 && herds->dashes[herd] < INT32_MAX;
}

static bool leg_is_sound(const struct animals *animals, size_t row, int32_t map)
{
    bool sound = animals->cells[row] >= 1 && animals->cells[row] <= LEG_CELLS &&
                 is_time(animals->departs[row]) && is_time(animals->arrives[row]) &&
                 animals->gait[row] >= 0 && animals->pastime[row] >= 0;
    for (size_t i = 0; sound && i < animals->cells[row]; i++) {
        const struct cell cell = cell_unpack(animals->leg[row][i]);
        sound = maps_contain(animals->bodies->maps, map, cell) &&
                (i == 0 || cell_columns_apart(cell, cell_unpack(animals->leg[row][i - 1])) == 1);
    }
    return sound;
}

static bool animal_is_sound(const struct animals *animals, size_t row)
{
    const ptrdiff_t herd = herds_row_of_id(&animals->herds, animals->herd[row]);
    return herd >= 0 && animals->kind[row] == animals->herds.kind[herd] &&
           animals->id[row] > (row == 0 ? MAX_PERSON_ID : animals->id[row - 1]) &&
           animals->id[row] - MAX_PERSON_ID <= *animals->ever_animals &&
           is_time(animals->born[row]) && animals->born[row] <= animals_now(animals) &&
           animals->fed[row] >= 0 && animals->fed[row] <= 1 &&
           leg_is_sound(animals, row, animals->herds.map[herd]);
}

thorp_status animals_verify(void *self, const struct context *context)
{
    (void)context;
    struct animals *animals = self;
    const size_t herds = animals->herds.table->rows;
    bool sound = *animals->ever_animals >= 0 && *animals->ever_herds >= 0 &&
                 *animals->log.logged >= 0 && is_time(*animals->log.logged);
    for (size_t herd = 0; sound && herd < herds; herd++)
        sound = herd_is_sound(animals, herd);
    for (size_t row = 0; sound && row < animals->table->rows; row++)
        sound = animal_is_sound(animals, row);
    if (!sound)
        return THORP_ERR_SAVE;
    TRY(animals_file(animals, NULL));
    for (size_t herd = 0; sound && herd < herds; herd++)
        sound = herd_size(animals, herd) > 0;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}
