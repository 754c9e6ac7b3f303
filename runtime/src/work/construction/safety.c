/* Changing the voxels without burying anybody, or cutting off people or work.
 *
 * Any way that a change closes leads through the ring of footings around it. So the change is made
 * at once, and stays if those are still joined. If not, it is taken back and tried on a copy of the
 * map, where before and after can be compared. */
#include "base/error.h"
#include "work/construction/parts.h"
#include "work/trade.h"

enum {
    MAX_RING = 512,
    MAX_SENT_OUT = 64,
    WELL_CLEAR = 3 /* widths of a body, so that a crowd there does not reach back inside */
};

struct attempt {
    struct construction *construction;
    const struct map *map;
    size_t builder;
    struct change *change;
    struct cell from; /* where the builder stands */
    thorp_box shadow;

    bool takes_footing; /* that the builder has a route to */
    size_t ring_count;
    struct cell ring[MAX_RING];
    struct cell refuge; /* a footing near it that is on the greatest stretch of land afterwards */

    size_t stranded_count;
    size_t stranded[MAX_SENT_OUT];
    struct cell meeting; /* where they are sent */
};

thorp_box shadow_of(const struct construction *construction, const thorp_box *box)
{
    const thorp_walker *walker = &construction->bodies->maps->walker;
    return box_grown(box, walker->width / 2, walker->height - 1, 1);
}

static void find_ring(struct attempt *attempt)
{
    const struct nav *nav = attempt->map->nav;
    const thorp_walker *walker = &attempt->construction->bodies->maps->walker;
    const int32_t step = MAX(walker->step_up, walker->max_drop);
    const thorp_box around = box_grown(&attempt->shadow, 1, step, step);
    const thorp_box columns = box_layers(&around, 0, 1);
    FOR_CELLS (column, &columns) {
        int32_t heights[STANCES_IN_COLUMN];
        const size_t count = nav_column(nav, column.x, column.y, MAX(around.min[2], 0),
                                        around.end[2], heights, COUNT_OF(heights));
        for (size_t i = 0; i < count; i++) {
            const struct cell cell = {column.x, column.y, heights[i]};
            if (!nav_reaches(nav, attempt->from, cell))
                continue;
            if (box_holds(&attempt->shadow, cell))
                attempt->takes_footing = true;
            else if (attempt->ring_count < MAX_RING)
                attempt->ring[attempt->ring_count++] = cell;
        }
    }
}

static bool is_joined(const struct nav *nav, struct cell a, struct cell b)
{
    return nav_reaches(nav, a, b) && nav_reaches(nav, b, a);
}

/* Finds the refuge too. */
static bool ring_holds(struct attempt *attempt, const struct map *after)
{
    bool holds = attempt->ring_count > 0 && attempt->ring_count < MAX_RING;
    attempt->refuge = attempt->ring_count > 0 ? attempt->ring[0] : attempt->from;
    for (size_t i = 1; i < attempt->ring_count; i++) {
        const struct cell cell = attempt->ring[i];
        if (is_joined(after->nav, attempt->refuge, cell))
            continue;
        holds = false;
        if (nav_region_size(after->nav, cell) > nav_region_size(after->nav, attempt->refuge))
            attempt->refuge = cell;
    }
    if (!attempt->takes_footing && nav_standable(after->nav, attempt->from))
        attempt->refuge = attempt->from;
    return holds;
}

/* A design's doorstep will lead to all of it, once its ground is level. */
static bool will_be_reached(const struct attempt *attempt, size_t task, size_t job)
{
    const struct construction *construction = attempt->construction;
    const struct board *board = construction->board;
    if (board->claims.task[attempt->builder] != board->tasks.id[task])
        return false;
    const struct works works = works_of_task(construction, task);
    return construction->blueprints.kind[works.blueprint] == PLAN_DESIGN &&
           is_groundwork(&attempt->change->piece) &&
           construction->pieces.stage[works.first_piece + job - works.first_job] > PIECE_FILL;
}

static bool strands_task(const struct attempt *attempt, const struct map *after, size_t task,
                         const thorp_box *window)
{
    const struct construction *construction = attempt->construction;
    const struct board *board = construction->board;
    const struct reach reach = board_effect(board, task) == JOB_DIG
                                   ? construction->mining->rules.stretched
                                   : construction->rules.reach;
    const size_t first = (size_t)board->tasks.first_job[task];
    const size_t own = (size_t)board->claims.job[attempt->builder] - 1;
    for (size_t job = first; job < first + (size_t)board->tasks.total[task]; job++) {
        const struct cell target = board->jobs.target[job];
        if (job == own || board->jobs.state[job] == JOB_CLOSED || !box_holds(window, target) ||
            board->jobs.obstacle[job] == OBSTACLE_BURIED ||
            reaches(reach, attempt->refuge, target) ||
            can_get_in_reach(reach, after->nav, attempt->refuge, target) ||
            will_be_reached(attempt, task, job))
            continue;
        if (after == attempt->map ||
            can_get_in_reach(reach, attempt->map->nav, attempt->from, target))
            return true;
    }
    return false;
}

/* If `after` is the map itself, any job that is out of reach may have been stranded. */
static bool strands_work(const struct attempt *attempt, const struct map *after, int32_t columns)
{
    const struct board *board = attempt->construction->board;
    const int32_t map = attempt->construction->bodies->map[attempt->builder];
    const thorp_box window = box_grown(&attempt->shadow, columns, MAX_HEIGHT, MAX_HEIGHT);
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        const thorp_box box = box_between(board->tasks.min[task], board->tasks.max[task]);
        if (box_meets(&box, &window) && board->tasks.map[task] == map &&
            !board_is_errand(board, task) && !board->tasks.standing[task] &&
            strands_task(attempt, after, task, &window))
            return true;
    }
    return false;
}

/* Where somebody goes who is in the way, or who has built themselves in. */
static bool find_way_out(const struct attempt *attempt, const struct map *after, size_t person,
                         struct cell *out)
{
    const struct construction *construction = attempt->construction;
    const struct cell cell = construction->bodies->cell[person];
    const bool builds = person == attempt->builder;
    *out = cell;
    if (nav_reaches(after->nav, cell, attempt->refuge))
        return true;
    const struct nearest_query query = {
        .near = cell,
        .columns =
            construction->rules.step_aside + (builds ? construction->rules.reach.columns : 0),
        .rise = construction->rules.reach.down,
        .fall = construction->rules.reach.down,
        .from = &attempt->refuge,
    };
    return (builds || box_holds(&attempt->shadow, cell)) && nav_nearest(after->nav, &query, out);
}

/* The first of those who are in the way and can step aside, or of those who cannot; or -1. */
static ptrdiff_t find_in_the_way(const struct attempt *attempt, bool can_step, struct cell *to)
{
    const struct bodies *bodies = attempt->construction->bodies;
    const thorp_box *shadow = &attempt->shadow;
    const int32_t side = MAX(shadow->end[0] - shadow->min[0], shadow->end[1] - shadow->min[1]);
    for (struct crowd_walk near =
             bodies_around(bodies, bodies->map[attempt->builder],
                           box_foot(&attempt->change->piece.box), side / 2 + 1);
         crowd_next(&near);) {
        const struct cell cell = bodies->cell[near.member];
        if (box_holds(shadow, cell) && !nav_reaches(attempt->map->nav, cell, attempt->refuge) &&
            find_way_out(attempt, attempt->map, near.member, to) == can_step)
            return (ptrdiff_t)near.member;
    }
    return -1;
}

static void step_aside(const struct attempt *attempt)
{
    struct bodies *bodies = attempt->construction->bodies;
    struct cell to;
    if (find_way_out(attempt, attempt->map, attempt->builder, &to) &&
        !cell_equal(to, bodies->cell[attempt->builder]))
        bodies_place(bodies, attempt->builder, to);
    for (ptrdiff_t person = 0; (person = find_in_the_way(attempt, true, &to)) >= 0;)
        bodies_place(bodies, (size_t)person, to);
}

/* A home that is built over stands for the nearest footing. */
static bool home_is_reached(const struct map *map, struct cell from, struct cell home)
{
    return map_nearest_footing(map, home, &home) && nav_reaches(map->nav, from, home);
}

static bool is_by_lost_home(const struct attempt *attempt)
{
    const struct homes *homes = attempt->construction->board->homes;
    const int32_t most = attempt->construction->rules.max_side;
    const thorp_box near = box_grown(&attempt->shadow, most / 2, MAX_HEIGHT, MAX_HEIGHT);
    for (size_t home = 0; home < homes->table->rows; home++) {
        if (homes->map[home] == attempt->construction->bodies->map[attempt->builder] &&
            box_holds(&near, homes->cell[home]) &&
            !home_is_reached(attempt->map, attempt->refuge, homes->cell[home]))
            return true;
    }
    return false;
}

/* Of the map itself, once it has changed. */
static bool is_plainly_safe(struct attempt *attempt)
{
    struct cell to;
    const bool holds = ring_holds(attempt, attempt->map);
    const int32_t reach = attempt->construction->rules.reach.columns;
    if (attempt->takes_footing && (!holds || strands_work(attempt, attempt->map, reach)))
        return false;
    return !is_by_lost_home(attempt) && find_in_the_way(attempt, false, &to) < 0;
}

static bool cuts_off_a_home(const struct attempt *attempt, const struct map *trial)
{
    const struct homes *homes = attempt->construction->board->homes;
    for (size_t home = 0; home < homes->table->rows; home++) {
        const struct cell cell = homes->cell[home];
        if (homes->map[home] == attempt->construction->bodies->map[attempt->builder] &&
            home_is_reached(attempt->map, attempt->from, cell) &&
            !home_is_reached(trial, attempt->refuge, cell))
            return true;
    }
    return false;
}

/* Beyond the refuge, as seen from the first who would be stranded. */
static void find_meeting(struct attempt *attempt, const struct map *trial)
{
    const struct bodies *bodies = attempt->construction->bodies;
    const struct cell inside = bodies->cell[attempt->stranded[0]], refuge = attempt->refuge;
    const int32_t far = WELL_CLEAR * bodies->maps->walker.width;
    const struct nearest_query query = {
        .near = {refuge.x + far * CLAMP(refuge.x - inside.x, -1, 1),
                 refuge.y + far * CLAMP(refuge.y - inside.y, -1, 1), refuge.z},
        .columns = far,
        .rise = far,
        .fall = far,
        .from = &refuge,
    };
    if (!nav_nearest(trial->nav, &query, &attempt->meeting))
        attempt->meeting = refuge;
}

static enum obstacle judge(struct attempt *attempt, const struct map *trial)
{
    const struct construction *construction = attempt->construction;
    const struct bodies *bodies = construction->bodies;
    (void)ring_holds(attempt, trial);
    if (!nav_standable(trial->nav, attempt->refuge) || cuts_off_a_home(attempt, trial))
        return OBSTACLE_WAY_HOME;
    if (strands_work(attempt, trial, construction->rules.max_side))
        return OBSTACLE_WAY_IN;
    for (size_t person = 0; person < bodies->life->people->rows; person++) {
        struct cell to;
        if (bodies->map[person] == bodies->map[attempt->builder] &&
            attempt->stranded_count < MAX_SENT_OUT && !find_way_out(attempt, trial, person, &to) &&
            trial_strands(construction->mining, trial, person))
            attempt->stranded[attempt->stranded_count++] = person;
    }
    if (attempt->stranded_count == 0)
        return OBSTACLE_NONE;
    find_meeting(attempt, trial);
    return OBSTACLE_WAY_HOME;
}

static thorp_status rehearse(struct attempt *attempt, enum obstacle *out, thorp_error *error)
{
    struct map trial = {0};
    thorp_box changed = attempt->change->piece.box;
    thorp_status status = map_borrow(attempt->map, &trial, error);
    if (status == THORP_OK)
        status =
            change_write(attempt->construction, trial.world, attempt->change, &changed, out, error);
    if (status == THORP_OK && *out == OBSTACLE_NONE)
        status = nav_update(trial.nav, &changed, error);
    if (status == THORP_OK && *out == OBSTACLE_NONE)
        *out = judge(attempt, &trial);
    map_release(&trial);
    return status;
}

static bool has_errand(const struct board *board, size_t person)
{
    for (int32_t i = board->first_duty[person]; i < board->first_duty[person + 1]; i++) {
        if (board_is_errand(board, (size_t)board->duties[i].task))
            return true;
    }
    return false;
}

/* Those who would have been shut in are asked to come out. */
static thorp_status send_out(struct attempt *attempt, struct context *context, thorp_error *error)
{
    const struct bodies *bodies = attempt->construction->bodies;
    struct board *board = attempt->construction->board;
    struct posting errand = {.kind = board->kinds.go_to,
                             .map = bodies->map[attempt->builder],
                             .place = attempt->meeting,
                             .people = attempt->stranded,
                             .forced = true,
                             .automatic = true};
    for (size_t i = 0; i < attempt->stranded_count; i++) {
        const size_t person = attempt->stranded[i];
        if (!has_errand(board, person) &&
            nav_reaches(attempt->map->nav, bodies->cell[person], errand.place))
            attempt->stranded[errand.people_count++] = person;
    }
    int32_t id = 0;
    return board_check_room(board, 1, 0, NULL) == THORP_OK
               ? board_post(board, context, &errand, &id, error)
               : THORP_OK;
}

/* `kept` is false if it has been taken back, and then either `refused` or in doubt. */
static thorp_status try_at_once(struct attempt *attempt, thorp_box *changed, bool *kept,
                                enum obstacle *refused, thorp_error *error)
{
    const struct map *map = attempt->map;
    struct change *change = attempt->change;
    TRY(change_write(attempt->construction, map->world, change, changed, refused, error));
    if (*refused == OBSTACLE_NONE)
        TRY(nav_update(map->nav, changed, error));
    *kept = *refused == OBSTACLE_NONE && (!change->moves_walls || is_plainly_safe(attempt));
    if (*kept)
        return THORP_OK;
    TRY(change_undo(map->world, change, changed, error));
    return nav_update(map->nav, changed, error);
}

thorp_status change_make(struct construction *construction, struct context *context, size_t builder,
                         struct change *change, struct outcome *outcome, thorp_error *error)
{
    enum obstacle *refused = &outcome->refused;
    const int32_t map = construction->bodies->map[builder];
    struct attempt attempt = {
        .construction = construction,
        .map = site_map(construction, map),
        .builder = builder,
        .change = change,
        .from = construction->bodies->cell[builder],
        .shadow = shadow_of(construction, &change->piece.box),
    };
    struct event edited = {.kind = &MAP_EDITED, .map = map, .box = change->piece.box};
    bool kept = false;
    if (change->moves_walls)
        find_ring(&attempt);
    if (!change->near_rock || !change->moves_walls)
        TRY(try_at_once(&attempt, &edited.box, &kept, refused, error));
    if (!kept && *refused == OBSTACLE_NONE)
        TRY(rehearse(&attempt, refused, error));
    outcome->passing = attempt.stranded_count > 0;
    if (*refused != OBSTACLE_NONE)
        return send_out(&attempt, context, error);
    if (!kept) {
        TRY(change_write(construction, attempt.map->world, change, &edited.box, refused, error));
        TRY(nav_update(attempt.map->nav, &edited.box, error));
    }
    if (change->moves_walls)
        step_aside(&attempt);
    return events_emit(&context->events, &edited, error);
}
