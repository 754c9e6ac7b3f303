/* Animals as bodies that are hurt, go down and are slain. */
#include "life/animals/parts.h"

int32_t animal_kind_of_id(const void *self, int32_t id)
{
    const ptrdiff_t row = animals_row_of_id(self, id);
    return row < 0 ? -1 : animals_kind(self, (size_t)row);
}

static struct creature creature_of(const struct animals *animals, size_t row)
{
    return (struct creature){animals->id[row], animals->kind[row]};
}

thorp_status animal_slay(struct animals *animals, size_t row, int32_t cause, thorp_error *error)
{
    return health_slay(animals->health, animals->context, creature_of(animals, row), cause, error);
}

thorp_status animal_fall(struct animals *animals, size_t row, int32_t height, thorp_error *error)
{
    return harm_creature(animals->harm, animals->context, creature_of(animals, row), HARM_FALL,
                         harm_of_fall(animals->harm, height), error);
}

static enum animal_event fate_of(int32_t cause)
{
    switch (cause) {
    case HARM_BURN:
        return DIED_BURNED;
    case HARM_DROWNING:
        return DIED_DROWNED;
    case HARM_COLD:
        return DIED_OF_COLD;
    case HARM_STARVATION:
        return DIED_OF_HUNGER;
    case HARM_CRUSH:
        return DIED_BURIED;
    default:
        return DIED_OF_WOUNDS;
    }
}

thorp_status animals_mind_injury(struct animals *animals, const struct event *event,
                                 thorp_error *error)
{
    const ptrdiff_t found = animals_row_of_id(animals, event->who);
    if (found < 0)
        return THORP_OK;
    const size_t row = (size_t)found;
    if (event->kind == &CREATURE_SLAIN) {
        TRY(roster_strike(animals, row, fate_of(event->what), error));
        return roster_sweep(animals, error);
    }
    leg_stand(animals, row, animals_cell(animals, row));
    herd_file(animals, (size_t)herds_row_of_id(&animals->herds, animals->herd[row]));
    return THORP_OK;
}
