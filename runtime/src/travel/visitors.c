/* People who come to the colony from the world, and go again. */
#include "travel/parts.h"

#include "life/arrivals.h"
#include "life/departures.h"

const struct event_kind VISITOR_CAME = {"visitor came"};

thorp_status visitors_admit(struct travel *travel, int32_t count, int32_t faction, int64_t until,
                            thorp_error *error)
{
    struct life *life = travel->life;
    TRY(life_check_room(life, (size_t)count, error));
    for (int32_t i = 0; i < count; i++) {
        const struct newcomer newcomer = newcomer_drawn();
        TRY(life_admit(life, travel->context, &newcomer, 1, error));
        const size_t row = life->people->rows - 1;
        const struct event came = {
            .kind = &VISITOR_CAME, .who = life_id(life, row), .what = faction};
        travel->leaves_at[row] = until;
        TRY(events_emit(&travel->context->events, &came, error));
    }
    *travel->fair_until = MAX(*travel->fair_until, until);
    return THORP_OK;
}

/* Whoever has come over to the colony stays. None goes in a tick in which another has left. */
thorp_status visitors_send_off(struct travel *travel, int64_t *next_due, thorp_error *error)
{
    const int64_t now = travel_now(travel);
    const bool may_go = travel->life->leavers.count == 0;
    for (size_t row = 0; row < travel->life->people->rows; row++) {
        const int64_t due = travel->leaves_at[row];
        if (due == 0)
            continue;
        if (due > now || !may_go)
            *next_due = MIN(*next_due, MAX(due, now + 1));
        else if (combatants_is_colonist(travel->combatants, row))
            travel->leaves_at[row] = 0;
        else
            TRY(life_dismiss(travel->life, travel->context, row, error));
    }
    return THORP_OK;
}
