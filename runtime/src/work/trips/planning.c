/* Adding stops to a trip, and choosing those that supply a store. */
#include "work/reach.h"
#include "work/trips/parts.h"

bool trips_can_get_at(const struct trips *trips, struct cell from, size_t stack)
{
    const int32_t map = trips->items->stacks.map[stack];
    const struct cell cell = trips->items->stacks.cell[stack];
    struct cell stand;
    return reach_find_stand(&trips->bodies->maps->list[map], from, cell, trips->rules.reach,
                            &stand) &&
           homes_allow_return(trips->board->homes, map, from, stand) &&
           !alarms_near(trips->alarms, map, stand, 0);
}

ptrdiff_t trips_nearest(const struct trips *trips, size_t person, int32_t good)
{
    const struct fetcher fetcher = {trips, trips->bodies->cell[person]};
    const struct item_search search = {.map = trips->bodies->map[person],
                                       .near = fetcher.from,
                                       .columns = trips->rules.fetch_radius,
                                       .good = good,
                                       .accepts = fetcher_can_get_at,
                                       .asker = &fetcher};
    return items_available(trips->items, good) > 0 ? items_nearest(trips->items, &search) : -1;
}

int32_t trips_room_for(const struct trips *trips, size_t person, int32_t item)
{
    const struct item_kind *kinds = trips->items->catalogue.kinds;
    double spare = trips->rules.capacity;
    for (size_t i = 0; i < trips->count[person]; i++) {
        const struct stop *stop = &trips->stops[person][i];
        if (stop_has_stack(trips, stop))
            spare -= (double)kinds[trips->items->stacks.item[stop->row]].mass * stop->count;
    }
    const double room = kinds[item].mass > 0 ? spare / kinds[item].mass : INT32_MAX;
    return (int32_t)CLAMP(room, trips->count[person] == 0 ? 1 : 0, INT32_MAX);
}

static bool add_stop(struct trips *trips, size_t person, struct stop stop, struct cell cell)
{
    if (trips->count[person] == MAX_STOPS)
        return false;
    stop.cell = (int32_t)cell_pack(cell);
    trips->stops[person][trips->count[person]++] = stop;
    return true;
}

void trips_add_take(struct trips *trips, size_t person, size_t stack, int32_t count)
{
    const struct stacks *stacks = &trips->items->stacks;
    const struct stop stop = {
        .kind = STOP_TAKE, .row = (int32_t)stack, .id = stacks->id[stack], .count = count};
    if (add_stop(trips, person, stop, stacks->cell[stack]))
        items_reserve(trips->items, stack, count);
}

void trips_add_put(struct trips *trips, size_t person, int32_t item, int32_t count,
                   struct cell cell)
{
    add_stop(trips, person, (struct stop){.kind = STOP_PUT, .id = item, .count = count}, cell);
}

int32_t trips_bound_for(const struct trips *trips, size_t person, struct cell cell)
{
    int32_t count = 0;
    for (size_t i = trips->next[person]; i < trips->count[person]; i++) {
        const struct stop *stop = &trips->stops[person][i];
        if (stop->kind == STOP_PUT && cell_equal(cell_of_stop(stop), cell))
            count += stop->count;
    }
    return count;
}

/* What one person has in hand or has still to take. */
static int64_t brought_by(const struct trips *trips, size_t person, int32_t good)
{
    const struct items *items = trips->items;
    int64_t count =
        items_count_held(items, KEPT_IN_HANDS, life_id(trips->bodies->life, person), good);
    for (size_t i = trips->next[person]; i < trips->count[person]; i++) {
        const struct stop *stop = &trips->stops[person][i];
        if (stop_has_stack(trips, stop) &&
            catalogue_fits(&items->catalogue, good, items->stacks.item[stop->row]))
            count += stop->count;
    }
    return count;
}

/* Only the others on a person's task can be bringing things for it, and most tasks have none. */
static int64_t on_its_way(const struct trips *trips, size_t person, int32_t store, int32_t good)
{
    const struct board *board = trips->board;
    const ptrdiff_t task = board_task_row(board, board->claims.task[person]);
    if (task >= 0 && board->tasks.workers[task] < 2)
        return 0;
    int64_t count = 0;
    for (size_t other = 0; other < trips->bodies->life->people->rows; other++) {
        if (trips->store[other] == store)
            count += brought_by(trips, other, good);
    }
    return count;
}

bool fetcher_can_get_at(const void *asker, size_t stack)
{
    const struct fetcher *fetcher = asker;
    return trips_can_get_at(fetcher->trips, fetcher->from, stack);
}

/* The first stack is the nearest to the store, and any others are near the one before. */
static void take_towards(struct trips *trips, size_t person, struct want lacking,
                         struct berth store)
{
    const struct fetcher fetcher = {trips, trips->bodies->cell[person]};
    while (lacking.count > 0 && trips->count[person] < MAX_STOPS - 1) {
        const size_t stops = trips->count[person];
        const struct item_search search = {
            .map = store.map,
            .near = stops == 0 ? store.cell : cell_of_stop(&trips->stops[person][stops - 1]),
            .columns = stops == 0 ? trips->rules.fetch_radius : trips->rules.gather_radius,
            .good = lacking.good,
            .accepts = fetcher_can_get_at,
            .asker = &fetcher,
        };
        const ptrdiff_t stack = items_nearest(trips->items, &search);
        if (stack < 0)
            return;
        const int32_t room = trips_room_for(trips, person, trips->items->stacks.item[stack]);
        const int32_t wanted = MIN(lacking.count, room);
        const int32_t count = MIN(wanted, items_unreserved(trips->items, (size_t)stack));
        if (count == 0)
            return;
        trips_add_take(trips, person, (size_t)stack, count);
        lacking.count -= count;
    }
}

enum obstacle trips_plan_fetch(struct trips *trips, size_t person, const struct wants *wants,
                               struct berth store)
{
    enum obstacle obstacle = OBSTACLE_NONE;
    for (size_t i = 0; i < wants->count; i++) {
        struct want want = wants->list[i];
        want.count -= items_count_held(trips->items, KEPT_IN_STORE, store.holder, want.good);
        if (want.count <= 0)
            continue;
        const int64_t coming = on_its_way(trips, person, store.holder, want.good);
        want.count -= (int32_t)MIN(coming, want.count);
        obstacle = MAX(obstacle, want.count > 0 ? OBSTACLE_NO_MATERIALS : OBSTACLE_DELIVERY);
        take_towards(trips, person, want, store);
    }
    if (!trips_is_on(trips, person))
        return obstacle;
    add_stop(trips, person, (struct stop){.kind = STOP_GIVE, .id = store.holder}, store.cell);
    trips->store[person] = store.holder;
    return OBSTACLE_NONE;
}
