/* The wants that are met from the land: food and stocks. */
#include "work/districts/stewards/parts.h"

#include <math.h>

/* What the jobs that the player has marked should bring. */
static double expect_from_marks(const struct census *census, const struct aim *aim)
{
    const struct board *board = census->stewards->board;
    const struct tasks *tasks = &board->tasks;
    size_t open = 0;
    for (int32_t task = board->first_at_home[census->home]; task >= 0;
         task = board->next_at_home[task]) {
        if (tasks->standing[task] || tasks->paused[task] ||
            board_effect(board, (size_t)task) != aim->effect)
            continue;
        const uint8_t *states = board->jobs.state + tasks->first_job[task];
        for (int32_t job = 0; job < tasks->total[task]; job++)
            open += states[job] == JOB_OPEN || states[job] == JOB_TAKEN;
    }
    return (double)open * aim->per_job;
}

static thorp_status measure_food(const struct census *census, const struct aim *aim,
                                 struct gauge *gauge, thorp_error *error)
{
    (void)error;
    gauge->have = census->food_days;
    if (census->daily_need > 0)
        gauge->coming = expect_from_marks(census, aim) / census->daily_need;
    return THORP_OK;
}

static thorp_status measure_stock(const struct census *census, const struct aim *aim,
                                  struct gauge *gauge, thorp_error *error)
{
    (void)error;
    const struct stewards *stewards = census->stewards;
    if (census->housing.people > 0)
        gauge->wanted += (double)construction_lack(stewards->construction, census->home, aim->good);
    gauge->have = (double)stock_of_good(&stewards->items->catalogue, census->loose, aim->good);
    gauge->coming = expect_from_marks(census, aim);
    return THORP_OK;
}

/* Only what has been identified is foraged. */
static void ask_for_studies(const struct stewards *stewards)
{
    for (int32_t kind = 0; kind < stewards->plant_kinds; kind++) {
        if (gathering_kind_yields(stewards->gathering, kind, CAUSE_FORAGED))
            research_favour_plant(stewards->research, kind);
    }
}

static thorp_status ask_for_jobs(const struct turn *turn, enum want_state *state,
                                 thorp_error *error)
{
    (void)error;
    const struct aim *aim = turn->aim;
    const double unit = aim->kind == AIM_FOOD ? turn->census->daily_need : 1;
    const double lack = (turn->gauge.wanted - turn->gauge.have - turn->gauge.coming) * unit;
    *state = lack > 0 ? WANT_UNDER_WAY : WANT_LEFT_TO_PLAYER;
    if (lack <= 0)
        return THORP_OK;
    if (aim->effect == JOB_FORAGE)
        ask_for_studies(turn->stewards);
    const float crew = MAX(ceilf((float)(aim->crew * (double)turn->census->housing.people)), 1);
    const double jobs = MIN(ceil(lack / aim->per_job), crew * turn->stewards->jobs_per_worker);
    struct standing_order *order = &turn->orders[aim->effect];
    order->wanted = MAX(order->wanted, (size_t)jobs);
    order->max_workers = MAX(order->max_workers, (int32_t)crew);
    /* What lies on a neighbour's land never counts as its stock, but its builders will fetch it. */
    order->may_stray |= aim->kind == AIM_STOCK &&
                        construction_lack(turn->stewards->construction, turn->census->home,
                                          aim->good) > (int64_t)turn->gauge.have;
    return THORP_OK;
}

static int32_t standing_id(const struct board *board, enum job_effect effect, size_t home)
{
    const ptrdiff_t task = board_standing_task(board, job_kinds_first(&board->kinds, effect), home);
    return task < 0 ? 0 : board->tasks.id[task];
}

/* Tasks.Gather makes such a task too, and that one is not the steward's to end. */
static bool has_own_task(const struct stewards *stewards, struct standing_order order)
{
    for (size_t row = 0; row < stewards->aim_count; row++) {
        const int32_t id = stewards->concerns.task[concern_of(stewards, order.home, row)];
        if (id != 0 && stewards->aims[row].effect == order.effect)
            return id == standing_id(stewards->board, order.effect, order.home);
    }
    return false;
}

static thorp_status give_order(struct stewards *stewards, struct standing_order order, int64_t now,
                               thorp_error *error)
{
    const struct concerns *concerns = &stewards->concerns;
    if (order.wanted == 0 && !has_own_task(stewards, order))
        return THORP_OK;
    size_t found = 0;
    TRY(gathering_keep_standing(stewards->gathering, order, &found, error));
    const int32_t id = standing_id(stewards->board, order.effect, order.home);
    for (size_t row = 0; row < stewards->aim_count; row++) {
        const size_t concern = concern_of(stewards, order.home, row);
        if (stewards->aims[row].effect != order.effect)
            continue;
        concerns->task[concern] = id;
        if (id == 0 && order.wanted > 0 && concerns->state[concern] == WANT_UNDER_WAY) {
            concerns->state[concern] = WANT_NOTHING_FOUND;
            concerns->rests_until[concern] = now + stewards->retry_ticks;
        }
    }
    return THORP_OK;
}

thorp_status supplies_give_orders(struct stewards *stewards, size_t home,
                                  const struct standing_order *orders, int64_t now,
                                  thorp_error *error)
{
    for (enum job_effect effect = 0; effect < JOB_EFFECTS; effect++) {
        const struct standing_order order = {home, orders[effect].wanted, effect,
                                             orders[effect].max_workers, orders[effect].may_stray};
        if (gathering_has_effect(effect))
            TRY(give_order(stewards, order, now, error));
    }
    return THORP_OK;
}

const struct policy FOOD_POLICY = {.unit = " days", .measure = measure_food, .act = ask_for_jobs};

const struct policy STOCK_POLICY = {
    .unit = "", .whole = true, .measure = measure_stock, .act = ask_for_jobs};
