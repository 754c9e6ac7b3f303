/* Starting and ending a conduct, and the walks that belong to one. */
#include "combat/fighters/parts.h"

enum {
    SHORT_WALK = 10 /* a shorter one is worth as long a way round as this */
};

struct turn turn_of(struct fighters *fighters, struct context *context, size_t row)
{
    struct turn turn = {.fighters = fighters,
                        .context = context,
                        .row = row,
                        .now = *context->tick,
                        .self = combatant_of_person(fighters->combatants, row)};
    turn.poise = blows_poise(fighters->blows, &turn.self, turn.now);
    const int32_t move = fighters->order[row].move;
    const float range = move < 0 ? 0 : blows_range_of(fighters->blows, &turn.self, move);
    turn.move = range > 0 ? move : -1;
    turn.range = range > 0 ? range : blows_range(fighters->blows, &turn.self);
    return turn;
}

void conduct_begin(const struct turn *turn, enum conduct conduct, enum motive motive,
                   int32_t target)
{
    const struct fighters *fighters = turn->fighters;
    const size_t row = turn->row;
    if (fighters->under_way[row])
        bodies_halt(fighters->bodies, row);
    fighters->under_way[row] = 0;
    fighters->conduct[row] = (int32_t)conduct;
    fighters->motive[row] = (int32_t)motive;
    fighters->target[row] = target;
    fighters->order[row] = ATTACK_ALL;
    fighters->ticket[row] = 0;
}

void conduct_end(const struct turn *turn, bool fulfilled)
{
    if (is_ordered(turn))
        turn->fighters->fulfilled[turn->row] = fulfilled;
    conduct_begin(turn, CONDUCT_CALM, MOTIVE_NONE, 0);
}

void conduct_give_up(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    const int32_t target = fighters->target[turn->row];
    fighters->wary_until[turn->row] = turn->now + fighters->rules.wary_ticks;
    fighters->given_up[turn->row] = ilk_of(target) == ILK_ANIMAL ? 0 : target;
    conduct_end(turn, false);
}

thorp_status conduct_hold(const struct turn *turn, thorp_error *error)
{
    struct bodies *bodies = turn->fighters->bodies;
    const size_t row = turn->row;
    const int32_t conduct = turn->fighters->conduct[row];
    const bool fights = conduct == CONDUCT_FIGHTING || conduct == CONDUCT_ACTING;
    const bool serves = turn->fighters->drafted[row] || conduct == CONDUCT_MARCHING;
    TRY(holds_set(bodies, turn->context, row, HOLD_FLEEING, conduct == CONDUCT_FLEEING, error));
    TRY(holds_set(bodies, turn->context, row, HOLD_FIGHTING, fights, error));
    return holds_set(bodies, turn->context, row, HOLD_DRAFTED, serves, error);
}

void conduct_go(const struct turn *turn, struct cell goal, bool any_route)
{
    const struct fighters *fighters = turn->fighters;
    const int32_t distance = MAX(cell_columns_apart(goal, turn->self.cell), SHORT_WALK);
    bodies_go(fighters->bodies, turn->row, goal,
              any_route ? 0 : fighters->rules.most_detour * (float)distance);
    fighters->under_way[turn->row] = 1;
}

bool conduct_is_lost(const struct turn *turn)
{
    return turn->fighters->under_way[turn->row] && turn->fighters->bodies->lost[turn->row];
}

bool conduct_walk_on(const struct turn *turn)
{
    const struct fighters *fighters = turn->fighters;
    const struct cell place = fighters->place[turn->row];
    if (is_dashing(turn) ||
        (fighters->under_way[turn->row] && bodies_are_travelling(fighters->bodies, turn->row)))
        return true;
    if (cell_equal(place, turn->self.cell) || conduct_is_lost(turn))
        return false;
    conduct_go(turn, place, is_ordered(turn));
    return true;
}
