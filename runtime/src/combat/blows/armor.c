/* What someone wears takes its share of a blow, layer by layer from the outside. */
#include "combat/blows/parts.h"

static const char *const ARMOR_STATS[] = {
    [DAMAGE_UNSTOPPED] = NULL,     [DAMAGE_SHARP] = "ArmorSharp", [DAMAGE_PIERCING] = "ArmorSharp",
    [DAMAGE_BLUNT] = "ArmorBlunt", [DAMAGE_HEAT] = "ArmorHeat",
};

static const enum slot LAYERS[] = {SLOT_SHIELD, SLOT_COAT, SLOT_HEAD, SLOT_HANDS,
                                   SLOT_FEET,   SLOT_LEGS, SLOT_BODY};

static bool is_in_the_way(const struct blows *blows, const struct blow *blow, ptrdiff_t stack,
                          int32_t region)
{
    const struct armament *armament = &blows->tuning.armaments[kit_item(blows, stack)];
    const uint64_t luck = draw_within(draw_within(blow->luck, LUCK_COVER), armament->slot);
    return armament->coverage >= 0 &&
           draw_unit(luck) < blows->tuning.covers[armament->coverage][region];
}

thorp_status armor_absorb(struct blows *blows, const struct blow *blow,
                          const struct combatant *target, const struct kit *kit,
                          struct impact *impact, thorp_error *error)
{
    const struct blow_tuning *tuning = &blows->tuning;
    const int32_t type = tuning->moves[blow->move].damage_type;
    const char *stat = ARMOR_STATS[health_damage_class(blows->health, type)];
    for (size_t i = 0; stat != NULL && i < COUNT_OF(LAYERS); i++) {
        const ptrdiff_t stack =
            LAYERS[i] == SLOT_SHIELD ? kit_shield(blows, target, kit) : kit->worn[LAYERS[i]];
        if (stack < 0 || !is_in_the_way(blows, blow, stack, impact->region))
            continue;
        const float share = kit_stat(blows, stack, stat) - blow->penetration;
        const float taken = impact->damage * CLAMP(share, 0, tuning->most_absorbed);
        impact->damage -= taken;
        impact->absorbed += taken;
        if (taken * tuning->armor_wear > 0)
            TRY(items_wear(blows->items, (size_t)stack, taken * tuning->armor_wear, error));
    }
    return THORP_OK;
}
