/* Steps about the people themselves: what they have, and their hours. */
#include "orders/planning/planner.h"
#include "work/living/gear.h"
#include "work/living/schedules.h"

static struct handling handling_of(const struct order_plan *plan, const struct step *step)
{
    return (struct handling){plan->people[0], step->things[0]->row, step->count};
}

static thorp_status handle(const struct order_plan *plan, const struct act *act, thorp_error *error)
{
    struct gear *gear = system_of(plan, &GEAR_SYSTEM);
    const struct handling handling = handling_of(plan, act->step);
    return act->step->verb->deed == DEED_EQUIP ? gear_equip(gear, plan->context, handling, error)
                                               : gear_drop(gear, handling, error);
}

thorp_status plan_belongings(struct planner *planner, const struct step *step)
{
    const char *verb = step->verb->phrase;
    const bool drops = step->verb->deed == DEED_DROP;
    if (planner->plan->crew.people_count > 1)
        return REFUSE(planner, "'%s' is for one person; give each an order of their own",
                      EXCERPT(verb));
    if (drops && planner->has_tasks)
        return REFUSE(planner,
                      "'%s' happens at once, and cannot wait for an earlier step; order it "
                      "when that is done",
                      EXCERPT(verb));
    FOR_ACTS (earlier, planner) {
        if (earlier->perform == handle && earlier->step->things[0]->row == step->things[0]->row)
            return REFUSE(planner, "'%s' comes twice in this order; keep one",
                          EXCERPT(step->things[0]->phrase));
    }
    const struct gear *gear = system_of(planner->plan, &GEAR_SYSTEM);
    const struct handling handling = handling_of(planner->plan, step);
    TRY(drops ? gear_check_drop(gear, handling, verb, THORP_ERR_ORDER, planner->error)
              : gear_check_equip(gear, handling, verb, THORP_ERR_ORDER, planner->error));
    return add_act(planner, &(struct act){.perform = handle, .step = step});
}

static thorp_status set_schedule(const struct order_plan *plan, const struct act *act,
                                 thorp_error *error)
{
    (void)error;
    schedules_give(system_of(plan, &SCHEDULES_SYSTEM), plan->people, plan->crew.people_count,
                   (size_t)act->step->things[0]->row);
    return THORP_OK;
}

thorp_status plan_schedule(struct planner *planner, const struct step *step)
{
    return add_act(planner, &(struct act){.perform = set_schedule, .step = step});
}
