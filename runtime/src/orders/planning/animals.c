/* Steps that hunt or tame: a task for each animal, nearest first. */
#include "orders/planning/planner.h"
#include "work/trades/husbandry.h"
#include "work/trades/quarry.h"

static struct gathering_order hunt_of(int32_t map, int32_t animal)
{
    return (struct gathering_order){
        .effect = JOB_HUNT, .map = map, .species = -1, .animal = animal};
}

static thorp_status post_chase(const struct order_plan *plan, const struct act *act,
                               thorp_error *error)
{
    const struct gathering_order hunt = hunt_of(plan->crew.map, act->id);
    int32_t id = 0;
    if (act->step->verb->deed == DEED_HUNT)
        return gathering_post(system_of(plan, &GATHERING_SYSTEM), &hunt, plan->crew, &id, error);
    return husbandry_post(system_of(plan, &HUSBANDRY_SYSTEM), plan->context, act->id, plan->crew,
                          &id, error);
}

static thorp_status check_chase(const struct planner *planner, const struct step *step,
                                int32_t animal)
{
    const struct gathering_order hunt = hunt_of(planner->map, animal);
    if (step->verb->deed == DEED_HUNT)
        return gathering_check(system_of(planner->plan, &GATHERING_SYSTEM), &hunt,
                               step->verb->phrase, THORP_ERR_ORDER, planner->error);
    return husbandry_check(system_of(planner->plan, &HUSBANDRY_SYSTEM), animal, THORP_ERR_ORDER,
                           planner->error);
}

/* By this order, or by another that it would not take over. */
static bool is_spoken_for(const struct planner *planner, int32_t animal)
{
    FOR_ACTS (act, planner) {
        if (act->perform == post_chase && act->id == animal)
            return true;
    }
    const struct board *board = planner->board;
    const ptrdiff_t job = quarry_job(board, animal);
    return job >= 0 && !planner->plan->crew.forced &&
           !board_gives_way(board, (size_t)board_task_row(board, board->jobs.task[job]));
}

/* A named kind that cannot be tamed is found, so that the refusal can say so. */
static bool is_wanted(const struct planner *planner, const struct step *step, int32_t kind)
{
    if (step->thing_count > 0)
        return kind == step->things[0]->row;
    return step->verb->deed == DEED_HUNT ||
           husbandry_is_tamable(system_of(planner->plan, &HUSBANDRY_SYSTEM), kind);
}

/* Its id, or 0. Without a range it may be anywhere that can be walked to. */
static int32_t nearest_animal(const struct planner *planner, const struct step *step,
                              const struct range *range)
{
    const struct animals *animals = system_of(planner->plan, &ANIMALS_SYSTEM);
    int32_t nearest = 0, least = INT32_MAX;
    for (size_t row = 0; row < animals_count(animals); row++) {
        const struct cell cell = animals_cell(animals, row);
        const int32_t distance = cell_flat_square(cell, planner->last_place);
        if (distance < least && animals_map(animals, row) == planner->map &&
            animals_custody(animals, row).keeper == 0 &&
            is_wanted(planner, step, animals_kind(animals, row)) &&
            (range == NULL || range_holds(range, cell)) &&
            !is_spoken_for(planner, animals_id(animals, row)) &&
            nav_reaches(map_of(planner)->nav, planner->stand, cell)) {
            nearest = animals_id(animals, row);
            least = distance;
        }
    }
    return nearest;
}

/* Without a count it takes all in an area that is given, and otherwise one. */
thorp_status plan_chase(struct planner *planner, const struct step *step)
{
    struct range range;
    TRY(find_range(planner, step, &range));
    const bool is_placed = range.is_stated || step->place.kind != PLACE_UNSTATED;
    const bool takes_all = step->count == 0 && is_placed &&
                           (range.is_stated || step->thing_count > 0 || step->sort != NULL);
    const struct range *within = range.is_stated || takes_all ? &range : NULL;
    const int32_t wanted = MAX(step->count, 1);
    int32_t found = 0;
    for (; takes_all || found < wanted; found++) {
        const struct act act = {
            .perform = post_chase, .step = step, .id = nearest_animal(planner, step, within)};
        if (act.id == 0)
            break;
        TRY(check_chase(planner, step, act.id));
        TRY(add_act(planner, &act));
    }
    const char *what = step->thing_count > 0 ? step->things[0]->phrase : "animal";
    if (found == 0)
        return REFUSE(planner, "no wild %s that is left to %s can be reached%s; choose another%s",
                      EXCERPT(what), EXCERPT(step->verb->phrase), within != NULL ? " there" : "",
                      within != NULL ? " area" : " kind");
    if (found < wanted)
        return REFUSE(planner, "only %d of the %d can be reached; ask for fewer", found, wanted);
    return THORP_OK;
}
