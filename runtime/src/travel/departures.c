/* Planning a journey, setting out and turning. */
#include "travel/parts.h"

#include "combat/fighters.h"
#include "life/aging.h"
#include "work/trips.h"

#include <stdlib.h>

const struct event_kind TRAVELLER_READY = {"ready to travel"};

static thorp_status find_way(const thorp_planet *planet, int32_t from, int32_t to,
                             struct asker asker, struct way *out)
{
    if (planet->tiles.water[to])
        return REFUSE(asker, "tile %d is water; choose one of land", to);
    TRY(planet_find_way(planet, from, to, out, asker.error));
    if (out->count == 0)
        return REFUSE(asker,
                      "no land leads from tile %d to tile %d; choose one on this side of the water",
                      from, to);
    return THORP_OK;
}

/* No step takes less than a tick. */
static int64_t ticks_to(const struct travel *travel, const struct way *way, size_t point)
{
    return (int64_t)(way->points[point].effort * travel->rules.ticks_an_effort) + (int64_t)point;
}

static thorp_status check_traveller(const struct travel *travel, size_t row, size_t leader,
                                    struct asker asker)
{
    const struct bodies *bodies = travel->bodies;
    const char *name = column_text(travel->life->name, row);
    TRY(holds_check_able(bodies, row, asker.name, asker.refusal, asker.error));
    if (!combatants_is_colonist(travel->combatants, row))
        return REFUSE(asker, "%s is not of the colony; name a colonist", name);
    if (((const uint8_t *)bodies->possessed->data)[row])
        return REFUSE(asker, "%s is possessed; release them first", name);
    if (bodies->map[row] != bodies->map[leader])
        return REFUSE(asker, "%s and %s are in different districts; send them apart", name,
                      column_text(travel->life->name, leader));
    return THORP_OK;
}

struct journey {
    const thorp_planet *planet;
    int32_t map, from, to;
    struct way way;
};

/* Without anybody, it starts at the colony. The caller frees the way's points if it succeeds. */
static thorp_status plan(const struct travel *travel, const struct argument *who,
                         const struct argument *tile, struct asker asker, struct journey *out)
{
    *out = (struct journey){0};
    TRY(travel_need_planet(travel, asker, &out->planet));
    TRY(travel_read_tile(out->planet, tile, asker, &out->to));
    for (size_t i = 0; i < who->count; i++)
        TRY(check_traveller(travel, who->rows[i], who->rows[0], asker));
    out->map = who->count > 0 ? travel->bodies->map[who->rows[0]] : 0;
    out->from = *travel->maps->list[out->map].world->tile;
    if (out->from == NO_TILE)
        return REFUSE(asker, "map %d is not on this planet; start from another", out->map);
    if (out->from == out->to)
        return REFUSE(asker, "they are on tile %d already; choose another", out->to);
    return find_way(out->planet, out->from, out->to, asker, &out->way);
}

static thorp_status add_stage(struct stages *stages, int32_t party, int32_t tile, int64_t reached,
                              bool passed, thorp_error *error)
{
    const size_t row = stages->table->rows;
    TRY(table_grow(stages->table, 1, error));
    stages->party[row] = party;
    stages->tile[row] = tile;
    stages->reached[row] = reached;
    stages->passed[row] = passed;
    return THORP_OK;
}

/* Adds the stages ahead: the way's points from `first`, which is reached at the tick `due`. */
static thorp_status add_route(struct travel *travel, int32_t party, const struct way *way,
                              size_t first, int64_t due, thorp_error *error)
{
    const int64_t start = due - ticks_to(travel, way, first);
    for (size_t point = first; point < way->count; point++)
        TRY(add_stage(&travel->stages, party, way->points[point].tile,
                      start + ticks_to(travel, way, point), false, error));
    return THORP_OK;
}

thorp_status travel_suspend(struct travel *travel, size_t person, enum hold hold, bool suspended,
                            thorp_error *error)
{
    struct context *context = travel->context;
    if (suspended)
        TRY(fighters_dismiss(context_system(context, &FIGHTERS_SYSTEM), context, person, error));
    TRY(holds_set(travel->bodies, context, person, hold, suspended, error));
    return aging_freeze(context_system(context, &AGING_SYSTEM), context, person, suspended, error);
}

static thorp_status enlist(struct travel *travel, size_t row, int32_t party, thorp_error *error)
{
    struct context *context = travel->context;
    travel->party[row] = party;
    if (travel->bodies->map[row] == 0)
        travel->district[row] = (int32_t)homes_of_person(travel->homes, row);
    TRY(travel_suspend(travel, row, HOLD_TRAVELLING, true, error));
    const struct event ready = {.kind = &TRAVELLER_READY, .who = life_id(travel->life, row)};
    return events_emit(&context->events, &ready, error);
}

thorp_status departures_take_road(struct travel *travel, size_t person, thorp_error *error)
{
    struct context *context = travel->context;
    const int32_t *size = travel->maps->list[ROAD_MAP].world->voxels.size;
    TRY(trips_drop_loads(context_system(context, &TRIPS_SYSTEM), context, error));
    return bodies_change_map(travel->bodies, context, person, ROAD_MAP,
                             (struct cell){size[0] / 2, size[1] / 2, 1}, error);
}

static thorp_status check_load(const struct travel *travel, const struct journey *journey,
                               size_t people, const struct argument *goods, struct asker asker)
{
    const double capacity = travel->rules.carried_each * (double)people;
    double mass = 0;
    TRY(hoard_check(travel, (struct hoard){.map = journey->map}, goods, asker, &mass));
    if (mass <= capacity)
        return THORP_OK;
    return REFUSE(asker, "the goods weigh %.1f kg, and they carry %g; send less, or more people",
                  mass, capacity);
}

static thorp_status set_out(struct travel *travel, const struct journey *journey,
                            const struct argument *who, const struct argument *goods,
                            struct asker asker)
{
    struct parties *parties = &travel->parties;
    thorp_error *error = asker.error;
    TRY(check_load(travel, journey, who->count, goods, asker));
    TRY(travel_open_district(travel, journey->planet, journey->to, asker));

    const size_t party = parties->table->rows;
    TRY(table_grow(parties->table, 1, error));
    const int32_t id = parties->id[party] = ++*travel->last_party;
    parties->origin[party] = journey->from;
    parties->store[party] = items_new_store(travel->items);
    const int64_t now = parties->departed[party] = travel_now(travel);
    TRY(add_stage(&travel->stages, id, journey->from, now, true, error));
    TRY(add_route(travel, id, &journey->way, 1, now + ticks_to(travel, &journey->way, 1), error));
    const struct berth packs = party_berth(travel, party);
    TRY(hoard_take(travel, (struct hoard){.map = journey->map}, goods, &packs, error));
    for (size_t i = 0; i < who->count; i++)
        TRY(enlist(travel, who->rows[i], id, error));
    travel->context->created = id;
    return news_of_party(travel, (struct tidings){NEWS_DEPARTED, .tile = journey->to, .party = id},
                         "set out for", error);
}

static thorp_status send(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    const struct asker asker = asker_of(&SEND_ACTION, error);
    if (arguments[0].count == 0)
        return REFUSE(asker, "who is empty; %s", "name somebody");
    struct journey journey;
    TRY(plan(self, &arguments[0], &arguments[1], asker, &journey));
    const thorp_status status = set_out(self, &journey, &arguments[0], &arguments[2], asker);
    free(journey.way.points);
    return status;
}

const struct request SEND_ACTION = {
    .name = "Travel.Send",
    .description = "People of one district leave for another as a party, whose id it gives.",
    .act = send,
    .parameters = {{.name = "who", .type = ARGUMENT_PEOPLE, .description = "The travellers."},
                   TILE_PARAMETER(false, "The planet's tile that they go to."),
                   GOODS_PARAMETER("goods", "How many of each item they take from the ground.")},
};

/* The party is between two tiles. It goes on to the next if the new way does, and else goes back
 * for as long as it has come. */
static thorp_status reroute(struct travel *travel, size_t party, struct way way, thorp_error *error)
{
    struct stages *stages = &travel->stages;
    const int32_t id = travel->parties.id[party];
    const size_t at = party_stages(travel, party).at;
    const int32_t next = stages->tile[at + 1];
    const int64_t left = stages->reached[at], due = stages->reached[at + 1];
    const int64_t now = travel_now(travel);
    TRY(party_forget_route(travel, party, error));
    if (way.count > 1 && way.points[1].tile == next) {
        TRY(add_stage(stages, id, way.points[0].tile, left, true, error));
        return add_route(travel, id, &way, 1, due, error);
    }
    const int64_t back = now + MAX(now - left, 0);
    TRY(add_stage(stages, id, next, back - (due - left), true, error));
    return add_route(travel, id, &way, 0, back, error);
}

static thorp_status turn(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    (void)context;
    struct travel *travel = self;
    const struct asker asker = asker_of(&TURN_ACTION, error);
    const thorp_planet *planet = NULL;
    size_t party = 0;
    TRY(travel_need_planet(travel, asker, &planet));
    TRY(party_read(travel, &arguments[0], asker, &party));
    const struct argument origin = {.number = travel->parties.origin[party]};
    const struct argument here = {.number = travel->stages.tile[party_stages(travel, party).at]};
    int32_t from = 0, to = 0;
    TRY(travel_read_tile(planet, &here, asker, &from));
    TRY(travel_read_tile(planet, arguments[1].given ? &arguments[1] : &origin, asker, &to));
    struct way way = {0};
    TRY(find_way(planet, from, to, asker, &way));
    thorp_status status = travel_open_district(travel, planet, to, asker);
    if (status == THORP_OK)
        status = reroute(travel, party, way, error);
    free(way.points);
    TRY(status);
    const struct tidings turned = {NEWS_TURNED, .tile = to, .party = travel->parties.id[party]};
    return news_of_party(travel, turned, "turned towards", error);
}

const struct request TURN_ACTION = {
    .name = "Travel.Turn",
    .description = "A party on the road makes for another district.",
    .act = turn,
    .parameters = {PARTY_PARAMETER(false, "Its id."),
                   TILE_PARAMETER(true, "Where it goes; by default, back to where it set out.")},
};

static thorp_status list_way(const struct travel *travel, const struct way *way, size_t people,
                             struct table *out, thorp_error *error)
{
    TRY(table_grow(out, way->count, error));
    int32_t *tile = TABLE_VALUES(out, "tile", int32_t);
    double *hours = TABLE_VALUES(out, "hours", double);
    uint8_t *road = TABLE_VALUES(out, "road", uint8_t);
    double *capacity = TABLE_VALUES(out, "capacity", double);
    TRY(table_check_complete(out, error));
    for (size_t point = 0; point < way->count; point++) {
        tile[point] = way->points[point].tile;
        hours[point] = (double)ticks_to(travel, way, point) / TICKS_PER_HOUR;
        road[point] = way->points[point].by_road;
        capacity[point] = travel->rules.carried_each * (double)MAX(people, 1);
    }
    return THORP_OK;
}

static thorp_status estimate(const void *self, const struct context *context,
                             const struct argument *arguments, struct table *out,
                             thorp_error *error)
{
    (void)context;
    struct journey journey;
    TRY(plan(self, &arguments[1], &arguments[0], asker_of(&ESTIMATE_QUERY, error), &journey));
    const thorp_status status = list_way(self, &journey.way, arguments[1].count, out, error);
    free(journey.way.points);
    return status;
}

const struct request ESTIMATE_QUERY = {
    .name = "journey_estimate",
    .description = "The tiles that a journey would pass, with the hours to each, and the kilograms "
                   "that could be taken.",
    .answer = estimate,
    .parameters = {TILE_PARAMETER(false, "Where it would go."),
                   {.name = "who",
                    .type = ARGUMENT_PEOPLE,
                    .optional = true,
                    .description = "The travellers; by default, one from the colony."}},
};
