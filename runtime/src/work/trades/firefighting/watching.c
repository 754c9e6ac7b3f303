/* Once a second: raising the alarm, moving each task's jobs to the flames, and calling for hands.
 */
#include "base/error.h"
#include "work/taskmaster/parts.h"
#include "work/trades/firefighting/parts.h"

struct look {
    const struct firefighting *fighting;
    struct context *context;
    struct ranking ranking; /* with room for each flame or each person */
    int32_t *homes;         /* that each flame alarms, or -1 */
    thorp_error *error;
};

void watches_drop_gone(const struct firefighting *fighting, int64_t until)
{
    const struct watches *watches = &fighting->watches;
    for (size_t home = 0; home < fighting->homes->table->rows; home++) {
        if (watches->task[home] != 0 && board_task_row(fighting->board, watches->task[home]) < 0) {
            watches->task[home] = 0;
            watches->ignores_until[home] = until;
        }
    }
}

static bool is_noticed(const struct firefighting *fighting, int32_t map, struct cell flame)
{
    const struct bodies *bodies = fighting->bodies;
    const int32_t radius = fighting->rules.person_radius;
    for (struct crowd_walk near = bodies_around(bodies, map, flame, radius); crowd_next(&near);) {
        if (!bodies->asleep[near.member] &&
            is_within_reach(bodies->cell[near.member], flame, radius))
            return true;
    }
    return false;
}

static int32_t home_alarmed_by(const struct firefighting *fighting, int32_t map, struct cell flame)
{
    const struct homes *homes = fighting->homes;
    const size_t home = homes_nearest(homes, map, flame);
    const bool near_home =
        cell_columns_apart(homes->cell[home], flame) <= fighting->rules.home_radius;
    return homes->map[home] == map && (near_home || is_noticed(fighting, map, flame))
               ? (int32_t)home
               : -1;
}

/* For the flames in the ranking. The task ends if they leave it nothing to do. */
static thorp_status move_jobs(struct look *look, size_t task)
{
    struct cell targets[2 * MAX_FIRE_JOBS];
    ranking_sort(&look->ranking);
    const size_t count = front_choose(look->fighting, (ptrdiff_t)task, &look->ranking, targets);
    return board_retarget(look->fighting->board, look->context, task, targets, count, look->error);
}

static thorp_status mind_orders(struct look *look)
{
    const struct board *board = look->fighting->board;
    const struct flames *flames = fire_flames(look->fighting->fire);
    /* Tasks may end on the way. The later ones then move up, so none is missed from the end. */
    for (size_t task = board->tasks.table->rows; task-- > 0;) {
        if (task >= board->tasks.table->rows || board_effect(board, task) != JOB_DOUSE ||
            board->tasks.automatic[task])
            continue;
        const struct cell middle = board_middle(board, task);
        look->ranking.count = 0;
        for (size_t flame = 0; flame < flames->table->rows; flame++) {
            if (is_of_fire_at(look->fighting, flame, board->tasks.map[task], middle))
                ranking_add(&look->ranking, flame, flames->cell[flame], middle);
        }
        TRY(move_jobs(look, task));
    }
    return THORP_OK;
}

/* Of those who are awake, or only of those who would break off what they are doing for a task. */
static void rank_people(struct look *look, size_t task, bool only_free)
{
    const struct firefighting *fighting = look->fighting;
    const struct board *board = fighting->board;
    const struct brains *brains = &fighting->taskmaster->brains;
    const struct bodies *bodies = fighting->bodies;
    look->ranking.count = 0;
    for (size_t person = 0; person < board->life->people->rows; person++) {
        const bool free =
            brains->rung[person] >= RUNG_WHIM &&
            board->kinds.list[brains->job[person]].effect != JOB_DOUSE &&
            homes_of_person(fighting->homes, person) == (size_t)board->tasks.home[task] &&
            picking_is_allowed(fighting->taskmaster, task, person);
        if (bodies->map[person] == board->tasks.map[task] && !bodies->asleep[person] &&
            !ages_keep_silent(&board->life->ages, person) && (free || !only_free))
            ranking_add(&look->ranking, person, bodies->cell[person], board_middle(board, task));
    }
    ranking_sort(&look->ranking);
}

/* The nearest think again, as many as the task has room for. */
static void call_for_hands(struct look *look, size_t task)
{
    const struct firefighting *fighting = look->fighting;
    const struct board *board = fighting->board;
    const struct tasks *tasks = &board->tasks;
    const ptrdiff_t job = board_first_job(board, task, JOB_OPEN);
    int32_t wanted = MIN(tasks->max_workers[task], tasks->left[task]) - tasks->workers[task];
    if (tasks->paused[task] || job < 0 || wanted <= 0)
        return;
    rank_people(look, task, true);
    for (size_t i = 0; i < MIN(look->ranking.count, (size_t)MAX_FIRE_JOBS) && wanted > 0; i++) {
        const size_t person = ranking_row(&look->ranking, i);
        struct cell stand;
        if (DOUSING.approach(fighting, person, fighting->bodies->cell[person], (size_t)job,
                             &stand) != OBSTACLE_NONE)
            continue;
        board->claims.recalled[person] |= RECALL;
        wanted--;
    }
}

static thorp_status cry_fire(struct look *look, size_t task)
{
    const struct firefighting *fighting = look->fighting;
    rank_people(look, task, false);
    if (look->ranking.count == 0 || fighting->rules.alarm_event < 0)
        return THORP_OK;
    const struct event deed = {.kind = &DEED_DONE,
                               .who =
                                   life_id(fighting->board->life, ranking_row(&look->ranking, 0)),
                               .what = fighting->rules.alarm_event};
    return events_emit(&look->context->events, &deed, look->error);
}

static thorp_status raise_alarm(struct look *look, size_t home)
{
    const struct firefighting *fighting = look->fighting;
    const struct watches *watches = &fighting->watches;
    struct cell targets[2 * MAX_FIRE_JOBS];
    ranking_sort(&look->ranking);
    const struct posting posting = {
        .kind = fighting->rules.job,
        .map = fighting->homes->map[home],
        .targets = targets,
        .target_count = front_choose(fighting, -1, &look->ranking, targets),
        .automatic = true,
        .max_workers = (int32_t)fighting->rules.max_jobs,
    };
    if (board_check_room(fighting->board, 1, posting.target_count, NULL) != THORP_OK)
        return THORP_OK;
    TRY(board_post(fighting->board, look->context, &posting, &watches->task[home], look->error));
    const ptrdiff_t task = board_task_row(fighting->board, watches->task[home]);
    const bool is_news = task >= 0 && *look->context->tick >= watches->alarmed_until[home];
    return is_news ? cry_fire(look, (size_t)task) : THORP_OK;
}

static thorp_status mind_home(struct look *look, size_t home)
{
    const struct firefighting *fighting = look->fighting;
    const struct watches *watches = &fighting->watches;
    const struct flames *flames = fire_flames(fighting->fire);
    const int64_t now = *look->context->tick;
    look->ranking.count = 0;
    for (size_t flame = 0; flame < flames->table->rows; flame++) {
        if (look->homes[flame] == (int32_t)home)
            ranking_add(&look->ranking, flame, flames->cell[flame], fighting->homes->cell[home]);
    }
    ptrdiff_t task = board_task_row(fighting->board, watches->task[home]);
    const bool paused = task >= 0 && fighting->board->tasks.paused[task];
    if (task >= 0)
        TRY(move_jobs(look, (size_t)task));
    else if (look->ranking.count > 0 && now >= watches->ignores_until[home])
        TRY(raise_alarm(look, home));
    /* A task that ends while it is paused is as good as cancelled. */
    if (paused)
        watches->ignores_until[home] = now + fighting->rules.respite;
    else if (task >= 0)
        watches->ignores_until[home] = 0;

    task = board_task_row(fighting->board, watches->task[home]);
    if (task < 0) {
        watches->task[home] = 0;
        return THORP_OK;
    }
    watches->alarmed_until[home] = now + fighting->rules.respite;
    call_for_hands(look, (size_t)task);
    return THORP_OK;
}

static thorp_status mind_all(struct look *look)
{
    const struct firefighting *fighting = look->fighting;
    const struct flames *flames = fire_flames(fighting->fire);
    const bool peopled = fighting->board->life->people->rows > 0;
    if (look->ranking.entries == NULL || look->homes == NULL)
        return OUT_OF_MEMORY(look->error);
    watches_drop_gone(fighting, *look->context->tick + fighting->rules.respite);
    TRY(mind_orders(look));
    for (size_t flame = 0; flame < flames->table->rows; flame++)
        look->homes[flame] =
            peopled ? home_alarmed_by(fighting, flames->map[flame], flames->cell[flame]) : -1;
    for (size_t home = 0; home < fighting->homes->table->rows; home++)
        TRY(mind_home(look, home));
    return THORP_OK;
}

thorp_status watches_look(struct firefighting *fighting, struct context *context,
                          thorp_error *error)
{
    const size_t flames = fire_flames(fighting->fire)->table->rows;
    const size_t room = MAX(flames, fighting->board->life->people->rows) + 1;
    struct look look = {
        .fighting = fighting,
        .context = context,
        .ranking = {malloc(room * sizeof *look.ranking.entries), 0},
        .homes = calloc(room, sizeof *look.homes),
        .error = error,
    };
    const thorp_status status = mind_all(&look);
    free(look.ranking.entries);
    free(look.homes);
    return status;
}
