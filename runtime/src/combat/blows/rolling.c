/* The odds: what a d20 must reach, how hard a blow is, and the chance of a parry. */
#include "combat/blows/parts.h"

#include <math.h>

static float stat_of(const struct blows *blows, const struct combatant *who, enum stat stat)
{
    if (who->ilk == ILK_PERSON)
        return life_stat(blows->skills->life, who->row, stat);
    return breed_of(blows, who)->stats.of[stat];
}

static float level_of(const struct blows *blows, const struct combatant *who, int32_t skill)
{
    if (who->ilk != ILK_PERSON || skill < 0)
        return blows->tuning.creature_level;
    return (float)blows->skills->list[skill].level[who->row];
}

static float accuracy_of(const struct blows *blows, const struct attempt *attempt, float distance,
                         int64_t now)
{
    const struct blow_tuning *tuning = &blows->tuning;
    const struct move *move = &tuning->moves[attempt->means.move];
    const int32_t skill = attempt->stalk.skill >= 0 ? attempt->stalk.skill : move->skill;
    float accuracy = move->accuracy + attempt->stalk.accuracy +
                     stat_of(blows, attempt->who, STAT_ACCURACY) +
                     tuning->accuracy_per_level * level_of(blows, attempt->who, skill);
    if (move->speed == 0)
        return accuracy;
    if (blows_poise(blows, attempt->who, now).pinned)
        accuracy -= tuning->pinned_penalty;
    const float range = reach_of(blows, attempt->means);
    return accuracy - tuning->far_penalty * distance / MAX(range, 1);
}

/* Skill turns blows aside, but not shots. */
static float defence_of(const struct blows *blows, const struct attempt *attempt, int64_t now)
{
    const struct blow_tuning *tuning = &blows->tuning;
    const struct combatant *target = attempt->target;
    const float defence = tuning->defence + stat_of(blows, target, STAT_DEFENCE);
    if (blows_poise(blows, target, now).stunned ||
        !combatants_is_standing(blows->combatants, target))
        return defence - tuning->helpless_bonus;
    if (tuning->moves[attempt->means.move].speed > 0)
        return defence;
    return defence + tuning->defence_per_level * level_of(blows, target, tuning->defence_skill);
}

static int32_t roll_needed(const struct blows *blows, const struct attempt *attempt, float distance,
                           int64_t now)
{
    const float gap = defence_of(blows, attempt, now) - accuracy_of(blows, attempt, distance, now);
    const float needed = MIN(ceilf(gap), (float)blows->tuning.sure_hit);
    return (int32_t)MAX(needed, (float)blows->tuning.sure_miss + 1);
}

/* Strength is behind a blow by hand, but not behind a shot. */
static float usual_damage(const struct blows *blows, const struct attempt *attempt)
{
    const struct move *move = &blows->tuning.moves[attempt->means.move];
    float damage = move->damage;
    for (size_t i = 0; i < move->weapon_stat_count; i++)
        damage += (float)move->weapon_stats[i].number *
                  kit_stat(blows, attempt->means.stack, move->weapon_stats[i].name);
    return move->speed > 0 ? damage : damage * stat_of(blows, attempt->who, STAT_STRENGTH);
}

struct blow rolling_roll(const struct blows *blows, const struct context *context,
                         const struct attempt *attempt)
{
    const struct combatant *who = attempt->who, *target = attempt->target;
    const int64_t now = *context->tick;
    const uint64_t luck =
        draw(*context->seed, DRAW_BLOW, (uint64_t)who->creature.id, (uint64_t)now);
    struct blow blow = {
        .attacker = who->creature.id,
        .faction = who->faction,
        .move = attempt->means.move,
        .weapon = kit_item(blows, attempt->means.stack),
        .needed = FACES_OF_DIE + 1,
        .map = who->map,
        .from = who->cell,
        .luck = draw_within(luck, (uint64_t)attempt->nth),
    };
    blow.d20 = 1 + (int32_t)(blow_chance(&blow, LUCK_D20) * FACES_OF_DIE);
    if (target == NULL)
        return blow;
    blow.target = target->creature.id;
    blow.distance = reach_gap(who, target);
    blow.needed = roll_needed(blows, attempt, blow.distance, now);
    const float damage = usual_damage(blows, attempt);
    const float swing = (float)(2 * blow_chance(&blow, LUCK_SPREAD) - 1) * blows->tuning.spread;
    blow.damage = MIN(damage * (1 + swing) * attempt->stalk.damage, MOST_DAMAGE);
    blow.penetration = MIN(damage * blows->tuning.moves[blow.move].penetration, MOST_DAMAGE);
    return blow;
}

/* Only a shield turns a shot. */
float rolling_parry_chance(const struct blows *blows, const struct blow *blow,
                           const struct combatant *target, const struct kit *kit)
{
    const struct blow_tuning *tuning = &blows->tuning;
    float chance = kit_stat(blows, kit_shield(blows, target, kit), "Parry");
    if (tuning->moves[blow->move].speed == 0)
        chance += tuning->parry_chance + kit_stat(blows, kit->worn[SLOT_WEAPON], "Parry") +
                  tuning->parry_per_level * level_of(blows, target, tuning->defence_skill);
    return MIN(chance, tuning->most_parry);
}
