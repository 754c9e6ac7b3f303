/* Making a trip's stops, and giving it up. */
#include "base/error.h"
#include "work/trade.h"
#include "work/trips/parts.h"

static const struct stop *next_stop(const struct trips *trips, size_t person)
{
    return &trips->stops[person][trips->next[person]];
}

/* A stack may have fallen or been pushed aside since the trip was planned. */
static struct cell place_of_stop(const struct trips *trips, const struct stop *stop)
{
    return stop_has_stack(trips, stop) ? trips->items->stacks.cell[stop->row] : cell_of_stop(stop);
}

bool trips_find_stand(const struct trips *trips, size_t person, struct cell *stand)
{
    const struct cell from = trips->bodies->cell[person];
    return reach_find_stand(map_of_carrier(trips, person), from,
                            place_of_stop(trips, next_stop(trips, person)), trips->rules.reach,
                            stand) &&
           homes_allow_return(trips->board->homes, trips->bodies->map[person], from, *stand);
}

bool trips_is_at_stop(const struct trips *trips, size_t person)
{
    return reach_touches(map_of_carrier(trips, person), trips->bodies->cell[person],
                         place_of_stop(trips, next_stop(trips, person)), trips->rules.reach);
}

/* Moves up to `*count` of a stack, takes that from `*count`, and logs it. */
static thorp_status shift(struct trips *trips, struct context *context, size_t person, size_t stack,
                          int32_t *count, struct berth to, thorp_error *error)
{
    const bool collects = to.keeping == KEPT_IN_HANDS;
    const struct work_event event = {.step = collects ? WORK_COLLECTED : WORK_DELIVERED,
                                     .who = life_id(trips->bodies->life, person),
                                     .item = trips->items->stacks.item[stack],
                                     .count = MIN(*count, trips->items->stacks.count[stack])};
    *count -= event.count;
    *trips->carried_today += collects ? 0 : event.count;
    TRY(items_move(trips->items, stack, event.count, to, error));
    return board_log_work(trips->board, *context->tick, trips->board->claims.task[person], event,
                          error);
}

static thorp_status take_up(struct trips *trips, struct context *context, size_t person,
                            struct stop stop, thorp_error *error)
{
    if (!stop_has_stack(trips, &stop))
        return THORP_OK;
    const struct berth hands = {.keeping = KEPT_IN_HANDS,
                                .holder = life_id(trips->bodies->life, person),
                                .map = trips->bodies->map[person]};
    items_reserve(trips->items, (size_t)stop.row, -stop.count);
    if (trips->items->stacks.keeping[stop.row] != KEPT_ON_GROUND)
        return THORP_OK;
    trips->laden[person] = 1;
    trips->task[person] = trips->board->claims.task[person];
    return shift(trips, context, person, (size_t)stop.row, &stop.count, hands, error);
}

static thorp_status put_down(struct trips *trips, struct context *context, size_t person,
                             struct stop stop, thorp_error *error)
{
    const bool gives = stop.kind == STOP_GIVE;
    const struct berth to = {.keeping = gives ? KEPT_IN_STORE : KEPT_ON_GROUND,
                             .holder = gives ? stop.id : 0,
                             .map = trips->bodies->map[person],
                             .cell = cell_of_stop(&stop)};
    int32_t count = gives ? INT32_MAX : stop.count;
    ptrdiff_t stack =
        items_first_held(trips->items, KEPT_IN_HANDS, life_id(trips->bodies->life, person));
    while (stack >= 0 && count > 0) {
        const ptrdiff_t next = items_next_held(trips->items, (size_t)stack);
        if (gives || trips->items->stacks.item[stack] == stop.id)
            TRY(shift(trips, context, person, (size_t)stack, &count, to, error));
        stack = next;
    }
    return THORP_OK;
}

static void end_trip(struct trips *trips, size_t person)
{
    for (size_t i = 0; i < trips->count[person]; i++)
        trips->stops[person][i] = (struct stop){0};
    trips->next[person] = trips->count[person] = 0;
    trips->store[person] = 0;
}

thorp_status trips_make_stop(struct trips *trips, struct context *context, size_t person,
                             thorp_error *error)
{
    const struct stop stop = *next_stop(trips, person);
    if (++trips->next[person] == trips->count[person])
        end_trip(trips, person);
    return stop.kind == STOP_TAKE ? take_up(trips, context, person, stop, error)
                                  : put_down(trips, context, person, stop, error);
}

void trips_abandon(struct trips *trips, size_t person)
{
    if (!trips_is_on(trips, person) && !trips->laden[person])
        return;
    for (size_t i = trips->next[person]; i < trips->count[person]; i++) {
        const struct stop *stop = &trips->stops[person][i];
        if (stop_has_stack(trips, stop))
            items_reserve(trips->items, (size_t)stop->row, -stop->count);
    }
    end_trip(trips, person);
    trips->laden[person] = 0;
    if (items_first_held(trips->items, KEPT_IN_HANDS, life_id(trips->bodies->life, person)) >= 0)
        trips->dropping[person] = *trips->any_dropping = 1;
}

static thorp_status report_drop(const struct trips *trips, struct context *context, size_t person,
                                int32_t item, thorp_error *error)
{
    const struct board *board = trips->board;
    const ptrdiff_t task = board_task_row(board, trips->task[person]);
    if (task < 0)
        return THORP_OK;
    const struct guild guild = board_guild(board, board->tasks.kind[task]);
    if (guild.trade == NULL || guild.trade->dropped == NULL)
        return THORP_OK;
    return guild.trade->dropped(guild.self, context, (size_t)task, item,
                                trips->bodies->cell[person], error);
}

thorp_status trips_drop_load(struct trips *trips, struct context *context, size_t person,
                             thorp_error *error)
{
    const struct bodies *bodies = trips->bodies;
    const struct berth ground = on_ground(bodies->map[person], bodies->cell[person]);
    const int32_t who = life_id(bodies->life, person);
    for (ptrdiff_t stack; (stack = items_first_held(trips->items, KEPT_IN_HANDS, who)) >= 0;) {
        const int32_t item = trips->items->stacks.item[stack];
        TRY(items_move(trips->items, (size_t)stack, INT32_MAX, ground, error));
        TRY(report_drop(trips, context, person, item, error));
    }
    trips->dropping[person] = 0;
    return THORP_OK;
}

thorp_status trips_drop_loads(struct trips *trips, struct context *context, thorp_error *error)
{
    const size_t people = trips->bodies->life->people->rows;
    for (size_t person = 0; *trips->any_dropping && person < people; person++) {
        if (trips->dropping[person])
            TRY(trips_drop_load(trips, context, person, error));
    }
    *trips->any_dropping = 0;
    return THORP_OK;
}
