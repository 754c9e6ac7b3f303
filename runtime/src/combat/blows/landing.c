/* A blow that arrives, step by step: reach, the d20, a parry, a critical, armour and the wound. */
#include "combat/blows/parts.h"

const struct event_kind CREATURE_ATTACKED = {"attacked"};

struct landing {
    struct blows *blows;
    struct context *context;
    const struct blow *blow;
    const struct combatant *target;
    struct kit kit; /* the target's */
    struct impact impact;
};

/* The move by which the target turns it aside, or -1. */
static int32_t try_parry(const struct landing *landing)
{
    const struct blows *blows = landing->blows;
    const struct combatant *target = landing->target;
    const int64_t now = *landing->context->tick;
    if (move_set_next(&breed_of(blows, target)->moves[MOVE_PARRY], -1) < 0 ||
        blows_poise(blows, target, now).stunned || stances_is_attacking(blows, target, now) ||
        !reach_is_in_front(blows, target, reach_middle_of(landing->blow->from)) ||
        !combatants_is_standing(blows->combatants, target))
        return -1;
    if (blow_chance(landing->blow, LUCK_PARRY) >=
        rolling_parry_chance(blows, landing->blow, target, &landing->kit))
        return -1;
    return choosing_pick(blows, landing->context, target, (struct move_wish){.kind = MOVE_PARRY})
        .move;
}

static void parry(const struct landing *landing, int32_t move)
{
    struct blows *blows = landing->blows;
    const struct blow *blow = landing->blow;
    const int64_t now = *landing->context->tick;
    if (blows_poise(blows, landing->target, now).acting)
        return;
    stances_begin(blows, landing->target, move, now);
    struct combatant attacker;
    if (blows->tuning.moves[blow->move].speed == 0 &&
        blow_chance(blow, LUCK_RIPOSTE) < blows->tuning.riposte_chance &&
        combatants_find(blows->combatants, blow->attacker, &attacker))
        swings_riposte(blows, landing->context, landing->target, &attacker);
}

static thorp_status wound(struct landing *landing, bool cuts_deep, thorp_error *error)
{
    const struct blows *blows = landing->blows;
    const struct blow *blow = landing->blow;
    struct impact *impact = &landing->impact;
    const float whole = impact->damage + impact->absorbed;
    const struct hurt hurt = {
        .creature = landing->target->creature,
        .part = impact->part,
        .type = blows->tuning.moves[blow->move].damage_type,
        .amount = impact->damage,
        .severs = cuts_deep && impact->absorbed < whole * blows->tuning.sever_below,
        .cause = DEATH_WOUNDS,
    };
    struct hurt_report report = {.part = impact->part};
    if (hurt.amount > 0)
        TRY(health_hurt(blows->health, landing->context, &hurt, &report, error));
    impact->part = report.part >= 0 ? report.part : hurt.part;
    impact->severed = report.severed;
    impact->downed = report.downed;
    impact->killed = report.slain;
    return THORP_OK;
}

static void react(const struct landing *landing)
{
    struct blows *blows = landing->blows;
    const int64_t now = *landing->context->tick;
    if (landing->impact.stunned)
        stances_stun(blows, landing->target, now);
    const bool flinches = landing->impact.stunned ||
                          blow_chance(landing->blow, LUCK_FLINCH) < blows->tuning.flinch_chance;
    if (flinches && !blows_poise(blows, landing->target, now).acting &&
        combatants_is_standing(blows->combatants, landing->target))
        (void)blows_act(blows, landing->context, landing->target, MOVE_HIT_REACT);
}

static thorp_status hit(struct landing *landing, thorp_error *error)
{
    struct blows *blows = landing->blows;
    const struct blow *blow = landing->blow;
    const struct creature creature = landing->target->creature;
    struct impact *impact = &landing->impact;
    const enum damage_class class =
        health_damage_class(blows->health, blows->tuning.moves[blow->move].damage_type);
    const bool critical = blow->d20 >= blows->tuning.crit_roll;
    impact->outcome = critical ? OUTCOME_CRITICAL : OUTCOME_HIT;
    impact->stunned = critical && class == DAMAGE_BLUNT;
    impact->damage = blow->damage * (critical && !impact->stunned ? blows->tuning.crit_damage : 1);
    impact->part = health_pick_part(blows->health, creature, draw_within(blow->luck, LUCK_PART));
    impact->region = (int32_t)health_plan(blows->health, creature)->parts[impact->part].region;
    TRY(armor_absorb(blows, blow, landing->target, &landing->kit, impact, error));
    const bool stood = combatants_is_standing(blows->combatants, landing->target);
    TRY(wound(landing, critical && class == DAMAGE_SHARP, error));
    impact->downed = stood && (impact->downed || impact->killed);
    react(landing);
    return THORP_OK;
}

static thorp_status arrive(struct landing *landing, thorp_error *error)
{
    landing->impact.outcome = OUTCOME_MISS;
    if (landing->blow->d20 < landing->blow->needed)
        return THORP_OK;
    landing->kit = kit_of(landing->blows, landing->target);
    const int32_t move = try_parry(landing);
    if (move < 0)
        return hit(landing, error);
    landing->impact.outcome = OUTCOME_PARRIED;
    parry(landing, move);
    return THORP_OK;
}

thorp_status landing_deliver(struct blows *blows, struct context *context, const struct blow *blow,
                             const struct combatant *target, bool reaches, thorp_error *error)
{
    struct landing landing = {
        .blows = blows,
        .context = context,
        .blow = blow,
        .target = target,
        .impact = {.outcome = OUTCOME_OUT_OF_REACH, .faction = -1, .region = -1, .part = -1},
    };
    if (target != NULL) {
        landing.impact.kind = target->creature.kind;
        landing.impact.faction = target->faction;
    }
    if (target != NULL && !health_condition(blows->health, blow->target).slain) {
        const struct event attacked = {
            .kind = &CREATURE_ATTACKED, .who = blow->target, .what = blow->attacker};
        if (blow->attacker != 0)
            TRY(events_emit(&context->events, &attacked, error));
        if (reaches)
            TRY(arrive(&landing, error));
        if (target->ilk == ILK_ANIMAL)
            animals_startle(blows->combatants->animals, target->row, blow->from);
    }
    return attack_log_add(blows, *context->tick, blow, &landing.impact, error);
}
