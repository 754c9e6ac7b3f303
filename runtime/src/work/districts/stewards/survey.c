/* A steward's round of the wants, in the order of their rows. */
#include "work/districts/stewards/parts.h"

enum want_state survey_restraint(const struct stewards *stewards, size_t concern, int64_t now)
{
    const struct concerns *concerns = &stewards->concerns;
    if (!stewards->enabled || concerns->off[concern])
        return WANT_SWITCHED_OFF;
    if (now < stewards->grace_ticks)
        return WANT_TOO_SOON;
    return now < concerns->rests_until[concern] ? (enum want_state)concerns->state[concern]
                                                : WANT_MET;
}

void survey_overrule(const struct stewards *stewards, size_t concern, int64_t now)
{
    stewards->concerns.state[concern] = WANT_OVERRULED;
    stewards->concerns.rests_until[concern] = now + stewards->overruled_ticks;
}

static int32_t count_laid_out(const struct turn *turn)
{
    const struct policy *policy = POLICIES[turn->aim->kind];
    return policy->count_laid_out == NULL ? 0 : policy->count_laid_out(turn->census, turn->aim);
}

/* What else a want has to wait for, or WANT_MET. `met` has a bit for each row that is settled. */
static enum want_state delay_of(const struct turn *turn, uint64_t met)
{
    if ((turn->aim->after & ~met) != 0)
        return WANT_WAITING;
    return turn->census->food_days < turn->aim->food_days ? WANT_LEAN_TIMES : WANT_MET;
}

static thorp_status take_turn(const struct turn *turn, uint64_t met, thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const struct concerns *concerns = &stewards->concerns;
    const struct policy *policy = POLICIES[turn->aim->kind];
    const int64_t now = *turn->context->tick;
    if (count_laid_out(turn) < concerns->laid_out[turn->concern])
        survey_overrule(stewards, turn->concern, now);
    enum want_state state = survey_restraint(stewards, turn->concern, now);
    if (state == WANT_MET)
        state = delay_of(turn, met);
    const bool is_short = turn->gauge.have < turn->gauge.wanted;
    if (state == WANT_MET && (is_short || policy->stands))
        TRY(policy->act(turn, &state, error));
    else if (policy->withdraw != NULL)
        TRY(policy->withdraw(turn, error));
    /* An empty district keeps its last reasons, which tell what became of its people. */
    if (now >= concerns->rests_until[turn->concern] && turn->census->housing.people > 0) {
        concerns->state[turn->concern] =
            (int32_t)(is_short || state == WANT_UNDER_WAY ? state : WANT_MET);
        if (state == WANT_NO_SITE || state == WANT_NO_SOIL)
            concerns->rests_until[turn->concern] = now + stewards->retry_ticks;
    }
    concerns->laid_out[turn->concern] = count_laid_out(turn);
    return THORP_OK;
}

/* A want that has run out of ground would hold up those after it for good. */
static bool is_settled(const struct turn *turn)
{
    return turn->gauge.have >= turn->gauge.wanted ||
           turn->stewards->concerns.state[turn->concern] == WANT_NO_SITE;
}

thorp_status survey_wants(struct stewards *stewards, struct context *context, size_t home,
                          thorp_error *error)
{
    struct census census;
    struct standing_order orders[JOB_EFFECTS] = {0};
    census_take(stewards, home, &census);
    guests_feed(&census, context);
    uint64_t met = 0;
    for (size_t row = 0; row < stewards->aim_count; row++) {
        struct turn turn = {.stewards = stewards,
                            .context = context,
                            .census = &census,
                            .aim = &stewards->aims[row],
                            .concern = concern_of(stewards, home, row),
                            .orders = orders};
        TRY(census_gauge(&census, turn.aim, &turn.gauge, error));
        TRY(take_turn(&turn, met, error));
        met |= (uint64_t)is_settled(&turn) << row;
    }
    return supplies_give_orders(stewards, home, orders, *context->tick, error);
}
