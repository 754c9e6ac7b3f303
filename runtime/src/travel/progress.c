/* Parties passing tiles, arriving, and being lost. */
#include "travel/parts.h"

#include "work/districts/stewards.h"

static thorp_status land(struct travel *travel, size_t person, int32_t map, thorp_error *error)
{
    struct context *context = travel->context;
    const size_t home =
        map == 0 ? (size_t)travel->district[person] : travel_first_home(travel, map);
    travel->party[person] = 0;
    TRY(bodies_change_map(travel->bodies, context, person, map, travel_landing(travel, home),
                          error));
    TRY(districts_assign(context_system(context, &STEWARDS_SYSTEM), context, home, &person, 1,
                         error));
    TRY(travel_suspend(travel, person, HOLD_TRAVELLING, false, error));
    const struct event placed = {.kind = &PERSON_PLACED, .who = life_id(travel->life, person)};
    return events_emit(&context->events, &placed, error);
}

static thorp_status arrive(struct travel *travel, size_t party, int32_t tile, thorp_error *error)
{
    const int32_t id = travel->parties.id[party];
    const int32_t map = travel_map_of(travel, tile);
    TRY(chart_note(travel, tile, VISITED, error));
    TRY(news_of_party(travel, (struct tidings){NEWS_ARRIVED, .tile = tile, .party = id},
                      "arrived at", error));
    for (size_t person = 0; person < travel->life->people->rows; person++) {
        if (travel->party[person] == id)
            TRY(land(travel, person, map, error));
    }
    const struct cell camp = travel_landing(travel, travel_first_home(travel, map));
    TRY(items_move_held(travel->items, KEPT_IN_STORE, travel->parties.store[party],
                        on_ground(map, camp), error));
    return party_disband(travel, party, error);
}

static thorp_status pass_stage(struct travel *travel, size_t party, struct span span,
                               thorp_error *error)
{
    const size_t stage = span.at + 1;
    const thorp_planet *planet = travel_planet(travel);
    TRY(chart_note_around(travel, planet, travel->stages.tile[stage], error));
    if (stage + 1 == span.end)
        return arrive(travel, party, travel->stages.tile[stage], error);
    travel->stages.passed[stage] = 1;
    return events_roll(travel, (ptrdiff_t)party, error);
}

thorp_status parties_advance(struct travel *travel, int64_t *next_due, thorp_error *error)
{
    /* The tick under way is the last of those that a stage takes. */
    const int64_t now = travel_now(travel) + 1;
    for (size_t party = 0; party < travel->parties.table->rows;) {
        const struct span span = party_stages(travel, party);
        const int64_t due = travel->stages.reached[span.at + 1];
        if (due <= now) {
            TRY(pass_stage(travel, party, span, error));
        } else {
            *next_due = MIN(*next_due, due - 1);
            party++;
        }
    }
    return THORP_OK;
}

static thorp_status lose_party(struct travel *travel, size_t party, size_t last, thorp_error *error)
{
    const struct tidings lost = {NEWS_LOST,
                                 .tile = travel->stages.tile[party_stages(travel, party).at],
                                 .party = travel->parties.id[party]};
    TRY(news_of_party(travel, lost, "was lost near", error));
    travel->party[last] = 0;
    TRY(goods_lose(travel, KEPT_IN_STORE, travel->parties.store[party], error));
    return party_disband(travel, party, error);
}

/* Nothing is left on the road. */
thorp_status parties_lose_person(struct travel *travel, size_t person, thorp_error *error)
{
    const ptrdiff_t party = party_row(travel, travel->party[person]);
    if (party < 0)
        return THORP_OK;
    TRY(goods_leave_with(travel, person, error));
    if (party_size(travel, (size_t)party) == 1)
        return lose_party(travel, (size_t)party, person, error);
    travel->party[person] = 0;
    return THORP_OK;
}
