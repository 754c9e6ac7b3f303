/* What someone has to fight with: their limbs, what they wear and hold, and ammunition. */
#include "combat/blows/parts.h"

struct kit kit_of(const struct blows *blows, const struct combatant *who)
{
    struct kit kit = {.lost = health_lost(blows->health, who->creature.id)};
    for (size_t slot = 0; slot < SLOTS; slot++)
        kit.worn[slot] = -1;
    if (who->ilk != ILK_PERSON)
        return kit;
    FOR_HELD (stack, blows->items, KEPT_WORN, who->creature.id)
        kit.worn[blows->tuning.armaments[kit_item(blows, stack)].slot] = stack;
    return kit;
}

float kit_stat(const struct blows *blows, ptrdiff_t stack, const char *stat)
{
    const struct items *items = blows->items;
    return stack < 0 ? 0 : ware_stat(&items->catalogue, items_ware(items, (size_t)stack), stat);
}

int32_t kit_item(const struct blows *blows, ptrdiff_t stack)
{
    return stack < 0 ? -1 : blows->items->stacks.item[stack];
}

static int32_t count_limbs(const struct blows *blows, const struct combatant *who,
                           const struct kit *kit, int32_t region)
{
    const struct part_set limbs = who->ilk == ILK_ANIMAL
                                      ? limbs_of(health_plan(blows->health, who->creature), region)
                                      : breed_of(blows, who)->limbs[region];
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(limbs.words); i++) {
        for (uint64_t left = limbs.words[i] & ~kit->lost.words[i]; left != 0; left &= left - 1)
            count++;
    }
    return count;
}

bool kit_has_limbs(const struct blows *blows, const struct combatant *who, const struct kit *kit,
                   const struct move *move)
{
    return move->limbs == 0 || count_limbs(blows, who, kit, move->region) >= move->limbs;
}

ptrdiff_t kit_shield(const struct blows *blows, const struct combatant *who, const struct kit *kit)
{
    if (kit->worn[SLOT_SHIELD] < 0)
        return -1;
    const int32_t weapon = kit_item(blows, kit->worn[SLOT_WEAPON]);
    const int32_t busy = weapon < 0 ? 0 : 1 + blows->tuning.armaments[weapon].two_handed;
    return count_limbs(blows, who, kit, REGION_HAND) > busy ? kit->worn[SLOT_SHIELD] : -1;
}

ptrdiff_t kit_ammunition(const struct blows *blows, const struct combatant *who, struct means means)
{
    const int32_t item = blows->tuning.moves[means.move].ammunition;
    if (who->ilk != ILK_PERSON)
        return -1;
    FOR_HELD (stack, blows->items, KEPT_IN_PACK, who->creature.id) {
        if (kit_item(blows, stack) == item)
            return stack;
    }
    /* The last javelin is the one in the hand. */
    return kit_item(blows, means.stack) == item ? means.stack : -1;
}

int32_t blows_ammunition(const struct blows *blows, int32_t item)
{
    FOR_MOVES (move, &blows->tuning.armaments[item].attacks) {
        if (blows->tuning.moves[move].ammunition >= 0)
            return blows->tuning.moves[move].ammunition;
    }
    return -1;
}
