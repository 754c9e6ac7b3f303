/* People, animals and the horde, seen alike. */
#include "base/ordering.h"
#include "combat/combatants.h"
#include "life/holds.h"

static struct flat middle_of(struct cell cell, struct flat offset)
{
    return (struct flat){(float)cell.x + 0.5F + offset.x, (float)cell.y + 0.5F + offset.y};
}

struct combatant combatant_of_person(const struct combatants *combatants, size_t row)
{
    const struct bodies *bodies = combatants->bodies;
    return (struct combatant){
        .creature = creature_of_person(bodies->life, row),
        .ilk = ILK_PERSON,
        .row = row,
        .faction = combatants->faction[row],
        .map = bodies->map[row],
        .cell = bodies->cell[row],
        .place = middle_of(bodies->cell[row], bodies->offset[row]),
        .heading = bodies->heading[row],
    };
}

struct combatant combatant_of_horde(const struct combatants *combatants, size_t row)
{
    const struct horde *horde = &combatants->horde;
    return (struct combatant){
        .creature = {horde->id[row], horde->xenotype[row]},
        .ilk = ILK_HORDE,
        .row = row,
        .faction = horde->faction[row],
        .map = horde->map[row],
        .cell = horde->cell[row],
        .place = middle_of(horde->cell[row], horde->offset[row]),
        .heading = horde->heading[row],
    };
}

static struct combatant combatant_of_animal(const struct animals *animals, size_t row)
{
    const struct cell cell = animals_cell(animals, row);
    return (struct combatant){
        .creature = {animals_id(animals, row), animals_kind(animals, row)},
        .ilk = ILK_ANIMAL,
        .row = row,
        .faction = -1,
        .map = animals_map(animals, row),
        .cell = cell,
        .place = middle_of(cell, (struct flat){0, 0}),
    };
}

bool combatants_find(const struct combatants *combatants, int32_t id, struct combatant *out)
{
    const struct horde *horde = &combatants->horde;
    ptrdiff_t row = -1;
    switch (ilk_of(id)) {
    case ILK_PERSON:
        row = life_row_of_id(combatants->bodies->life, id);
        if (row >= 0)
            *out = combatant_of_person(combatants, (size_t)row);
        break;
    case ILK_ANIMAL:
        row = animals_row_of_id(combatants->animals, id);
        if (row >= 0)
            *out = combatant_of_animal(combatants->animals, (size_t)row);
        break;
    case ILK_HORDE:
        row = row_of_rising_id(horde->id, horde->table->rows, id);
        if (row >= 0)
            *out = combatant_of_horde(combatants, (size_t)row);
        break;
    }
    return row >= 0;
}

bool combatants_is_standing(const struct combatants *combatants, const struct combatant *who)
{
    if (who->ilk == ILK_PERSON)
        return !holds_leave_helpless(combatants->bodies, who->row);
    const struct condition condition = health_condition(combatants->health, who->creature.id);
    return !condition.downed && !condition.slain;
}

void combatants_face(struct combatants *combatants, const struct combatant *who, struct flat place)
{
    struct bodies *bodies = combatants->bodies;
    const struct flat way = {place.x - who->place.x, place.y - who->place.y};
    const float length = flat_length(way);
    if (length < 0.001F)
        return;
    const struct flat heading = flat_scaled(way, 1 / length);
    if (who->ilk == ILK_HORDE)
        combatants->horde.heading[who->row] = heading;
    else if (who->ilk == ILK_PERSON && bodies->motion[who->row] != MOTION_STEERED &&
             !bodies->jumps.steered[who->row])
        bodies->heading[who->row] = heading;
}
