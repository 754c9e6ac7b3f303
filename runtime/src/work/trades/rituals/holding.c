/* The trade of bringing an offering to a site, and holding a ritual there. */
#include "base/error.h"
#include "work/trades/rituals/parts.h"

/* What a task is for. Each is a row. */
struct occasion {
    size_t ritual, piece;
};

static bool find_occasion(const struct rituals *rituals, size_t task, struct occasion *out)
{
    const struct board *board = rituals->places.board;
    const ptrdiff_t piece = furniture_at(rituals->places.furniture, board->tasks.map[task],
                                         board->jobs.target[board->tasks.first_job[task]]);
    *out = (struct occasion){0, (size_t)piece};
    while (out->ritual < rituals->count && rituals->task[out->ritual] != board->tasks.id[task])
        out->ritual++;
    return piece >= 0 && out->ritual < rituals->count;
}

static size_t task_at(const struct rituals *rituals, size_t person, struct cell target)
{
    return (size_t)workplaces_task_at(&rituals->places, rituals->places.trips->bodies->map[person],
                                      target);
}

static enum obstacle holds_up(const void *self, size_t task)
{
    const struct rituals *rituals = self;
    struct occasion occasion;
    if (!find_occasion(rituals, task, &occasion))
        return OBSTACLE_NO_STATION;
    return workplaces_hold_up(&rituals->places, task, occasion.piece,
                              &rituals->list[occasion.ritual].cost);
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct rituals *rituals = self;
    const struct workplaces *places = &rituals->places;
    struct occasion occasion;
    if (find_occasion(rituals, task_at(rituals, person, places->board->jobs.target[job]),
                      &occasion) &&
        workplaces_level(places, person, rituals->job) < rituals->list[occasion.ritual].least_level)
        return OBSTACLE_NOT_FOR_THEM;
    return workplaces_approach(places, person, from, job, stand);
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)returned, (void)error;
    const struct rituals *rituals = self;
    const size_t task = task_at(rituals, person, target);
    struct occasion occasion;
    outcome->again =
        !find_occasion(rituals, task, &occasion) || holds_up(self, task) != OBSTACLE_NONE;
    if (!outcome->again)
        outcome->refused = workplaces_fetch(&rituals->places, person, occasion.piece,
                                            &rituals->list[occasion.ritual].cost, 1);
    return THORP_OK;
}

static double effort(const void *self, int32_t map, struct cell target)
{
    const struct rituals *rituals = self;
    const ptrdiff_t task = workplaces_task_at(&rituals->places, map, target);
    struct occasion occasion;
    return task >= 0 && find_occasion(rituals, (size_t)task, &occasion)
               ? rituals->list[occasion.ritual].work
               : 1;
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    const struct rituals *rituals = self;
    const struct workplaces *places = &rituals->places;
    struct occasion occasion;
    outcome->again =
        !find_occasion(rituals, task_at(rituals, person, target), &occasion) ||
        !workplaces_holds(places, occasion.piece, &rituals->list[occasion.ritual].cost);
    if (outcome->again)
        return THORP_OK;
    const struct ritual *ritual = &rituals->list[occasion.ritual];
    TRY(workplaces_spend(places, occasion.piece, &ritual->cost, CAUSE_OFFERED, error));
    TRY(ritual_take_effect(rituals, context, ritual, occasion.piece, person, error));
    rituals->ready[occasion.ritual] = *context->tick + ritual->rest_ticks;
    rituals->held[occasion.ritual]++;
    ++*rituals->held_today;
    if (rituals->event < 0)
        return THORP_OK;
    return social_report_deed(context, (size_t)rituals->event, life_id(places->board->life, person),
                              error);
}

/* What has been brought is put out, unless somebody is holding another ritual there. */
static thorp_status end(void *self, size_t task, thorp_error *error)
{
    const struct rituals *rituals = self;
    const struct workplaces *places = &rituals->places;
    struct occasion occasion;
    const bool has_site = find_occasion(rituals, task, &occasion);
    if (occasion.ritual < rituals->count)
        rituals->task[occasion.ritual] = 0;
    if (!has_site || workplaces_is_in_use(places, occasion.piece, places->board->tasks.id[task]))
        return THORP_OK;
    const struct berth store = furniture_store(places->furniture, occasion.piece);
    return items_move_held(places->items, KEPT_IN_STORE, store.holder,
                           on_ground(store.map, store.cell), error);
}

const struct trade RITUAL_TRADE = {.holds_up = holds_up,
                                   .approach = approach,
                                   .begin = begin,
                                   .effort = effort,
                                   .finish = finish,
                                   .end = end,
                                   .any_order = true};
