/* Asking someone for an attack, a dash or a gesture. */
#include "combat/fighters/parts.h"

enum {
    ATTACK_WHO,
    ATTACK_TARGET,
    ATTACK_MOVE
};

/* Someone who is not possessed drops what they are doing for it, but not a fight. */
static thorp_status pause_for_move(const struct turn *turn, thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    fighters->shaken[turn->row] = 1;
    if (is_possessed(fighters, turn->row) || fighters->conduct[turn->row] != CONDUCT_CALM)
        return THORP_OK;
    conduct_begin(turn, CONDUCT_ACTING, MOTIVE_ORDERED, 0);
    return conduct_hold(turn, error);
}

static thorp_status strike_once(const struct turn *turn, int32_t target, int32_t move,
                                thorp_error *error)
{
    const struct fighters *fighters = turn->fighters;
    if (!turn->poise.ready || is_dashing(turn))
        return THORP_OK;
    struct combatant foe;
    const bool has_foe = target != 0 ? combatants_find(fighters->combatants, target, &foe)
                                     : blows_find_foe_ahead(fighters->blows, &turn->self, &foe);
    TRY(pause_for_move(turn, error));
    return blows_attack(fighters->blows, turn->context, &turn->self, has_foe ? &foe : NULL, move,
                        error);
}

static thorp_status attack(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    struct fighters *fighters = self;
    const char *what = ATTACK_ACTION.name;
    const size_t row = arguments[ATTACK_WHO].row;
    const struct turn turn = turn_of(fighters, context, row);
    struct attack_order order = ATTACK_ALL;
    TRY(holds_check_able(fighters->bodies, row, what, THORP_ERR_ACTION, error));
    if (arguments[ATTACK_TARGET].given) {
        order.target = (int32_t)arguments[ATTACK_TARGET].number;
        TRY(fighters_check_target(fighters, row, order.target, what, THORP_ERR_ACTION, error));
    }
    if (arguments[ATTACK_MOVE].given) {
        order.move = (int32_t)arguments[ATTACK_MOVE].row;
        TRY(blows_check_move(fighters->blows, &turn.self, order.move, what, THORP_ERR_ACTION,
                             error));
    }
    if (order.target == 0 || is_possessed(fighters, row))
        return strike_once(&turn, order.target, order.move, error);
    TRY(fighters_check_fit(fighters, row, what, THORP_ERR_ACTION, error));
    order.to_death = fighters_means_to_kill(fighters, order.target);
    return fighters_attack(fighters, context, row, &order, 0, error);
}

const struct request ATTACK_ACTION = {
    .name = "Combat.Attack",
    .description = "A person goes for a target until it is down. Without a target, or if they are "
                   "possessed, they strike once from where they stand, if they are ready to.",
    .act = attack,
    .parameters = {[ATTACK_WHO] = PERSON_PARAMETER("who", "The attacker."),
                   [ATTACK_TARGET] = {.name = "target",
                                      .type = ARGUMENT_CREATURE,
                                      .optional = true,
                                      .description = "A person, or any creature's id. By default, "
                                                     "the nearest enemy in front of them."},
                   [ATTACK_MOVE] = {.name = "move",
                                    .type = ARGUMENT_KEY,
                                    .optional = true,
                                    .file = "CombatMoves",
                                    .description = "An attack of theirs. By default, any."}},
};

static thorp_status dash(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct fighters *fighters = self;
    const struct turn turn = turn_of(fighters, context, arguments[0].row);
    TRY(holds_check_able(fighters->bodies, turn.row, DASH_ACTION.name, THORP_ERR_ACTION, error));
    if (!dashing_is_ready(&turn))
        return THORP_OK;
    const struct flat way = {(float)arguments[1].number, (float)arguments[2].number};
    dashing_start(&turn, flat_unit(flat_length(way) > 0 ? way : turn.self.heading));
    return pause_for_move(&turn, error);
}

#define WAY_PARAMETER(axis, text)                                                        \
    {                                                                                    \
        .name = (axis), .type = ARGUMENT_NUMBER, .optional = true, .low = -1, .high = 1, \
        .description = (text)                                                            \
    }

const struct request DASH_ACTION = {
    .name = "Combat.Dash",
    .description = "A person dashes a short way, by default the way that they face. It does "
                   "nothing in the air, while they are stunned, or too soon after the last.",
    .act = dash,
    .parameters = {PERSON_PARAMETER("who", "The one who dashes."),
                   WAY_PARAMETER("x", "The direction's part along x."),
                   WAY_PARAMETER("y", "And along y.")},
};

static thorp_status gesture(void *self, struct context *context, const struct argument *arguments,
                            thorp_error *error)
{
    struct fighters *fighters = self;
    const struct turn turn = turn_of(fighters, context, arguments[0].row);
    TRY(holds_check_able(fighters->bodies, turn.row, GESTURE_ACTION.name, THORP_ERR_ACTION, error));
    if (!turn.poise.ready || fighters->bodies->asleep[turn.row])
        return THORP_OK;
    (void)blows_act(fighters->blows, context, &turn.self, MOVE_GESTURE);
    fighters->shaken[turn.row] = 1;
    return THORP_OK;
}

const struct request GESTURE_ACTION = {
    .name = "Combat.Gesture",
    .description = "A person stops for a gesture, unless they are asleep or in another move.",
    .act = gesture,
    .parameters = {PERSON_PARAMETER("who", "The one who makes it.")},
};
