/* The input phase. Each person looks round now and then, in turn; those who have anything to do
 * with a fight act in every tick, in the order of their ids. */
#include "combat/fighters/parts.h"

#include <string.h>

static bool is_at_peace(const struct fighters *fighters, size_t row)
{
    return (fighters->conduct[row] == CONDUCT_CALM) & !fighters->drafted[row] &
           !fighters->shaken[row];
}

static bool is_enemy(const struct turn *turn, const struct combatant *other)
{
    return combatants_are_enemies(turn->fighters->combatants, turn->self.faction, other->faction);
}

static bool is_in_dire_need(const struct turn *turn)
{
    return need_below(turn->fighters, turn->row, turn->fighters->rules.dire_below) >= 0;
}

static bool would_help(const struct turn *helper, const struct combatant *foe)
{
    return helper->now >= helper->fighters->wary_until[helper->row] &&
           fear_of(helper) == MOTIVE_NONE && !is_in_dire_need(helper) && can_get_at(helper, foe);
}

static thorp_status call_for_help(const struct turn *turn, const struct combatant *foe,
                                  thorp_error *error)
{
    struct fighters *fighters = turn->fighters;
    const struct bodies *bodies = fighters->bodies;
    const int32_t radius = fighters->rules.help_radius;
    for (struct crowd_walk near = bodies_around(bodies, turn->self.map, turn->self.cell, radius);
         crowd_next(&near);) {
        const size_t other = near.member;
        if (other == turn->row || bodies->holds[other] != 0 || is_possessed(fighters, other) ||
            fighters->combatants->faction[other] != turn->self.faction ||
            !fighters_would_fight(fighters, other) ||
            cell_square(bodies->cell[other], turn->self.cell) > radius * radius)
            continue;
        const struct turn helper = turn_of(fighters, turn->context, other);
        if (!would_help(&helper, foe))
            continue;
        pursuit_begin(&helper, MOTIVE_HELPING, foe->creature.id);
        TRY(conduct_hold(&helper, error));
    }
    return THORP_OK;
}

static bool can_strike_target(const struct turn *turn)
{
    struct combatant foe;
    return turn->fighters->conduct[turn->row] == CONDUCT_FIGHTING &&
           pursuit_find_target(turn, &foe) && can_strike(turn, &foe);
}

/* A blow that a friend strikes in self-defence starts no new quarrel. */
static bool provokes(const struct turn *turn, const struct combatant *attacker)
{
    return is_enemy(turn, attacker) || attacker->ilk != ILK_PERSON ||
           turn->fighters->motive[attacker->row] == MOTIVE_ORDERED ||
           is_possessed(turn->fighters, attacker->row);
}

static thorp_status answer_attack(const struct turn *turn, const struct combatant *attacker,
                                  thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    const size_t row = turn->row;
    const int32_t id = attacker->creature.id;
    if (!provokes(turn, attacker))
        return THORP_OK;
    fighters->grudge_until[row] = turn->now + fighters->rules.grudge_ticks;
    if (fighters->drafted[row]) {
        if (!can_strike_target(turn) && can_strike(turn, attacker))
            pursuit_begin(turn, MOTIVE_ON_GUARD, id);
        return THORP_OK;
    }
    const enum motive fear = fear_of(turn);
    if (fear != MOTIVE_NONE)
        return flight_from(turn, fear, attacker, error);
    if (can_strike_target(turn) ||
        (fighters->conduct[row] == CONDUCT_FIGHTING && fighters->target[row] == id))
        return THORP_OK;
    const bool is_hopeless = turn->now < fighters->wary_until[row] && fighters->given_up[row] == id;
    if (is_hopeless ? !can_strike(turn, attacker) : !can_get_at(turn, attacker))
        return flight_from(turn, MOTIVE_OUTRANGED, attacker, error);
    pursuit_begin(turn, MOTIVE_ATTACKED, id);
    return THORP_OK;
}

/* A change of target wins them no time, or two who run off could keep them at it for ever. */
static void turn_to(const struct turn *turn, enum motive motive, const struct combatant *foe)
{
    const struct fighters *fighters = turn->fighters;
    if (fighters->conduct[turn->row] != CONDUCT_FIGHTING)
        pursuit_begin(turn, motive, foe->creature.id);
    if (fighters->target[turn->row] != foe->creature.id)
        fighters->motive[turn->row] = (int32_t)motive;
    fighters->target[turn->row] = foe->creature.id;
}

static thorp_status look_round(const struct turn *turn, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    struct combatant foe;
    if (is_ordered(turn)) {
        const bool may_choose = fighters->conduct[turn->row] == CONDUCT_FIGHTING &&
                                fighters->order[turn->row].target == 0;
        if (may_choose && !can_strike_target(turn) && notice_ordered(turn, &foe))
            turn_to(turn, MOTIVE_ORDERED, &foe);
        return THORP_OK;
    }
    if (fighters->response[turn->row] == RESPONSE_IGNORE && !fighters->drafted[turn->row])
        return THORP_OK;
    const enum motive fear = fighters->drafted[turn->row] ? MOTIVE_NONE : fear_of(turn);
    if (fear != MOTIVE_NONE) {
        const bool was_fighting = fighters->conduct[turn->row] == CONDUCT_FIGHTING;
        if (notice_threat(turn, &foe) || (was_fighting && pursuit_find_target(turn, &foe)))
            return flight_from(turn, fear, &foe, error);
        return THORP_OK;
    }
    if (can_strike_target(turn))
        return THORP_OK;
    if (fighters->drafted[turn->row] ? notice_in_reach(turn, &foe) : notice_foe(turn, &foe))
        turn_to(turn, fighters->drafted[turn->row] ? MOTIVE_ON_GUARD : MOTIVE_SIGHTED, &foe);
    return THORP_OK;
}

/* Of a fight that nobody ordered. */
static bool is_worth_going_on(const struct turn *turn, const struct combatant *foe)
{
    const struct fighters *fighters = turn->fighters;
    const bool is_set_upon = foe->ilk == ILK_PERSON &&
                             fighters->target[foe->row] == turn->self.creature.id &&
                             fighters->motive[foe->row] == MOTIVE_ORDERED;
    if (!is_enemy(turn, foe) && !is_set_upon && turn->now >= fighters->grudge_until[turn->row])
        return false;
    if (!turn->looks || fighters->drafted[turn->row])
        return true;
    if (is_in_dire_need(turn) || alarms_near(fighters->alarms, turn->self.map, turn->self.cell, 0))
        return is_upon_them(turn, foe);
    return need_below(fighters, turn->row, fighters->rules.pressing_below) < 0 ||
           is_threat(turn, foe);
}

static thorp_status fight_on(const struct turn *turn, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    struct combatant foe;
    if (!pursuit_find_target(turn, &foe)) {
        fighters->target[turn->row] = 0;
        fighters->closest[turn->row] = INT32_MAX;
        TRY(look_round(turn, error));
        if (fighters->conduct[turn->row] != CONDUCT_FIGHTING)
            return THORP_OK;
        if (!pursuit_find_target(turn, &foe)) {
            conduct_end(turn, true);
            return THORP_OK;
        }
    }
    if (is_ordered(turn) || is_worth_going_on(turn, &foe))
        return pursuit_go_on(turn, &foe, error);
    conduct_end(turn, false);
    return THORP_OK;
}

static thorp_status carry_on(const struct turn *turn, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    struct combatant foe;
    switch (fighters->conduct[turn->row]) {
    case CONDUCT_FIGHTING:
        return fight_on(turn, error);
    case CONDUCT_FLEEING:
        if (!conduct_walk_on(turn) && turn->looks && !notice_threat(turn, &foe))
            conduct_end(turn, true);
        break;
    case CONDUCT_MARCHING:
        if (!conduct_walk_on(turn))
            conduct_end(turn, !conduct_is_lost(turn));
        break;
    case CONDUCT_ACTING:
        if (!turn->poise.acting && !is_dashing(turn))
            conduct_end(turn, true);
        break;
    default:
        break;
    }
    return THORP_OK;
}

static void mind_poise(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    const struct poise poise = turn->poise;
    const bool advances = fighters->conduct[turn->row] == CONDUCT_FIGHTING;
    const bool stays = poise.stunned || poise.acting || is_dashing(turn);
    if (stays || (poise.pinned && advances))
        bodies_stay(fighters->bodies, turn->row, turn->now);
    fighters->shaken[turn->row] = stays;
}

static void release(const struct turn *turn)
{
    turn->fighters->drafted[turn->row] = 0;
    conduct_end(turn, false);
}

/* Someone who marches through danger goes on, as anybody on their way does. */
static bool must_leave_duty(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    if (!fighters->drafted[turn->row] && !is_ordered(turn))
        return false;
    return is_in_dire_need(turn) ||
           (!bodies_are_travelling(fighters->bodies, turn->row) &&
            alarms_near(fighters->alarms, turn->self.map, turn->self.cell, 0));
}

static thorp_status take_turn(const struct turn *turn, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    const size_t row = turn->row;
    struct combatant attacker;
    const bool was_attacked =
        fighters->attacker[row] != 0 &&
        combatants_find(fighters->combatants, fighters->attacker[row], &attacker) &&
        attacker.map == turn->self.map && combatants_is_standing(fighters->combatants, &attacker);
    fighters->attacker[row] = 0;
    if (was_attacked && is_enemy(turn, &attacker))
        TRY(call_for_help(turn, &attacker, error));
    mind_poise(turn);
    if (holds_leave_helpless(fighters->bodies, row) || is_possessed(fighters, row)) {
        release(turn);
        return THORP_OK;
    }
    if (bodies_are_airborne(fighters->bodies, row))
        return THORP_OK;
    if (turn->looks && must_leave_duty(turn))
        release(turn);
    const bool heeds = fighters->response[row] != RESPONSE_IGNORE || fighters->drafted[row];
    if (was_attacked && heeds && !is_ordered(turn))
        TRY(answer_attack(turn, &attacker, error));
    else if (turn->looks)
        TRY(look_round(turn, error));
    return carry_on(turn, error);
}

static void find_nurses(struct fighters *fighters)
{
    const struct bodies *bodies = fighters->bodies;
    const size_t people = fighters->life->people->rows;
    memset(fighters->nurses, 0, (people / 64 + 1) * sizeof *fighters->nurses);
    for (size_t row = 0; row < people; row++) {
        if (bodies->carrier[row] == 0 || !holds_have(bodies, row, HOLD_INFANT))
            continue;
        const size_t nurse = (size_t)life_row_of_id(fighters->life, bodies->carrier[row]);
        fighters->nurses[nurse / 64] |= (uint64_t)1 << nurse % 64;
    }
}

thorp_status fighters_decide(void *self, struct context *context, thorp_error *error)
{
    struct fighters *fighters = self;
    const bool at_odds = combatants_are_at_odds(fighters->combatants);
    const size_t period = (size_t)fighters->rules.look_period;
    size_t next_to_look = (size_t)*context->tick % period;
    bool is_busy = at_odds;
    find_nurses(fighters);
    for (size_t row = 0; row < fighters->life->people->rows; row++) {
        const bool looks = row == next_to_look;
        next_to_look += looks ? period : 0;
        if (is_at_peace(fighters, row) && !(looks && at_odds))
            continue;
        struct turn turn = turn_of(fighters, context, row);
        turn.looks = looks;
        TRY(take_turn(&turn, error));
        TRY(conduct_hold(&turn, error));
        is_busy = true;
    }
    return is_busy ? THORP_OK : context_sleep(context, UNTIL_WOKEN);
}
