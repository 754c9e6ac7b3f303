/* Whether an attack can get from one place to another. */
#include "combat/blows/parts.h"
#include "nav/sight.h"
#include "world/filter.h"

float reach_of(const struct blows *blows, struct means means)
{
    const struct move *move = &blows->tuning.moves[means.move];
    if (means.stack < 0 || move->speed == 0)
        return move->range;
    return move->range + blows->tuning.armaments[kit_item(blows, means.stack)].range;
}

/* Along the ground or in height, whichever is more, so that a slope costs no reach. */
float reach_gap(const struct combatant *who, const struct combatant *target)
{
    const float along = distance_between(who->place, target->place);
    return MAX(along, (float)abs(who->cell.z - target->cell.z));
}

/* From head to head, or else between the waists, as under a low beam. A door is shut unless
 * one of the two stands in it. */
bool reach_is_open(const struct blows *blows, int32_t map, struct cell from, struct cell to)
{
    const struct maps *maps = blows->items->maps;
    const struct voxels *voxels = &maps->list[map].world->voxels;
    const struct terrains *terrains = &maps->list[map].world->terrains;
    const bool ajar =
        terrains->door[terrain_or_air(voxels, from)] || terrains->door[terrain_or_air(voxels, to)];
    const bool *blocks = ajar ? terrains->solid : terrains->closes;
    const int32_t heights[] = {maps->walker.height - 1, maps->walker.height / 2};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        if (sight_passes(voxels, blocks, (struct cell){from.x, from.y, from.z + heights[i]},
                         (struct cell){to.x, to.y, to.z + heights[i]}))
            return true;
    }
    return false;
}

/* One who has no heading faces every way. */
bool reach_is_in_front(const struct blows *blows, const struct combatant *who, struct flat place)
{
    const struct flat way = {place.x - who->place.x, place.y - who->place.y};
    const float ahead = way.x * who->heading.x + way.y * who->heading.y;
    return ahead >= blows->tuning.front * flat_length(way) * flat_length(who->heading);
}

struct flat reach_middle_of(struct cell cell)
{
    return (struct flat){(float)cell.x + 0.5F, (float)cell.y + 0.5F};
}

bool blows_can_strike(const struct blows *blows, const struct combatant *who,
                      const struct combatant *target)
{
    const float gap = reach_gap(who, target);
    if (who->ilk != ILK_PERSON && gap > breed_of(blows, who)->longest_reach)
        return false; /* only people hold weapons */
    const float range = blows_range(blows, who);
    return who->map == target->map && range > 0 && gap <= range &&
           reach_is_open(blows, who->map, who->cell, target->cell);
}
