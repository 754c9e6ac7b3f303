/* Taming: fetching bait, and offering it until the animal is won over or the bait is gone. */
#include "base/draw.h"
#include "work/trades/husbandry/parts.h"

/* The row of a job's animal, or -1 if that is gone or tame. */
static ptrdiff_t wild_one(const struct husbandry *husbandry, size_t job)
{
    const ptrdiff_t animal = quarry_row(husbandry->board, husbandry->animals, job);
    return animal >= 0 && animals_custody(husbandry->animals, (size_t)animal).keeper == 0 ? animal
                                                                                          : -1;
}

static bool locate(const void *self, size_t job, struct whereabouts *where)
{
    const struct husbandry *husbandry = self;
    const ptrdiff_t animal = wild_one(husbandry, job);
    if (animal >= 0)
        where->cell = animals_cell(husbandry->animals, (size_t)animal);
    return animal >= 0;
}

static const struct stock_kind *kind_of(const struct husbandry *husbandry, size_t animal)
{
    return &husbandry->rules.kinds[animals_kind(husbandry->animals, animal)];
}

static bool has_bait(const struct husbandry *husbandry, size_t person, int32_t good)
{
    const int32_t holder = life_id(husbandry->board->life, person);
    return good < 0 ||
           items_count_held(husbandry->items, KEPT_IN_HANDS, holder, good) >= husbandry->rules.bait;
}

struct tamer {
    const struct husbandry *husbandry;
    struct cell from;
};

static bool is_enough(const void *asker, size_t stack)
{
    const struct tamer *tamer = asker;
    const struct husbandry *husbandry = tamer->husbandry;
    return items_unreserved(husbandry->items, stack) >= husbandry->rules.bait &&
           trips_can_get_at(husbandry->trips, tamer->from, stack);
}

static bool plan_fetch(const struct husbandry *husbandry, size_t person, int32_t good)
{
    const struct bodies *bodies = husbandry->trips->bodies;
    const struct tamer tamer = {husbandry, bodies->cell[person]};
    const struct item_search search = {.map = bodies->map[person],
                                       .near = tamer.from,
                                       .columns = husbandry->trips->rules.fetch_radius,
                                       .good = good,
                                       .accepts = is_enough,
                                       .asker = &tamer};
    const ptrdiff_t stack = items_nearest(husbandry->items, &search);
    if (stack < 0)
        return false;
    const int32_t wanted = husbandry->rules.bait * husbandry->rules.tries;
    trips_add_take(husbandry->trips, person, (size_t)stack,
                   MIN(wanted, items_unreserved(husbandry->items, (size_t)stack)));
    return true;
}

static thorp_status begin(void *self, struct context *context, size_t person, struct cell target,
                          bool returned, struct outcome *outcome, thorp_error *error)
{
    (void)target, (void)error;
    struct husbandry *husbandry = self;
    const ptrdiff_t animal = wild_one(husbandry, job_in_hand(husbandry, person));
    outcome->done = animal < 0;
    if (animal < 0)
        return THORP_OK;
    const int32_t bait = kind_of(husbandry, (size_t)animal)->bait;
    if (has_bait(husbandry, person, bait))
        animals_calm(husbandry->animals, (size_t)animal,
                     *context->tick + husbandry->rules.lure_ticks);
    else if (returned || !plan_fetch(husbandry, person, bait))
        outcome->refused = OBSTACLE_NO_MATERIALS;
    return THORP_OK;
}

static bool wins_over(const struct husbandry *husbandry, const struct context *context,
                      size_t person, double chance)
{
    const struct board *board = husbandry->board;
    const ptrdiff_t task = board_task_row(board, board->claims.task[person]);
    const int32_t skill = board->kinds.list[board->tasks.kind[task]].skill;
    const double weight = chance * (1 + husbandry->rules.skill_odds *
                                            skills_mastery(husbandry->skills, person, skill));
    const uint64_t luck = draw(*context->seed, DRAW_TAMING, (uint64_t)life_id(board->life, person),
                               (uint64_t)*context->tick);
    return draw_unit(luck) * (weight + 1 - chance) < weight;
}

static thorp_status adopt(struct husbandry *husbandry, struct context *context, size_t person,
                          size_t animal, thorp_error *error)
{
    const struct homes *homes = husbandry->board->homes;
    const size_t home = homes_of_person(homes, person);
    const bool is_at_home = homes->map[home] == animals_map(husbandry->animals, animal);
    const struct custody custody = {.keeper = (int32_t)home + 1,
                                    .home = is_at_home ? homes->cell[home]
                                                       : animals_cell(husbandry->animals, animal)};
    husbandry->tended[animal] = *context->tick;
    context_wake(context, &HUSBANDRY_SYSTEM);
    return animals_hand_over(husbandry->animals, animal, custody, error);
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)target;
    struct husbandry *husbandry = self;
    const ptrdiff_t animal = wild_one(husbandry, job_in_hand(husbandry, person));
    if (animal < 0)
        return THORP_OK;
    const struct stock_kind *kind = kind_of(husbandry, (size_t)animal);
    if (kind->bait >= 0)
        TRY(items_spend_held(husbandry->items, KEPT_IN_HANDS,
                             life_id(husbandry->board->life, person),
                             (struct want){kind->bait, husbandry->rules.bait}, CAUSE_FED, error));
    if (wins_over(husbandry, context, person, kind->chance))
        return adopt(husbandry, context, person, (size_t)animal, error);
    animals_calm(husbandry->animals, (size_t)animal, *context->tick + husbandry->rules.lure_ticks);
    outcome->again = has_bait(husbandry, person, kind->bait);
    outcome->refused = outcome->again ? OBSTACLE_NONE : OBSTACLE_GOT_AWAY;
    return THORP_OK;
}

const struct trade TAMING = {.locate = locate, .begin = begin, .finish = finish, .any_order = true};
