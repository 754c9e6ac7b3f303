/* Which animals and herds there are, and the log of their coming and going. */
#include "base/ordering.h"
#include "life/animals/parts.h"

const struct event_kind ANIMAL_GONE = {"gone"};

ptrdiff_t herds_row_of_id(const struct herds *herds, int32_t id)
{
    return row_of_rising_id(herds->id, herds->table->rows, id);
}

ptrdiff_t animals_row_of_id(const struct animals *animals, int32_t id)
{
    return row_of_rising_id(animals->id, animals->table->rows, id);
}

size_t animals_count(const struct animals *animals)
{
    return animals->table->rows;
}

int32_t animals_id(const struct animals *animals, size_t row)
{
    return animals->id[row];
}

int32_t animals_kind(const struct animals *animals, size_t row)
{
    return animals->kind[row];
}

int32_t animals_map(const struct animals *animals, size_t row)
{
    return animals->herds.map[herds_row_of_id(&animals->herds, animals->herd[row])];
}

float animals_flight_distance(const struct animals *animals, int32_t kind)
{
    return animals->tuning.kinds[kind].flight_distance;
}

ptrdiff_t animals_nearest(const struct animals *animals, int32_t kind, int32_t map,
                          struct cell cell)
{
    ptrdiff_t nearest = -1;
    int32_t least = INT32_MAX;
    for (size_t row = 0; row < animals->table->rows; row++) {
        if (animals->kind[row] != kind || animals_map(animals, row) != map)
            continue;
        const int32_t square = cell_square(animals_cell(animals, row), cell);
        if (square < least) {
            least = square;
            nearest = (ptrdiff_t)row;
        }
    }
    return nearest;
}

bool roster_has_room(const struct animals *animals, size_t extra)
{
    const int32_t ids_left = MAX_ANIMAL_ID - MAX_PERSON_ID - (int32_t)extra;
    return animals->table->rows + extra <= MAX_ANIMALS && *animals->ever_animals < ids_left &&
           *animals->ever_herds < ids_left;
}

thorp_status roster_add_herd(struct animals *animals, int32_t kind, int32_t map, struct cell middle,
                             thorp_error *error)
{
    const struct herds *herds = &animals->herds;
    const struct animal_tuning *tuning = &animals->tuning;
    const size_t herd = herds->table->rows;
    TRY(table_grow(herds->table, 1, error));
    animals->filed = false;
    herds->id[herd] = ++*animals->ever_herds;
    herds->kind[herd] = kind;
    herds->map[herd] = map;
    herds->middle[herd] = herds->home[herd] = middle;

    /* Herds keep different hours, which spreads their cost over the ticks. */
    const double share = draw_unit(animals_luck(animals, DRAW_HERD_CLOCK, herds->id[herd]));
    const int64_t now = animals_now(animals);
    herds->next_look[herd] = now;
    herds->next_amble[herd] = now + (int64_t)(share * (double)tuning->amble_ticks);
    herds->next_roam[herd] = now + (int64_t)(share * (double)tuning->roam_ticks);
    herds->next_meal[herd] = now + (int64_t)(share * TICKS_PER_DAY / tuning->meals);
    return THORP_OK;
}

thorp_status roster_add_animal(struct animals *animals, size_t herd, struct cell cell, int64_t born,
                               thorp_error *error)
{
    const size_t row = animals->table->rows;
    TRY(table_grow(animals->table, 1, error));
    animals->filed = false;
    animals->id[row] = MAX_PERSON_ID + ++*animals->ever_animals;
    animals->kind[row] = animals->herds.kind[herd];
    animals->herd[row] = animals->herds.id[herd];
    animals->born[row] = born;
    animals->fed[row] = 1;
    leg_stand(animals, row, cell);
    return THORP_OK;
}

thorp_status roster_log(struct animals *animals, size_t row, enum animal_event event,
                        thorp_error *error)
{
    const struct animal_log *log = &animals->log;
    if (log->table->rows < animals->tuning.log_size)
        TRY(table_grow(log->table, 1, error));
    else
        table_shift_row(log->table, 0, log->table->rows - 1);
    const size_t last = log->table->rows - 1;
    log->tick[last] = animals_now(animals);
    log->animal[last] = animals->id[row];
    log->kind[last] = animals->kind[row];
    log->event[last] = (int32_t)event;
    ++*log->logged;
    return THORP_OK;
}

thorp_status roster_strike(struct animals *animals, size_t row, enum animal_event cause,
                           thorp_error *error)
{
    const struct event gone = {.kind = &ANIMAL_GONE, .who = animals->id[row]};
    TRY(events_emit(&animals->context->events, &gone, error));
    TRY(roster_log(animals, row, cause, error));
    animals->herd[row] = 0;
    health_forget(animals->health, animals->id[row]);
    *animals->deaths_today += cause >= DIED_OF_AGE;
    return THORP_OK;
}

static thorp_status remove_row(struct table *table, size_t row, thorp_error *error)
{
    TRY(table_reserve(table, 0, error));
    table_remove(table, row);
    return THORP_OK;
}

thorp_status roster_sweep(struct animals *animals, thorp_error *error)
{
    for (size_t row = animals->table->rows; row-- > 0;) {
        if (animals->herd[row] == 0)
            TRY(remove_row(animals->table, row, error));
    }
    TRY(animals_file(animals, error));
    const size_t herds = animals->herds.table->rows;
    for (size_t herd = herds; herd-- > 0;) {
        if (herd_size(animals, herd) == 0)
            TRY(remove_row(animals->herds.table, herd, error));
    }
    return animals->herds.table->rows == herds ? THORP_OK : animals_file(animals, error);
}
