/* How many animals a map can feed through a year. */
#include "elements/flora.h"
#include "elements/weather.h"
#include "life/animals/parts.h"

enum {
    MONTHS = 12
};

static void add(struct larder *larder, const struct animal_kind *kind, size_t count)
{
    const double appetite = kind->appetite * (double)count;
    larder->plants_eaten += appetite * (1 - kind->meat_share);
    larder->meat_eaten += appetite * kind->meat_share;
}

struct larder larder_of(const struct animals *animals, int32_t map)
{
    double growth = 0, burnt = 0;
    for (int month = 0; month < MONTHS; month++) {
        const float usual = weather_usual_growth(animals->weather, map, (double)month / MONTHS);
        growth += usual;
        burnt += rations_burnt(&animals->tuning, usual);
    }
    struct larder larder = {.tuning = &animals->tuning};
    if (burnt > 0)
        larder.yield = flora_forage(animals->flora, map) * growth / burnt;
    for (size_t row = 0; row < animals->table->rows; row++) {
        if (animals_map(animals, row) == map)
            add(&larder, &animals->tuning.kinds[animals->kind[row]], 1);
    }
    return larder;
}

static bool feeds(const struct larder *larder, const struct animal_kind *kind, size_t count)
{
    const struct animal_tuning *tuning = larder->tuning;
    struct larder after = *larder;
    add(&after, kind, count);
    if (kind->meat_share == 1 && tuning->forage_margin > 0)
        return after.meat_eaten <= after.plants_eaten * tuning->prey_yield;
    return after.plants_eaten * tuning->forage_margin <= after.yield;
}

size_t larder_take_herd(struct larder *larder, const struct animal_kind *kind)
{
    size_t count = (size_t)kind->herd_size;
    while (count > 0 && !feeds(larder, kind, count))
        count--;
    if (is_remnant(kind, count))
        return 0;
    add(larder, kind, count);
    return count;
}
