/* One attack, on demand. */
#include "combat/blows/parts.h"

#include <stdio.h>

enum {
    WHO,
    TARGET,
    MOVE
};

const char *strike_name(const struct blows *blows, const struct combatant *who,
                        char room[NAME_SIZE])
{
    if (who->ilk == ILK_PERSON)
        return column_text(blows->skills->life->name, who->row);
    (void)snprintf(room, NAME_SIZE, "creature %d", who->creature.id);
    return room;
}

#define NAME_OF(blows, who) strike_name((blows), (who), (char[NAME_SIZE]){0})

static thorp_status find(const struct blows *blows, const struct argument *argument,
                         struct combatant *out, thorp_error *error)
{
    if (combatants_find(blows->combatants, (int32_t)argument->number, out))
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION,
                "%s: no creature has the id %d; name a person, or give the id of one that lives",
                STRIKE_ACTION.name, (int32_t)argument->number);
}

static thorp_status check_attacker(const struct blows *blows, const struct combatant *who,
                                   int32_t move, int64_t now, thorp_error *error)
{
    const char *what = STRIKE_ACTION.name;
    const struct poise poise = blows_poise(blows, who, now);
    if (!combatants_is_standing(blows->combatants, who))
        return FAIL(error, THORP_ERR_ACTION, "%s: %s is helpless; name somebody on their feet",
                    what, NAME_OF(blows, who));
    if (!poise.ready)
        return FAIL(error, THORP_ERR_ACTION, "%s: %s is %s; let a moment pass", what,
                    NAME_OF(blows, who), poise.stunned ? "stunned" : "not over their last move");
    if (move >= 0)
        return blows_check_move(blows, who, move, what, THORP_ERR_ACTION, error);
    if (blows_range(blows, who) == 0)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s has no attack that they could make; give them a weapon, or add a row "
                    "to CombatMoves.csv",
                    what, NAME_OF(blows, who));
    return THORP_OK;
}

static thorp_status check_target(const struct blows *blows, const struct combatant *who,
                                 const struct combatant *target, int32_t move, thorp_error *error)
{
    const char *what = STRIKE_ACTION.name;
    const float gap = reach_gap(who, target);
    const float range =
        move >= 0 ? reach_of(blows, choosing_means(blows, who, move)) : blows_range(blows, who);
    if (target->creature.id == who->creature.id)
        return FAIL(error, THORP_ERR_ACTION, "%s: %s is both who and target; name somebody else",
                    what, NAME_OF(blows, who));
    if (target->map != who->map || gap > range)
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: %s is %d cm away, and %s reaches %d cm; bring them closer", what,
                    NAME_OF(blows, target), (int)(gap * CM_PER_VOXEL + 0.5F), NAME_OF(blows, who),
                    (int)(range * CM_PER_VOXEL + 0.5F));
    if (!reach_is_open(blows, who->map, who->cell, target->cell))
        return FAIL(error, THORP_ERR_ACTION,
                    "%s: something solid is between %s and %s; move one of them", what,
                    NAME_OF(blows, who), NAME_OF(blows, target));
    return THORP_OK;
}

struct glance {
    const struct blows *blows;
    const struct combatant *who;
};

static bool is_ahead(const void *asker, const struct combatant *foe)
{
    const struct glance *glance = asker;
    return reach_is_in_front(glance->blows, glance->who, foe->place) &&
           blows_can_strike(glance->blows, glance->who, foe);
}

bool blows_find_foe_ahead(const struct blows *blows, const struct combatant *who,
                          struct combatant *out)
{
    const struct glance glance = {blows, who};
    const struct foe_search search = {
        .columns = 2 * (int32_t)blows_range(blows, who) + 2, .accepts = is_ahead, .asker = &glance};
    return combatants_nearest_foe(blows->combatants, who, &search, out);
}

static thorp_status strike(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    struct blows *blows = self;
    const int32_t move = arguments[MOVE].given ? (int32_t)arguments[MOVE].row : -1;
    struct combatant who, target;
    TRY(find(blows, &arguments[WHO], &who, error));
    TRY(check_attacker(blows, &who, move, *context->tick, error));
    if (arguments[TARGET].given) {
        TRY(find(blows, &arguments[TARGET], &target, error));
        TRY(check_target(blows, &who, &target, move, error));
    }
    const bool aimed = arguments[TARGET].given || blows_find_foe_ahead(blows, &who, &target);
    return blows_attack(blows, context, &who, aimed ? &target : NULL, move, error);
}

const struct request STRIKE_ACTION = {
    .name = "Combat.Strike",
    .description = "A creature makes one attack from where it stands.",
    .act = strike,
    .parameters = {CREATURE_PARAMETER("who", "The attacker: a person, or any creature's id."),
                   {.name = "target",
                    .type = ARGUMENT_CREATURE,
                    .optional = true,
                    .description = "Anybody in reach. Without it, the nearest foe in front, or "
                                   "else the air."},
                   {.name = "move",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "CombatMoves",
                    .description = "One of their attacks. Without it, one that suits."}},
};
