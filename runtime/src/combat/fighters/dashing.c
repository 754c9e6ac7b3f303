/* A dash is a short burst in a straight line, by steps that a walker could take. */
#include "combat/fighters/parts.h"

static float dash_pace(const struct fighters *fighters, size_t row)
{
    return fighters->rules.dash_pace * life_stat(fighters->life, row, STAT_MOVE_SPEED);
}

bool dashing_is_ready(const struct turn *turn)
{
    return turn->now >= turn->fighters->dash_ready[turn->row] && !turn->poise.stunned &&
           !bodies_are_airborne(turn->fighters->bodies, turn->row);
}

float dashing_length(const struct turn *turn)
{
    return dash_pace(turn->fighters, turn->row) * (float)turn->fighters->rules.dash_ticks;
}

void dashing_start(const struct turn *turn, struct flat way)
{
    const struct fighters *fighters = turn->fighters;
    struct bodies *bodies = fighters->bodies;
    const size_t row = turn->row;
    fighters->dash_way[row] = way;
    fighters->dash_until[row] = turn->now + fighters->rules.dash_ticks;
    fighters->dash_ready[row] = fighters->dash_until[row] + fighters->rules.dash_cooldown;
    fighters->shaken[row] = 1;
    if (bodies->motion[row] != MOTION_STEERED) {
        bodies_halt(bodies, row);
        bodies->heading[row] = way;
    }
    (void)blows_act(fighters->blows, turn->context, &turn->self, MOVE_DASH);
    context_wake(turn->context, &FIGHTERS_SYSTEM);
}

thorp_status fighters_dash(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct fighters *fighters = self;
    struct bodies *bodies = fighters->bodies;
    bool any = false;
    for (size_t row = 0; row < fighters->life->people->rows; row++) {
        if (*context->tick >= fighters->dash_until[row])
            continue;
        const bool is_free =
            bodies->motion[row] == MOTION_STANDING || bodies->motion[row] == MOTION_STEERED;
        if (is_free && !holds_leave_helpless(bodies, row) &&
            !turn_of(fighters, context, row).poise.stunned)
            bodies_push(bodies, row, fighters->dash_way[row], dash_pace(fighters, row));
        else
            fighters->dash_until[row] = *context->tick;
        any = true;
    }
    return any ? THORP_OK : context_sleep(context, UNTIL_WOKEN);
}
