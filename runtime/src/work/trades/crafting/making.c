/* The trade of fetching ingredients to a station, and working batch after batch there. */
#include "base/draw.h"
#include "base/error.h"
#include "work/trades/crafting/parts.h"

enum {
    DRAW_QUALITY = 0x8A1
};

/* What a job is for. Each is a row. */
struct commission {
    size_t task, bill, piece;
};

/* False if no bill wants the job done. */
static bool find_commission(const struct crafting *crafting, int32_t map, struct cell target,
                            struct commission *out)
{
    const struct tasks *tasks = &crafting->places.board->tasks;
    const ptrdiff_t task = workplaces_task_at(&crafting->places, map, target);
    const ptrdiff_t piece = furniture_at(crafting->places.furniture, map, target);
    *out = (struct commission){(size_t)task, 0, (size_t)piece};
    if (task < 0 || piece < 0)
        return false;
    const ptrdiff_t bill = tasks->standing[task]
                               ? bill_with_id(&crafting->bills, crafting->serving[piece])
                               : bill_of_task(&crafting->bills, tasks->id[task]);
    out->bill = (size_t)bill;
    return bill >= 0 && crafting->recipes[crafting->bills.recipe[bill]].job == tasks->kind[task] &&
           bill_wants_piece(crafting, out->bill, out->piece);
}

static const struct recipe *recipe_of(const struct crafting *crafting, struct commission commission)
{
    return &crafting->recipes[crafting->bills.recipe[commission.bill]];
}

static struct batch_plan plan_of(const struct crafting *crafting, struct commission commission)
{
    return recipe_plan(crafting, bill_making(&crafting->bills, commission.bill), commission.piece);
}

static bool is_skilled(const struct crafting *crafting, size_t person, const struct recipe *recipe)
{
    return workplaces_level(&crafting->places, person, recipe->job) >= recipe->least_level;
}

/* A standing task's jobs have been vetted by a survey. */
static enum obstacle holds_up(const void *self, size_t task)
{
    const struct crafting *crafting = self;
    const struct tasks *tasks = &crafting->places.board->tasks;
    const ptrdiff_t bill =
        tasks->standing[task] ? -1 : bill_of_task(&crafting->bills, tasks->id[task]);
    if (bill < 0)
        return OBSTACLE_NONE;
    const ptrdiff_t piece = bill_piece(crafting, (size_t)bill);
    if (piece < 0)
        return OBSTACLE_NO_STATION;
    const struct batch_plan plan =
        plan_of(crafting, (struct commission){task, (size_t)bill, (size_t)piece});
    return workplaces_hold_up(&crafting->places, task, (size_t)piece, &plan.wants);
}

static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct crafting *crafting = self;
    const struct workplaces *places = &crafting->places;
    struct commission commission;
    if (find_commission(crafting, places->trips->bodies->map[person],
                        places->board->jobs.target[job], &commission) &&
        !is_skilled(crafting, person, recipe_of(crafting, commission)))
        return OBSTACLE_NOT_FOR_THEM;
    return workplaces_approach(places, person, from, job, stand);
}

/* A standing job closes, and a counted bill's waits for its next station. */
static thorp_status give_up(struct crafting *crafting, int32_t map, struct cell target,
                            struct outcome *outcome, thorp_error *error)
{
    const ptrdiff_t task = workplaces_task_at(&crafting->places, map, target);
    const ptrdiff_t piece = furniture_at(crafting->places.furniture, map, target);
    if (task >= 0 && bill_of_task(&crafting->bills, crafting->places.board->tasks.id[task]) >= 0)
        outcome->again = true;
    else
        outcome->done = true;
    return piece < 0 ? THORP_OK : crafting_tidy(crafting, (size_t)piece, error);
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)returned;
    struct crafting *crafting = self;
    const struct workplaces *places = &crafting->places;
    const int32_t map = places->trips->bodies->map[person];
    struct commission commission;
    if (!find_commission(crafting, map, target, &commission))
        return give_up(crafting, map, target, outcome, error);
    const struct batch_plan plan = plan_of(crafting, commission);
    if (!is_skilled(crafting, person, recipe_of(crafting, commission)) ||
        workplaces_hold_up(places, commission.task, commission.piece, &plan.wants) != OBSTACLE_NONE)
        return give_up(crafting, map, target, outcome, error);
    const int32_t batches =
        (crafting->bills.left[commission.bill] - 1) / recipe_yield(crafting, plan.making) + 1;
    outcome->refused = workplaces_fetch(places, person, commission.piece, &plan.wants,
                                        MIN(batches, crafting->batches_per_trip));
    return THORP_OK;
}

static double effort(const void *self, int32_t map, struct cell target)
{
    const struct crafting *crafting = self;
    struct commission commission;
    if (!find_commission(crafting, map, target, &commission))
        return 1;
    const struct making making = plan_of(crafting, commission).making;
    double work = recipe_of(crafting, commission)->work;
    if (making.material >= 0)
        work *= crafting->catalogue->kinds[making.product].stuff_cost *
                (double)crafting->catalogue->material_kinds[making.material].work;
    return work / furniture_factor(crafting->places.furniture, commission.piece);
}

static thorp_status turn_out(struct crafting *crafting, const struct context *context,
                             size_t person, struct making making, struct want product,
                             thorp_error *error)
{
    const struct workplaces *places = &crafting->places;
    const struct bodies *bodies = places->trips->bodies;
    const struct recipe *recipe = &crafting->recipes[making.recipe];
    const double level = workplaces_level(places, person, recipe->job);
    struct batch batch = {
        .ware = catalogue_plain(crafting->catalogue, product.good),
        .count = product.count,
        .taint = (float)(recipe->taint * MAX(1 - level / crafting->clean_level, 0)),
    };
    if (making.material >= 0)
        batch.ware.material = making.material;
    if (batch.ware.quality >= 0)
        batch.ware.quality = catalogue_roll_quality(
            crafting->catalogue,
            skills_mastery(places->skills, person, places->board->kinds.list[recipe->job].skill),
            draw(*context->seed, DRAW_QUALITY, life_key(bodies->life, person),
                 (uint64_t)*context->tick));
    *crafting->crafted_today += product.count;
    return items_make(places->items, batch, on_ground(bodies->map[person], bodies->cell[person]),
                      CAUSE_CRAFTED, error);
}

static thorp_status work_batch(struct crafting *crafting, const struct context *context,
                               size_t person, struct commission commission,
                               const struct batch_plan *plan, thorp_error *error)
{
    const struct bills *bills = &crafting->bills;
    const struct wants of_stuff = {1, {{plan->making.product, 1}}};
    const struct recipe *recipe = recipe_of(crafting, commission);
    const struct wants *products = recipe->stuff != 0 ? &of_stuff : &recipe->products;
    TRY(workplaces_spend(&crafting->places, commission.piece, &plan->wants, CAUSE_USED, error));
    for (size_t i = 0; i < products->count; i++)
        TRY(turn_out(crafting, context, person, plan->making, products->list[i], error));
    const int32_t yield = recipe_yield(crafting, plan->making);
    bills->made[commission.bill] += yield;
    bills->left[commission.bill] = MAX(bills->left[commission.bill] - yield, 0);
    return THORP_OK;
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    struct crafting *crafting = self;
    const int32_t map = crafting->places.trips->bodies->map[person];
    struct commission commission;
    if (!find_commission(crafting, map, target, &commission))
        return give_up(crafting, map, target, outcome, error);
    const struct batch_plan plan = plan_of(crafting, commission);
    if (workplaces_holds(&crafting->places, commission.piece, &plan.wants))
        TRY(work_batch(crafting, context, person, commission, &plan, error));
    if (crafting->bills.mode[commission.bill] == BILL_COUNT) {
        outcome->again = crafting->bills.left[commission.bill] > 0;
        return THORP_OK;
    }
    crafting->serving[commission.piece] = crafting->serves_next[commission.piece];
    outcome->again = find_commission(crafting, map, target, &commission);
    return crafting_tidy(crafting, commission.piece, error);
}

static thorp_status end(void *self, size_t task, thorp_error *error)
{
    struct crafting *crafting = self;
    const ptrdiff_t bill = bill_of_task(&crafting->bills, crafting->places.board->tasks.id[task]);
    return bill < 0 ? THORP_OK : bill_forget(crafting, (size_t)bill, error);
}

const struct trade CRAFT_TRADE = {.holds_up = holds_up,
                                  .approach = approach,
                                  .begin = begin,
                                  .effort = effort,
                                  .finish = finish,
                                  .end = end,
                                  .any_order = true};
