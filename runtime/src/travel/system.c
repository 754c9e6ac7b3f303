/* Travel's rules and tables, and its share of a tick. */
#include "travel/parts.h"

#include <math.h>

static struct travel_rules read_rules(const thorp_rules *rules)
{
    const struct rules_file *file = rules_file(rules, "Travel");
    return (struct travel_rules){
        .ticks_an_effort = rules_number(file, 0, "HoursPerEffort") * TICKS_PER_HOUR,
        .carried_each = rules_number(file, 0, "CarriedEach"),
        .largest_side = (int32_t)rules_number(file, 0, "LargestDistrict"),
        .builds_towns = rules_number(file, 0, "bBuildTowns") != 0,
        .town_faction = rules_index(file, 0, "TownFaction"),
        .most_townsfolk = (size_t)rules_number(file, 0, "MostTownsfolk"),
        .markup = rules_number(file, 0, "Markup"),
        .sale_share = rules_number(file, 0, "SaleShare"),
        .price_spread = rules_number(file, 0, "PriceSpread"),
        .stock_a_size = rules_number(file, 0, "StockPerSize"),
        .restock_ticks = (int64_t)rules_number(file, 0, "RestockDays") * TICKS_PER_DAY,
        .leaving_distance = (float)rules_number(file, 0, "LeavingDistance"),
        .leaving_ticks = (int64_t)(rules_number(file, 0, "LeavingHours") * TICKS_PER_HOUR),
        .event_tick = (int64_t)rules_number(file, 0, "EventAfterHours") * TICKS_PER_HOUR,
        .events_from_start = rules_number(file, 0, "bEventsFromStart") != 0,
        .wares = rules_file(rules, "TradeGoods"),
        .events = rules_file(rules, "WorldEvents"),
    };
}

static void declare_parties(struct travel *travel, struct state *state)
{
    struct table *table = travel->parties.table = state_add(state, "parties", 0);
    TABLE_BIND(table, "id", travel->parties.id);
    TABLE_BIND(table, "origin", travel->parties.origin);
    TABLE_BIND(table, "store", travel->parties.store);
    TABLE_BIND(table, "departed", travel->parties.departed);
    table = travel->stages.table = state_add(state, "party_routes", 0);
    TABLE_BIND(table, "party", travel->stages.party);
    TABLE_BIND(table, "tile", travel->stages.tile);
    TABLE_BIND(table, "reached", travel->stages.reached);
    TABLE_BIND(table, "passed", travel->stages.passed);
    table = state_add_follower(state, "travellers", travel->life->people, 1);
    TABLE_BIND(table, "party", travel->party);
    TABLE_BIND(table, "district", travel->district);
    TABLE_BIND(table, "leaves_at", travel->leaves_at);
    table = state_add(state, "travel", 1);
    TABLE_BIND(table, "last_party", travel->last_party);
    TABLE_BIND(table, "fair_until", travel->fair_until);
}

static void declare_records(struct travel *travel, struct state *state)
{
    struct table *table = travel->chart.table = state_add(state, "chart", 0);
    TABLE_BIND(table, "tile", travel->chart.tile);
    TABLE_BIND_LABELLED(table, "state", travel->chart.state, DISTRICT_STATE_NAMES);
    TABLE_BIND(table, "credit", travel->chart.credit);
    TABLE_BIND(table, "peopled", travel->chart.peopled);
    table = travel->dealings.table = state_add(state, "dealings", 0);
    TABLE_BIND(table, "tile", travel->dealings.tile);
    column_bind(keys_add_column(table, "item", travel->items->catalogue.items),
                &travel->dealings.item);
    TABLE_BIND(table, "change", travel->dealings.change);
    TABLE_BIND(table, "period", travel->dealings.period);
    table = travel->news.table = state_add(state, "world_events", 0);
    table_limit(table, NEWS_KEPT);
    TABLE_BIND(table, "tick", travel->news.tick);
    TABLE_BIND_LABELLED(table, "kind", travel->news.kind, NEWS_NAMES);
    column_bind(keys_add_column(table, "event", travel->rules.events), &travel->news.event);
    TABLE_BIND(table, "tile", travel->news.tile);
    TABLE_BIND(table, "party", travel->news.party);
    travel->news.text = table_add(table, "text", THORP_TEXT);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct travel *travel = self;
    travel->rules = read_rules(context->rules);
    travel->context = context;
    travel->life = context_system(context, &LIFE_SYSTEM);
    travel->bodies = context_system(context, &BODIES_SYSTEM);
    travel->maps = context_system(context, &MAPS_SYSTEM);
    travel->items = context_system(context, &ITEMS_SYSTEM);
    travel->homes = context_system(context, &HOMES_SYSTEM);
    travel->combatants = context_system(context, &COMBATANTS_SYSTEM);
    declare_parties(travel, &context->state);
    declare_records(travel, &context->state);
    return events_check_rules(travel, error);
}

static bool route_is_sound(const struct travel *travel, size_t party)
{
    const struct stages *stages = &travel->stages;
    const struct span span = party_stages(travel, party);
    bool sound = span.at + 1 < span.end && stages->passed[span.first];
    for (size_t stage = span.first + 1; sound && stage < span.end; stage++)
        sound = stages->passed[stage] == (stage <= span.at) &&
                stages->reached[stage] > stages->reached[stage - 1];
    return sound && travel_map_of(travel, stages->tile[span.end - 1]) >= 0;
}

static bool parties_are_sound(const struct travel *travel)
{
    const struct parties *parties = &travel->parties;
    bool sound = (uint32_t)*travel->last_party < INT32_MAX / 2;
    for (size_t party = 0; sound && party < parties->table->rows; party++)
        sound = parties->id[party] > (party == 0 ? 0 : parties->id[party - 1]) &&
                parties->id[party] <= *travel->last_party && parties->store[party] > 0 &&
                parties->origin[party] >= 0 && party_size(travel, party) > 0 &&
                route_is_sound(travel, party);
    for (size_t stage = 0; sound && stage < travel->stages.table->rows; stage++)
        sound =
            travel->stages.tile[stage] >= 0 && party_row(travel, travel->stages.party[stage]) >= 0;
    return sound;
}

static bool person_is_sound(const struct travel *travel, size_t row)
{
    const bool travels = travel->party[row] != 0;
    return travels == holds_have(travel->bodies, row, HOLD_TRAVELLING) &&
           travels == (travel->bodies->map[row] == ROAD_MAP) &&
           (!travels || party_row(travel, travel->party[row]) >= 0) &&
           (size_t)travel->district[row] < travel->homes->table->rows;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct travel *travel = self;
    bool sound = parties_are_sound(travel);
    for (size_t row = 0; sound && row < travel->life->people->rows; row++)
        sound = person_is_sound(travel, row);
    for (size_t row = 0; row < travel->chart.table->rows; row++)
        sound &= travel->chart.tile[row] >= 0 && travel->chart.state[row] >= 0 &&
                 travel->chart.credit[row] >= 0 && isfinite(travel->chart.credit[row]);
    for (size_t row = 0; row < travel->dealings.table->rows; row++)
        sound &= travel->dealings.change[row] > INT32_MIN / 2 &&
                 travel->dealings.change[row] < INT32_MAX / 2;
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

/* A colony that keeps to itself is left alone. */
static bool has_events(const struct travel *travel)
{
    return *travel->last_party > 0 ||
           (travel->rules.events_from_start && travel_home_tile(travel) != NO_TILE);
}

static thorp_status pass_tick(void *self, struct context *context, thorp_error *error)
{
    struct travel *travel = self;
    const int64_t now = *context->tick;
    int64_t next_due = UNTIL_WOKEN;
    if (has_events(travel)) {
        const int64_t since = (now + TICKS_PER_DAY - travel->rules.event_tick) % TICKS_PER_DAY;
        if (since == 0)
            TRY(events_roll(travel, -1, error));
        next_due = now - since + TICKS_PER_DAY;
    }
    TRY(parties_advance(travel, &next_due, error));
    if (travel_home_tile(travel) != NO_TILE)
        TRY(visitors_send_off(travel, &next_due, error));
    return context_sleep(context, next_due);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    struct travel *travel = self;
    const ptrdiff_t found = life_row_of_id(travel->life, event->who);
    const size_t person = (size_t)found;
    if (found < 0)
        return THORP_OK;
    if (event->kind == &TRAVELLER_READY)
        return departures_take_road(travel, person, error);
    if (event->kind == &VISITOR_CAME)
        return combatants_set_faction(travel->combatants, context, &person, 1, event->what, error);
    if (event->kind == &RAIDER_CAME)
        return raiders_set_on(travel, person, event->what, error);
    if (event->kind == &NEWCOMER_LANDED)
        return visitors_house(travel, person, error);
    if (event->kind == &PERSON_JOINED) {
        /* Those who come with them must have their seats first. */
        const struct event landed = {.kind = &NEWCOMER_LANDED, .who = event->who};
        return travel->maps->count > 1 ? events_emit(&context->events, &landed, error) : THORP_OK;
    }
    return parties_lose_person(travel, person, error);
}

static const struct request *const REQUESTS[] = {
    &SEND_ACTION,
    &TURN_ACTION,
    &TRADE_ACTION,
    &HAPPEN_ACTION,
    &EXPLORED_QUERY,
    &PARTIES_QUERY,
    &TRAVELLERS_QUERY,
    &PARTY_ROUTES_QUERY,
    &ESTIMATE_QUERY,
    &CARGO_QUERY,
    &MARKET_QUERY,
    &WORLD_EVENTS_QUERY,
    NULL,
};

const struct system TRAVEL_SYSTEM = {
    .size = sizeof(struct travel),
    .colony_only = true,
    .declare = declare,
    .verify = verify,
    .phases = {[PHASE_RESOLVE] = pass_tick},
    .hear = hear,
    .hears = {&TRAVELLER_READY, &VISITOR_CAME, &RAIDER_CAME, &NEWCOMER_LANDED, &PERSON_JOINED,
              &PERSON_LEAVING},
    .requests = REQUESTS,
};
