/* What people can be told to do, whether by an action or by a floor above. */
#include "combat/fighters/parts.h"
#include "rules/keys.h"

enum {
    RANK_COLUMNS = 96 /* how far from a crowded place a free cell is looked for */
};

bool fighters_would_fight(const struct fighters *fighters, size_t row)
{
    return fighters->response[row] == RESPONSE_FIGHT && is_adult(fighters, row);
}

bool fighters_is_drafted(const struct fighters *fighters, size_t row)
{
    return fighters->drafted[row] != 0;
}

bool fighters_is_engaged(const struct fighters *fighters, size_t row)
{
    return fighters->drafted[row] || fighters->conduct[row] != CONDUCT_CALM;
}

struct column *attack_orders_declare(struct table *table)
{
    static const char *const parts[] = {"target", "xenotype", "faction", "radius",  "x",
                                        "y",      "z",        "move",    "to_death"};
    _Static_assert(sizeof(struct attack_order) == COUNT_OF(parts) * sizeof(int32_t),
                   "a part for each field");
    const thorp_column about = {
        .name = "order", .type = THORP_INT32, .width = COUNT_OF(parts), .parts = parts};
    return table_declare(table, &about);
}

bool attack_order_is_sound(const struct fighters *fighters, const struct attack_order *order)
{
    return order->target >= 0 && (size_t)order->radius <= THORP_MAX_WORLD_SIDE &&
           (size_t)order->middle.x < THORP_MAX_WORLD_SIDE &&
           (size_t)order->middle.y < THORP_MAX_WORLD_SIDE && order->move >= -1 &&
           order->move < (int32_t)rules_rows(fighters->moves);
}

bool attack_order_covers(const struct attack_order *order, const struct combatant *foe)
{
    return (order->xenotype < 0 || order->xenotype == foe->creature.kind) &&
           (order->faction < 0 || order->faction == foe->faction) &&
           (order->radius == 0 ||
            cell_flat_square(order->middle, foe->cell) <= order->radius * order->radius);
}

thorp_status fighters_check_fit(const struct fighters *fighters, size_t row, const char *what,
                                thorp_status refusal, thorp_error *error)
{
    const char *name = column_text(fighters->life->name, row);
    TRY(holds_check_able(fighters->bodies, row, what, refusal, error));
    if (!is_adult(fighters, row))
        return FAIL(error, refusal, "%s: %s is a child; name an adult", what, name);
    if (is_possessed(fighters, row))
        return FAIL(error, refusal, "%s: %s is possessed; use People.Release first", what, name);
    const ptrdiff_t need = need_below(fighters, row, fighters->rules.dire_below);
    if (need >= 0)
        return FAIL(error, refusal, "%s: %s is in dire need of %s; let them see to that first",
                    what, name, keys_name(fighters->needs->rules, (size_t)need, "Label"));
    return THORP_OK;
}

thorp_status fighters_check_target(const struct fighters *fighters, size_t row, int32_t target,
                                   const char *what, thorp_status refusal, thorp_error *error)
{
    const char *name = column_text(fighters->life->name, row);
    struct combatant foe;
    if (target == life_id(fighters->life, row))
        return FAIL(error, refusal, "%s: %s is both attacker and target; name somebody else", what,
                    name);
    if (!combatants_find(fighters->combatants, target, &foe))
        return FAIL(error, refusal, "%s: no living creature has the id %d; choose another target",
                    what, target);
    if (foe.map != fighters->bodies->map[row])
        return FAIL(error, refusal, "%s: %d is not on the same map as %s; choose another target",
                    what, target, name);
    return THORP_OK;
}

static thorp_status accept_order(const struct turn *turn, int32_t ticket, thorp_error *error)
{
    turn->fighters->ticket[turn->row] = ticket;
    turn->fighters->fulfilled[turn->row] = 0;
    context_wake(turn->context, &FIGHTERS_SYSTEM);
    return conduct_hold(turn, error);
}

thorp_status fighters_attack(struct fighters *fighters, struct context *context, size_t row,
                             const struct attack_order *order, int32_t ticket, thorp_error *error)
{
    const struct turn turn = turn_of(fighters, context, row);
    pursuit_begin(&turn, MOTIVE_ORDERED, order->target);
    fighters->order[row] = *order;
    return accept_order(&turn, ticket, error);
}

thorp_status fighters_send(struct fighters *fighters, struct context *context, size_t row,
                           struct cell place, int32_t ticket, thorp_error *error)
{
    const struct turn turn = turn_of(fighters, context, row);
    conduct_begin(&turn, CONDUCT_MARCHING, MOTIVE_ORDERED, 0);
    fighters->place[row] =
        bodies_free_cell(fighters->bodies, row, place, RANK_COLUMNS, &(struct spiral){0});
    /* At once, so that the next to be sent there finds this cell taken. */
    (void)conduct_walk_on(&turn);
    return accept_order(&turn, ticket, error);
}

int32_t fighters_ticket(const struct fighters *fighters, size_t row)
{
    return fighters->ticket[row];
}

bool fighters_has_fulfilled(const struct fighters *fighters, size_t row)
{
    return fighters->fulfilled[row] != 0;
}

bool fighters_any_ordered(const struct fighters *fighters)
{
    for (size_t row = 0; row < fighters->life->people->rows; row++) {
        if (fighters->motive[row] == MOTIVE_ORDERED)
            return true;
    }
    return false;
}

thorp_status fighters_withdraw(struct fighters *fighters, struct context *context, size_t row,
                               thorp_error *error)
{
    if (fighters->motive[row] != MOTIVE_ORDERED)
        return THORP_OK;
    const struct turn turn = turn_of(fighters, context, row);
    conduct_end(&turn, false);
    return conduct_hold(&turn, error);
}

thorp_status fighters_draft(struct fighters *fighters, struct context *context, size_t row,
                            thorp_error *error)
{
    const struct turn turn = turn_of(fighters, context, row);
    if (!fighters->drafted[row] && !is_ordered(&turn))
        conduct_end(&turn, false);
    fighters->drafted[row] = 1;
    context_wake(context, &FIGHTERS_SYSTEM);
    return conduct_hold(&turn, error);
}

thorp_status fighters_break_off(struct fighters *fighters, struct context *context, size_t row,
                                thorp_error *error)
{
    const struct turn turn = turn_of(fighters, context, row);
    conduct_give_up(&turn);
    return conduct_hold(&turn, error);
}

thorp_status fighters_dismiss(struct fighters *fighters, struct context *context, size_t row,
                              thorp_error *error)
{
    if (!fighters_is_engaged(fighters, row))
        return THORP_OK;
    const struct turn turn = turn_of(fighters, context, row);
    fighters->drafted[row] = 0;
    if (fighters->conduct[row] == CONDUCT_FIGHTING)
        conduct_give_up(&turn);
    else
        conduct_end(&turn, false);
    return conduct_hold(&turn, error);
}

bool fighters_means_to_kill(const struct fighters *fighters, int32_t target)
{
    struct combatant foe;
    return ilk_of(target) != ILK_PERSON || !combatants_find(fighters->combatants, target, &foe) ||
           !combatants_is_standing(fighters->combatants, &foe);
}
