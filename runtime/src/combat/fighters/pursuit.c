/* Going for a target: walking up, striking, and giving up in time. */
#include "combat/fighters/parts.h"

enum {
    SLACK = 2,         /* columns that a target may stray before the route is planned again... */
    SLACK_PART = 4,    /* ...or this part of the distance to it */
    VANTAGE_REACH = 24 /* how far from a target that cannot be walked to they look for footing */
};

static void renew_patience(const struct turn *turn)
{
    const struct fighting_rules *rules = &turn->fighters->rules;
    turn->fighters->give_up_at[turn->row] =
        turn->now + (is_ordered(turn) ? rules->order_patience : rules->patience);
}

void pursuit_begin(const struct turn *turn, enum motive motive, int32_t target)
{
    conduct_begin(turn, CONDUCT_FIGHTING, motive, target);
    turn->fighters->closest[turn->row] = INT32_MAX;
    renew_patience(turn);
}

bool pursuit_find_target(const struct turn *turn, struct combatant *out)
{
    const struct fighters *fighters = turn->fighters;
    const int32_t id = fighters->target[turn->row];
    if (id == 0 || !combatants_find(fighters->combatants, id, out) || out->map != turn->self.map)
        return false;
    return fighters->order[turn->row].to_death
               ? !health_condition(fighters->combatants->health, id).slain
               : combatants_is_standing(fighters->combatants, out);
}

/* The nearest footing to the target, if they could strike it from there. */
static bool find_vantage(const struct turn *turn, const struct combatant *foe, struct cell *out)
{
    const struct blows *blows = turn->fighters->blows;
    const int32_t reach = MIN((int32_t)turn->range, VANTAGE_REACH);
    const struct nav *nav = nav_of(turn);
    struct combatant there = turn->self;
    const struct flat back = flat_unit(flat_between(foe->place, turn->self.place));
    for (int32_t gap = 0; gap <= reach; gap++) {
        const struct nearest_query query = {.near = cell_along(foe->cell, back, (float)gap),
                                            .columns = 1,
                                            .rise = reach,
                                            .fall = reach,
                                            .from = &turn->self.cell};
        if (!nav_nearest(nav, &query, &there.cell) || !can_venture_to(turn, there.cell))
            continue;
        there.place = (struct flat){(float)there.cell.x + 0.5F, (float)there.cell.y + 0.5F};
        *out = there.cell;
        if (blows_can_strike(blows, &there, foe))
            return true;
    }
    return false;
}

/* False if there is no way. */
static bool approach(const struct turn *turn, const struct combatant *foe)
{
    const struct bodies *bodies = turn->fighters->bodies;
    const size_t row = turn->row;
    const bool walks = turn->fighters->under_way[row] && bodies_are_travelling(bodies, row);
    if (conduct_is_lost(turn))
        return false;
    if (walks && (!turn->looks || bodies->motion[row] == MOTION_PLANNING))
        return true;
    struct cell goal = footing_of(turn, foe);
    const int32_t slack = MAX(SLACK, cell_columns_apart(goal, turn->self.cell) / SLACK_PART);
    if (walks && cell_columns_apart(goal, bodies->goal[row]) <= slack)
        return true;
    if (!can_venture_to(turn, goal) && !(is_ordered(turn) && find_vantage(turn, foe, &goal)))
        return false;
    conduct_go(turn, goal, is_ordered(turn));
    return true;
}

/* On an order, coming nearer than ever is reason enough to go on. */
static bool has_patience(const struct turn *turn, const struct combatant *foe)
{
    const struct fighters *fighters = turn->fighters;
    const int32_t distance = cell_square(foe->cell, turn->self.cell);
    if (is_ordered(turn) && distance < fighters->closest[turn->row]) {
        fighters->closest[turn->row] = distance;
        renew_patience(turn);
    }
    return turn->now < fighters->give_up_at[turn->row];
}

static thorp_status strike(const struct turn *turn, const struct combatant *foe, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    bodies_halt(fighters->bodies, turn->row);
    if (!turn->poise.ready)
        return THORP_OK;
    fighters->closest[turn->row] = INT32_MAX;
    renew_patience(turn);
    return blows_attack(fighters->blows, turn->context, &turn->self, foe, turn->move, error);
}

thorp_status pursuit_go_on(const struct turn *turn, const struct combatant *foe, thorp_error *error)
{
    if (turn->poise.stunned || turn->poise.acting || is_dashing(turn))
        return THORP_OK;
    if (can_strike(turn, foe))
        return strike(turn, foe, error);
    if (turn->fighters->motive[turn->row] == MOTIVE_ON_GUARD)
        conduct_end(turn, false);
    else if (!has_patience(turn, foe) || !approach(turn, foe))
        conduct_give_up(turn);
    return THORP_OK;
}
