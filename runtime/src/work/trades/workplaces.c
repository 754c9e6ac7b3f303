#include "work/trades/workplaces.h"

#include "base/error.h"
#include "base/text.h"

struct workplaces workplaces_of(const struct context *context)
{
    return (struct workplaces){.board = context_system(context, &BOARD_SYSTEM),
                               .furniture = context_system(context, &FURNITURE_SYSTEM),
                               .items = context_system(context, &ITEMS_SYSTEM),
                               .trips = context_system(context, &TRIPS_SYSTEM),
                               .skills = context_system(context, &SKILLS_SYSTEM)};
}

ptrdiff_t workplaces_task_at(const struct workplaces *places, int32_t map, struct cell target)
{
    const ptrdiff_t job = board_job_on(places->board, SUBJECT_FURNITURE, map, target);
    return job < 0 ? -1 : board_task_row(places->board, places->board->jobs.task[job]);
}

static thorp_box floor_of(const struct workplaces *places, size_t piece)
{
    const struct placing placing = furniture_placing(places->furniture, piece);
    thorp_box box = furniture_box(places->furniture, &placing);
    box.end[2] = box.min[2] + 1;
    return box;
}

bool workplaces_find_target(const struct workplaces *places, size_t piece, struct cell *out)
{
    const thorp_box floor = floor_of(places, piece);
    const struct cell middle = places->furniture->cell[piece];
    int32_t least = INT32_MAX;
    FOR_CELLS (cell, &floor) {
        const int32_t square = cell_flat_square(cell, middle);
        if (square > 0 && square < least &&
            workplaces_task_at(places, places->furniture->map[piece], cell) < 0) {
            least = square;
            *out = cell;
        }
    }
    return least < INT32_MAX;
}

bool workplaces_is_in_use(const struct workplaces *places, size_t piece, int32_t task_id)
{
    const struct jobs *jobs = &places->board->jobs;
    const thorp_box floor = floor_of(places, piece);
    FOR_CELLS (cell, &floor) {
        const ptrdiff_t job =
            board_job_on(places->board, SUBJECT_FURNITURE, places->furniture->map[piece], cell);
        if (job >= 0 && jobs->state[job] == JOB_TAKEN && jobs->task[job] != task_id)
            return true;
    }
    return false;
}

ptrdiff_t workplaces_nearest(const struct workplaces *places, int32_t map, struct cell from,
                             workplace_test *accepts, const void *asker)
{
    const struct furniture *furniture = places->furniture;
    ptrdiff_t nearest = -1;
    int32_t least = INT32_MAX;
    for (size_t piece = 0; piece < furniture->table->rows; piece++) {
        const int32_t square = cell_square(furniture->cell[piece], from);
        if (square < least && furniture->map[piece] == map && accepts(asker, piece)) {
            nearest = (ptrdiff_t)piece;
            least = square;
        }
    }
    return nearest;
}

struct cell workplaces_origin(const struct workplaces *places, const struct posting *crew,
                              size_t home)
{
    return crew->people_count > 0 ? places->trips->bodies->cell[crew->people[0]]
                                  : places->board->homes->cell[home];
}

double workplaces_level(const struct workplaces *places, size_t person, int32_t job)
{
    const int32_t skill = places->board->kinds.list[job].skill;
    return skill < 0 ? TOP_LEVEL : places->skills->list[skill].level[person];
}

enum obstacle workplaces_approach(const struct workplaces *places, size_t person, struct cell from,
                                  size_t job, struct cell *stand)
{
    const struct board *board = places->board;
    const struct bodies *bodies = places->trips->bodies;
    const int32_t map = bodies->map[person];
    const ptrdiff_t piece = furniture_at(places->furniture, map, board->jobs.target[job]);
    if (piece < 0)
        return OBSTACLE_NO_STATION;
    if (workplaces_is_in_use(places, (size_t)piece, board->jobs.task[job]))
        return OBSTACLE_IN_USE;
    const int32_t kind = board->tasks.kind[board_task_row(board, board->jobs.task[job])];
    const bool found = reach_find_stand(&bodies->maps->list[map], from, board->jobs.target[job],
                                        board->kinds.list[kind].radius, stand);
    return found ? OBSTACLE_NONE : OBSTACLE_NO_ROUTE;
}

int32_t workplaces_held(const struct workplaces *places, size_t piece, int32_t good)
{
    return items_count_held(places->items, KEPT_IN_STORE, places->furniture->store[piece], good);
}

bool workplaces_holds(const struct workplaces *places, size_t piece, const struct wants *wants)
{
    for (size_t i = 0; i < wants->count; i++) {
        if (workplaces_held(places, piece, wants->list[i].good) < wants->list[i].count)
            return false;
    }
    return true;
}

struct shortfall {
    const struct items *items;
    int64_t *short_by;
};

static bool makes_it_up(const void *asker, size_t stack)
{
    const struct shortfall *shortfall = asker;
    *shortfall->short_by -= items_unreserved(shortfall->items, stack);
    return *shortfall->short_by <= 0;
}

bool workplaces_can_supply(const struct workplaces *places, size_t piece, struct want want)
{
    int64_t short_by = want.count - workplaces_held(places, piece, want.good);
    if (short_by <= 0)
        return true;
    const struct shortfall shortfall = {places->items, &short_by};
    const struct item_search search = {.map = places->furniture->map[piece],
                                       .near = places->furniture->cell[piece],
                                       .columns = places->trips->rules.fetch_radius,
                                       .good = want.good,
                                       .accepts = makes_it_up,
                                       .asker = &shortfall};
    return items_available(places->items, want.good) >= short_by &&
           items_nearest(places->items, &search) >= 0;
}

int32_t workplaces_lacking(const struct workplaces *places, size_t piece, const struct wants *wants)
{
    for (size_t i = 0; i < wants->count; i++) {
        if (!workplaces_can_supply(places, piece, wants->list[i]))
            return wants->list[i].good;
    }
    return -1;
}

enum obstacle workplaces_hold_up(const struct workplaces *places, size_t task, size_t piece,
                                 const struct wants *wants)
{
    if (workplaces_is_in_use(places, piece, places->board->tasks.id[task]))
        return OBSTACLE_IN_USE;
    return workplaces_lacking(places, piece, wants) >= 0 ? OBSTACLE_NO_MATERIALS : OBSTACLE_NONE;
}

enum obstacle workplaces_fetch(const struct workplaces *places, size_t person, size_t piece,
                               const struct wants *wants, int32_t batches)
{
    struct wants fetched = {0};
    for (size_t i = 0; i < wants->count; i++) {
        const struct want want = wants->list[i];
        const int64_t count = MIN((int64_t)want.count * batches, INT32_MAX);
        if (workplaces_held(places, piece, want.good) < want.count)
            fetched.list[fetched.count++] = (struct want){want.good, (int32_t)count};
    }
    return trips_plan_fetch(places->trips, person, &fetched,
                            furniture_store(places->furniture, piece));
}

thorp_status workplaces_spend(const struct workplaces *places, size_t piece,
                              const struct wants *wants, enum cause cause, thorp_error *error)
{
    for (size_t i = 0; i < wants->count; i++)
        TRY(items_spend_held(places->items, KEPT_IN_STORE, places->furniture->store[piece],
                             wants->list[i], cause, error));
    return THORP_OK;
}

thorp_status workplaces_read_crew(const struct argument crew[2], const char *request,
                                  struct posting *out, thorp_error *error)
{
    *out = (struct posting){.people = crew[0].rows,
                            .people_count = crew[0].count,
                            .forced = crew[1].given && crew[1].number != 0};
    if (out->forced && out->people_count == 0)
        return FAIL(error, THORP_ERR_ACTION, "%s: forced is an order to somebody; say who",
                    request);
    return THORP_OK;
}

thorp_status workplaces_post(const struct workplaces *places, struct context *context,
                             const struct posting *crew, int32_t job, struct cell target,
                             int32_t *id, thorp_error *error)
{
    struct posting posting = *crew;
    posting.kind = job;
    posting.targets = &target;
    posting.target_count = 1;
    posting.max_workers = 1;
    return board_post(places->board, context, &posting, id, error);
}
