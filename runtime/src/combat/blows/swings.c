/* An attack, from its wind-up to the moment at which it lands or is loosed. */
#include "combat/blows/parts.h"

static const struct stalk IN_THE_OPEN = {.skill = -1, .damage = 1};

/* Without it, whoever swung first would stay a tick ahead of an equal for the whole fight. */
static int64_t hesitation_of(const struct blows *blows, const struct context *context,
                             const struct combatant *who)
{
    const uint64_t luck =
        draw(*context->seed, DRAW_HESITATION, (uint64_t)who->creature.id, (uint64_t)*context->tick);
    return (int64_t)(draw_unit(luck) * (double)(blows->tuning.hesitation + 1));
}

static void begin(struct blows *blows, struct context *context, const struct combatant *who,
                  const struct combatant *target, struct means means)
{
    const struct stances *stances = &blows->stances[who->ilk];
    const int64_t now = *context->tick;
    const int32_t weapon = kit_item(blows, means.stack);
    stances_begin(blows, who, means.move, now);
    stances->weapon[who->row] = weapon + 1;
    stances->lands[who->row] = now + blows->tuning.moves[means.move].wind_up;
    if (weapon >= 0)
        stances->ready[who->row] =
            MAX(stances->ready[who->row], now + blows->tuning.armaments[weapon].cycle);
    stances->ready[who->row] += hesitation_of(blows, context, who);
    if (target != NULL) {
        stances->target[who->row] = target->creature.id;
        combatants_face(blows->combatants, who, target->place);
    }
    context_wake(context, &BLOWS_SYSTEM);
}

/* One that reaches if there is one, and else any. */
static struct means pick_attack(const struct blows *blows, const struct context *context,
                                const struct combatant *who, const struct combatant *target)
{
    struct move_wish wish = {MOVE_ATTACK, target == NULL ? 0 : reach_gap(who, target), false};
    const struct means means = choosing_pick(blows, context, who, wish);
    wish.distance = 0;
    return means.move >= 0 ? means : choosing_pick(blows, context, who, wish);
}

thorp_status blows_attack(struct blows *blows, struct context *context, const struct combatant *who,
                          const struct combatant *target, int32_t move, thorp_error *error)
{
    (void)error;
    if (!blows_poise(blows, who, *context->tick).ready ||
        !combatants_is_standing(blows->combatants, who))
        return THORP_OK;
    const struct means means =
        move >= 0 ? choosing_means(blows, who, move) : pick_attack(blows, context, who, target);
    if (means.move >= 0)
        begin(blows, context, who, target, means);
    return THORP_OK;
}

void swings_riposte(struct blows *blows, struct context *context, const struct combatant *who,
                    const struct combatant *target)
{
    const struct move_wish wish = {MOVE_ATTACK, reach_gap(who, target), true};
    const struct means means = choosing_pick(blows, context, who, wish);
    if (means.move < 0)
        return;
    begin(blows, context, who, target, means);
    const struct stances *stances = &blows->stances[who->ilk];
    const int64_t wind_up = blows->tuning.moves[means.move].wind_up;
    const int64_t quicker = (int64_t)((float)wind_up * blows->tuning.riposte_wind_up + 0.5F);
    const int64_t saved = wind_up - MAX(quicker, 1);
    stances->lands[who->row] -= saved;
    stances->ends[who->row] -= saved;
    stances->riposte[who->row] = true;
}

static thorp_status strike(struct blows *blows, struct context *context,
                           const struct attempt *attempt, bool riposte, thorp_error *error)
{
    const struct combatant *who = attempt->who, *target = attempt->target;
    struct blow blow = rolling_roll(blows, context, attempt);
    blow.riposte = riposte;
    const bool reaches =
        target != NULL &&
        blow.distance <= reach_of(blows, attempt->means) * blows->tuning.reach_slack &&
        reach_is_in_front(blows, who, target->place) &&
        reach_is_open(blows, who->map, who->cell, target->cell);
    return landing_deliver(blows, context, &blow, target, reaches, error);
}

/* Nothing comes of it if they have lost the weapon, the hand or the ammunition meanwhile. */
static thorp_status land(struct blows *blows, struct context *context, enum ilk ilk, size_t row,
                         thorp_error *error)
{
    const struct stances *stances = &blows->stances[ilk];
    const struct combatant who = stances_owner(blows, ilk, row);
    struct combatant target;
    const bool found = combatants_find(blows->combatants, stances->target[row], &target);
    const struct attempt attempt = {.who = &who,
                                    .target = found && target.map == who.map ? &target : NULL,
                                    .means = choosing_means(blows, &who, stances->move[row]),
                                    .stalk = IN_THE_OPEN};
    stances->lands[row] = 0;
    stances->target[row] = 0;
    if (attempt.means.move < 0)
        return THORP_OK;
    const struct move *move = &blows->tuning.moves[attempt.means.move];
    bool on_target = false;
    TRY(move->speed > 0 ? shots_loose(blows, context, attempt, &on_target, error)
                        : strike(blows, context, &attempt, stances->riposte[row], error));
    if (ilk == ILK_PERSON && attempt.target != NULL)
        skills_practise(blows->skills, row, move->skill, (double)move->ticks / TICKS_PER_SECOND);
    return THORP_OK;
}

/* A riposte that begins meanwhile may be passed over, so `next` is at most the next tick then. */
thorp_status swings_land(struct blows *blows, struct context *context, int64_t *next,
                         thorp_error *error)
{
    const int64_t now = *context->tick;
    for (enum ilk ilk = 0; (int)ilk < ILKS; ilk++) {
        const int64_t *lands = blows->stances[ilk].lands;
        const size_t rows = blows->stances[ilk].table->rows;
        int64_t soonest = *next;
        for (size_t row = 0; row < rows; row++) {
            if (lands[row] == 0)
                continue;
            soonest = MIN(soonest, MAX(lands[row], now + 1));
            if (lands[row] <= now)
                TRY(land(blows, context, ilk, row, error));
        }
        *next = soonest;
    }
    return THORP_OK;
}

thorp_status blows_hunt(struct blows *blows, struct context *context,
                        const struct combatant *hunter, const struct combatant *quarry,
                        struct stalk stalk, bool *on_target, thorp_error *error)
{
    struct move_wish wish = {MOVE_ATTACK, reach_gap(hunter, quarry), false};
    struct attempt attempt = {hunter, quarry, choosing_pick(blows, context, hunter, wish), stalk,
                              0};
    if (attempt.means.move < 0 || blows->tuning.moves[attempt.means.move].speed == 0) {
        wish.kind = MOVE_HUNT;
        attempt.means = choosing_pick(blows, context, hunter, wish);
    }
    *on_target = false;
    if (attempt.means.move < 0)
        return THORP_OK;
    context_wake(context, &BLOWS_SYSTEM);
    return shots_loose(blows, context, attempt, on_target, error);
}
