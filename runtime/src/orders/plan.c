#include "orders/plan.h"

#include "base/error.h"
#include "base/text.h"
#include "work/mining/pit.h"

#include <math.h>

#define REFUSE(planner, ...) FAIL((planner)->error, THORP_ERR_ORDER, __VA_ARGS__)

/* What is known as the steps go by. */
struct planner {
    const struct mining *mining;
    const struct firefighting *firefighting;
    const struct order_plan *plan;
    const int32_t *pointed;
    thorp_error *error;
    int32_t map;
    struct cell stand;      /* of the first person, now or after the walks so far */
    bool has_walked;        /* then everyone stands there */
    bool has_place;         /* an earlier step had one... */
    struct cell last_place; /* ...which is this */
};

static const char *name_of(const struct planner *planner, size_t person)
{
    return column_text(planner->mining->bodies->life->name, person);
}

static thorp_status check_remarks(const struct planner *planner, const struct step *step)
{
    static const char *const reasons[] = {
        [REMARK_PLACE] =
            "is no place that can be found; say 'here', or give x and y as in 'at 120 96'",
        [REMARK_SIDES] = "does not say how large; give both sides, as in '9 by 9'",
        [REMARK_DEPTH] = "does not say how deep; give a depth, as in '4 deep'",
        [REMARK_SQUARE] = "comes with one side only; give both, as in '9 by 9'",
        [REMARK_OTHER] = "asks for more than a plain rectangular pit; give only sizes and a place",
    };
    if (step->remark_count == 0)
        return THORP_OK;
    struct text_buffer words = {0};
    remark_write(&step->remarks[0], &words);
    const thorp_status status = words.failed ? OUT_OF_MEMORY(planner->error)
                                             : REFUSE(planner, "'%s' %s", EXCERPT(words.bytes),
                                                      reasons[step->remarks[0].kind]);
    free(words.bytes);
    return status;
}

static thorp_status find_person(const struct planner *planner, size_t person, struct cell *out)
{
    const struct bodies *bodies = planner->mining->bodies;
    if (bodies->map[person] != planner->map)
        return REFUSE(planner, "%s is not on the same map as %s; give each an order of their own",
                      EXCERPT(name_of(planner, person)),
                      EXCERPT(name_of(planner, planner->plan->people[0])));
    if (!bodies_footing(bodies, person, out))
        return REFUSE(planner, "%s has nowhere to stand, and so can go nowhere",
                      EXCERPT(name_of(planner, person)));
    return THORP_OK;
}

/* The cell that a place means. Its z is -1 for the top of a column. */
static thorp_status find_place(const struct planner *planner, const struct order_place *place,
                               struct cell *out)
{
    const int32_t *pointed = planner->pointed;
    const struct cell here =
        pointed != NULL ? (struct cell){pointed[0], pointed[1], -1} : planner->stand;
    switch (place->kind) {
    case PLACE_PERSON:
        return find_person(planner, place->person, out);
    case PLACE_COLUMN:
        *out = (struct cell){place->x, place->y, -1};
        break;
    case PLACE_UNSTATED:
        *out = planner->has_walked ? planner->stand : here;
        break;
    case PLACE_HERE:
        *out = here;
        break;
    case PLACE_THERE:
        if (!planner->has_place && pointed == NULL)
            return REFUSE(planner, "'there' points at nothing; give x and y, as in 'at 120 96'");
        *out = planner->has_place ? planner->last_place : here;
        break;
    case PLACE_UNDERFOOT:
    case PLACE_AHEAD:
        *out = planner->stand;
        break;
    }
    return THORP_OK;
}

static thorp_status plan_walk(struct planner *planner, const struct step *step, struct cell place,
                              struct posting *posting)
{
    const struct bodies *bodies = planner->mining->bodies;
    if (step->place.kind == PLACE_AHEAD)
        return REFUSE(planner, "'in front of you' does not say how far to go; give x and y");
    const struct wanted_place wanted = {
        planner->map,       place.x,         place.y, place.z, &planner->stand,
        step->verb->phrase, THORP_ERR_ORDER,
    };
    TRY(bodies_find_place(bodies, &wanted, &posting->place, planner->error));
    for (size_t i = 1; !planner->has_walked && i < planner->plan->people_count; i++) {
        const size_t person = planner->plan->people[i];
        struct cell from;
        TRY(find_person(planner, person, &from));
        if (!nav_reaches(bodies_nav(bodies, person), from, posting->place))
            return REFUSE(planner, "%s has no route to %d %d; choose another place or other people",
                          EXCERPT(name_of(planner, person)), place.x, place.y);
    }
    planner->stand = planner->last_place = posting->place;
    planner->has_walked = true;
    return THORP_OK;
}

/* Plans a pit just clear of the first person, along the axis that they face. */
static thorp_status plan_ahead(const struct planner *planner, struct pit_request *request,
                               struct pit *pit)
{
    const struct bodies *bodies = planner->mining->bodies;
    const size_t person = planner->plan->people[0];
    const struct flat heading = bodies->heading[person];
    if (planner->has_walked || (heading.x == 0 && heading.y == 0))
        return REFUSE(planner,
                      "'in front of you' is unclear, as it is not known which way %s will "
                      "face; say 'here', or give x and y",
                      EXCERPT(name_of(planner, person)));
    const bool along_x = fabsf(heading.x) >= fabsf(heading.y);
    const int64_t sign = (along_x ? heading.x : heading.y) > 0 ? 1 : -1;
    int64_t *middle = along_x ? &request->x : &request->y;
    const int64_t edge = *middle + sign * (bodies->maps->walker.width / 2 + 1);
    int64_t side = along_x ? request->width : request->length;
    side = side > 0 ? side : planner->mining->rules.default_side;
    for (;;) {
        *middle = edge + sign * (side / 2);
        struct pit trial = {0};
        TRY(pit_plan(planner->mining, request, &trial, planner->error));
        const int32_t grown = along_x ? trial.width : trial.length;
        if (grown <= side) {
            *pit = trial;
            return THORP_OK;
        }
        free(trial.cells); /* it grew towards them, so it moves further out */
        side = grown;
    }
}

static thorp_status plan_pit(struct planner *planner, const struct step *step, struct cell place,
                             struct posting *posting)
{
    struct pit_request request = {
        .map = planner->map,
        .x = place.x,
        .y = place.y,
        .width = step->sizes[WIDTH],
        .length = step->sizes[LENGTH],
        .depth = step->sizes[DEPTH],
        .from = &planner->stand,
        .earlier = planner->plan->postings,
        .earlier_count = (size_t)(posting - planner->plan->postings),
    };
    struct pit pit = {0};
    TRY(step->place.kind == PLACE_AHEAD
            ? plan_ahead(planner, &request, &pit)
            : pit_plan(planner->mining, &request, &pit, planner->error));
    posting->targets = pit.cells;
    posting->target_count = pit.count;
    planner->last_place = (struct cell){(int32_t)request.x, (int32_t)request.y, -1};
    return THORP_OK;
}

static thorp_status plan_step(struct planner *planner, const struct step *step,
                              struct posting *posting)
{
    const struct order_plan *plan = planner->plan;
    *posting = (struct posting){
        .kind = step->verb->job,
        .map = planner->map,
        .people = plan->people,
        .people_count = plan->people_count,
        .forced = true,
    };
    const bool douses = planner->mining->board->kinds.list[posting->kind].effect == JOB_DOUSE;
    if (!douses && step->verb->takes != TAKES_AREA && step->verb->takes != TAKES_PLACE)
        return THORP_OK;
    TRY(check_remarks(planner, step));
    if (!planner->has_walked)
        TRY(find_person(planner, plan->people[0], &planner->stand));
    if (douses)
        return firefighting_plan(planner->firefighting, planner->stand, posting, planner->error);
    struct cell place;
    TRY(find_place(planner, &step->place, &place));
    planner->has_place = true;
    return step->verb->takes == TAKES_AREA ? plan_pit(planner, step, place, posting)
                                           : plan_walk(planner, step, place, posting);
}

thorp_status order_plan_make(struct order_plan *plan, const struct mining *mining,
                             const struct firefighting *firefighting, const struct command *command,
                             const int32_t *pointed, thorp_error *error)
{
    plan->replaces = !command->queues;
    plan->people_count = command_people(command);
    plan->people = calloc(plan->people_count, sizeof *plan->people);
    if (plan->people == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t i = 0; i < plan->people_count; i++)
        plan->people[i] = command_person(command, i);

    struct planner planner = {mining,  firefighting, plan,
                              pointed, error,        .map = mining->bodies->map[plan->people[0]]};
    size_t jobs = 0;
    for (size_t i = 0; i < command->step_count; i++) {
        /* Stopping is what replacing does, and what follows the last step anyway. */
        if (command->steps[i].verb->job < 0)
            continue;
        struct posting *posting = &plan->postings[plan->posting_count++];
        TRY(plan_step(&planner, &command->steps[i], posting));
        jobs += posting->target_count;
    }
    return board_check_room(mining->board, plan->posting_count, jobs, error);
}

thorp_status order_plan_post(const struct order_plan *plan, struct board *board,
                             struct context *context, int32_t *first_task, thorp_error *error)
{
    *first_task = 0;
    if (plan->replaces)
        TRY(board_drop_orders(board, context, plan->people, plan->people_count, error));
    for (size_t i = 0; i < plan->posting_count; i++) {
        int32_t id = 0;
        TRY(board_post(board, context, &plan->postings[i], &id, error));
        *first_task = *first_task == 0 ? id : *first_task;
    }
    return THORP_OK;
}

void order_plan_free(struct order_plan *plan)
{
    for (size_t i = 0; i < plan->posting_count; i++)
        free(plan->postings[i].targets);
    free(plan->people);
}
