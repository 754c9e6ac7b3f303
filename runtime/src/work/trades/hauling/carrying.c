/* The trade: a job is a stack, and a trip takes as much of it and of its task's other stacks nearby
 * as one stockpile has room for. */
#include "work/trades/hauling/parts.h"

enum {
    NEARBY_JOBS = 48 /* rows on either side of a job that may share its trip */
};

/* A trip in the making. What is taken is in the trip already, and what is put down follows it. */
struct load {
    struct hauling *hauling;
    struct outlook outlook;
    size_t person;
    size_t count;
    struct place places[MAX_STOPS];
    struct ware wares[MAX_STOPS];
    int32_t amounts[MAX_STOPS];
};

static size_t task_of_job(const struct board *board, size_t job)
{
    return (size_t)board_task_row(board, board->jobs.task[job]);
}

/* The stack of an open job, if some of it is there to be taken; or -1. */
static ptrdiff_t waiting_stack(const struct hauling *hauling, int32_t map, int32_t job)
{
    const struct jobs *jobs = &hauling->board->jobs;
    const ptrdiff_t stack =
        jobs->state[job] == JOB_OPEN ? items_at(hauling->items, map, jobs->target[job]) : -1;
    return stack >= 0 && items_unreserved(hauling->items, (size_t)stack) > 0 ? stack : -1;
}

static bool has_perishables(const struct hauling *hauling, size_t task)
{
    const struct tasks *tasks = &hauling->board->tasks;
    for (int32_t i = 0; i < tasks->total[task]; i++) {
        const ptrdiff_t stack =
            waiting_stack(hauling, tasks->map[task], tasks->first_job[task] + i);
        if (stack >= 0 && is_perishable(hauling, hauling->items->stacks.item[stack]))
            return true;
    }
    return false;
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    (void)person;
    const struct hauling *hauling = self;
    const struct items *items = hauling->items;
    const struct board *board = hauling->board;
    const size_t task = task_of_job(board, job);
    const struct map *map = &items->maps->list[board->tasks.map[task]];
    const ptrdiff_t stack = items_at(items, board->tasks.map[task], board->jobs.target[job]);
    *stand = from;
    if (stack < 0)
        return OBSTACLE_NONE;
    if (items_unreserved(items, (size_t)stack) <= 0 ||
        (board->tasks.standing[task] && !is_perishable(hauling, items->stacks.item[stack]) &&
         has_perishables(hauling, task)))
        return OBSTACLE_NOT_FOR_THEM;
    if (!reach_find_stand(map, from, board->jobs.target[job], hauling->trips->rules.reach, stand))
        return OBSTACLE_NO_ROUTE;
    return homes_allow_return(hauling->homes, board->tasks.map[task], from, *stand)
               ? OBSTACLE_NONE
               : OBSTACLE_WAY_HOME;
}

static size_t stops_left(const struct load *load)
{
    return MAX_STOPS - load->hauling->trips->count[load->person] - load->count;
}

/* A stop names only an item, so two wares of one item cannot share a trip. */
static bool may_join(const struct load *load, struct lot lot)
{
    for (size_t i = 0; i < load->count; i++) {
        if (load->wares[i].item == lot.ware.item && !ware_equal(load->wares[i], lot.ware))
            return false;
    }
    return load->count == 0 || priority_of(load->hauling, load->places[0].zone) > lot.rank;
}

/* Gives how many of `wanted` it found room for, and leaves a stop for taking them. */
static int32_t find_room(struct load *load, struct lot lot, struct cell near, int32_t wanted)
{
    const struct cell *cells = load->hauling->zones->columns.cell;
    int32_t left = wanted;
    for (size_t i = 0; left > 0; i++) {
        if (i == load->count) {
            const struct storage_search search = {
                lot, i == 0 ? near : cells[load->places[i - 1].column], load->places, i};
            if (stops_left(load) < 2 || !storage_find(&load->outlook, &search, &load->places[i]) ||
                load->places[i].zone != load->places[0].zone)
                break;
            load->wares[load->count++] = lot.ware;
        }
        const int32_t room = load->places[i].room - load->amounts[i];
        const int32_t count = ware_equal(load->wares[i], lot.ware) ? MIN(room, left) : 0;
        load->amounts[i] += count;
        left -= count;
    }
    return wanted - left;
}

static bool take(struct load *load, size_t stack)
{
    const struct hauling *hauling = load->hauling;
    const struct lot lot = {items_ware(hauling->items, stack), storage_rank(hauling, stack)};
    const int32_t strength = trips_room_for(hauling->trips, load->person, lot.ware.item);
    const int32_t wanted = MIN(strength, items_unreserved(hauling->items, stack));
    const int32_t count =
        may_join(load, lot) ? find_room(load, lot, hauling->items->stacks.cell[stack], wanted) : 0;
    if (count > 0)
        trips_add_take(hauling->trips, load->person, stack, count);
    return count > 0;
}

/* The stacks of the jobs around a person's own. */
struct neighbours {
    size_t stacks[2 * NEARBY_JOBS];
    size_t count;
};

static void list_neighbours(const struct hauling *hauling, size_t job, struct neighbours *out)
{
    const struct tasks *tasks = &hauling->board->tasks;
    const size_t task = task_of_job(hauling->board, job);
    const int32_t end =
        MIN((int32_t)job + NEARBY_JOBS, tasks->first_job[task] + tasks->total[task]);
    out->count = 0;
    for (int32_t other = MAX((int32_t)job - NEARBY_JOBS, tasks->first_job[task]); other < end;
         other++) {
        const ptrdiff_t stack = waiting_stack(hauling, tasks->map[task], other);
        if (stack >= 0)
            out->stacks[out->count++] = (size_t)stack;
    }
}

/* Takes the nearest off the list, if any is near enough to share a trip. */
static bool pop_nearest(const struct hauling *hauling, struct neighbours *list, struct cell near,
                        size_t *out)
{
    int32_t least = hauling->trips->rules.gather_radius * hauling->trips->rules.gather_radius + 1;
    size_t nearest = list->count;
    for (size_t i = 0; i < list->count; i++) {
        const int32_t square = cell_square(hauling->items->stacks.cell[list->stacks[i]], near);
        nearest = square < least ? i : nearest;
        least = MIN(least, square);
    }
    if (nearest == list->count)
        return false;
    *out = list->stacks[nearest];
    list->stacks[nearest] = list->stacks[--list->count];
    return true;
}

static void gather(struct load *load, struct cell last)
{
    const struct hauling *hauling = load->hauling;
    const struct stacks *stacks = &hauling->items->stacks;
    struct neighbours list;
    list_neighbours(hauling, (size_t)hauling->board->claims.job[load->person] - 1, &list);
    size_t stack = 0;
    for (size_t tries = 0;
         tries < MAX_STOPS && stops_left(load) > 0 && pop_nearest(hauling, &list, last, &stack);
         tries++) {
        if (trips_room_for(hauling->trips, load->person, stacks->item[stack]) > 0 &&
            outlook_gets_at(&load->outlook, stacks->cell[stack]) && take(load, stack))
            last = stacks->cell[stack];
    }
}

static void claim_places(const struct load *load)
{
    const struct hauling *hauling = load->hauling;
    for (size_t i = 0; i < load->count; i++) {
        const size_t column = load->places[i].column;
        hauling->claimant[column] = life_id(hauling->board->life, load->person);
        trips_add_put(hauling->trips, load->person, load->wares[i].item, load->amounts[i],
                      hauling->zones->columns.cell[column]);
    }
}

/* All of a district share its home's outlook, and so what is known of the shelves' reach. */
static struct outlook outlook_of_worker(const struct hauling *hauling, size_t person, size_t task)
{
    const struct board *board = hauling->board;
    const struct bodies *bodies = hauling->trips->bodies;
    struct outlook outlook;
    const bool at_home = outlook_of_home(hauling, (size_t)board->tasks.home[task], &outlook);
    struct cell footing = bodies->cell[person];
    (void)bodies_footing(bodies, person, &footing);
    if (!at_home || outlook.map != bodies->map[person] ||
        !nav_reaches(bodies_nav(bodies, person), footing, outlook.from))
        outlook.from = footing;
    outlook.map = bodies->map[person];
    outlook.anywhere = !board->tasks.standing[task];
    return outlook;
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)returned;
    struct hauling *hauling = self;
    const struct board *board = hauling->board;
    const size_t task = task_of_job(board, (size_t)board->claims.job[person] - 1);
    const ptrdiff_t stack = items_at(hauling->items, board->tasks.map[task], target);
    outcome->done = stack < 0;
    outcome->again = stack >= 0 && items_unreserved(hauling->items, (size_t)stack) <= 0;
    if (outcome->done || outcome->again)
        return THORP_OK;
    TRY(storage_refresh(hauling, error));
    struct load load = {hauling, outlook_of_worker(hauling, person, task), .person = person};
    if (take(&load, (size_t)stack)) {
        gather(&load, target);
        claim_places(&load);
    } else if (board->tasks.standing[task] || storage_rank(hauling, (size_t)stack) > 0) {
        outcome->done = true;
    } else {
        outcome->refused = OBSTACLE_NO_ROOM;
    }
    return THORP_OK;
}

/* All of the work is in the trips, so whoever is at a job without one starts it afresh. */
static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)self, (void)context, (void)person, (void)target, (void)error;
    outcome->again = true;
    return THORP_OK;
}

const struct trade CARRYING = {
    .approach = approach,
    .begin = begin,
    .finish = finish,
    .dropped = hauling_follow_load,
    .any_order = true,
};
