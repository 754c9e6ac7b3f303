/* Changing the voxels without burying anybody, or cutting off people or work.
 *
 * Any way that a change closes leads through the ring of footings around it. So the change is made
 * at once, and stays if those are still joined. If not, it is taken back and tried on a copy of the
 * map, where before and after can be compared. */
#include "base/error.h"
#include "work/trades/construction/attempt.h"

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
    if (attempt->takes_footing && (!holds || attempt_strands_work(attempt, attempt->map, reach)))
        return false;
    return !is_by_lost_home(attempt) && attempt_in_the_way(attempt, false, &to) < 0;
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

static enum obstacle judge(struct attempt *attempt, const struct map *trial)
{
    const struct construction *construction = attempt->construction;
    const struct bodies *bodies = construction->bodies;
    (void)ring_holds(attempt, trial);
    if (!nav_standable(trial->nav, attempt->refuge) || cuts_off_a_home(attempt, trial))
        return OBSTACLE_WAY_HOME;
    if (attempt_strands_work(attempt, trial, construction->rules.max_side))
        return OBSTACLE_WAY_IN;
    for (size_t person = 0; person < bodies->life->people->rows; person++) {
        struct cell to;
        if (bodies->map[person] == bodies->map[attempt->builder] &&
            attempt->stranded_count < MAX_SENT_OUT &&
            !attempt_way_out(attempt, trial, person, &to) &&
            trial_strands(construction->mining, trial, person))
            attempt->stranded[attempt->stranded_count++] = person;
    }
    if (attempt->stranded_count == 0)
        return OBSTACLE_NONE;
    attempt_find_meeting(attempt, trial);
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

/* `kept` is false if it has been taken back, and then either `refused` or in doubt. */
static thorp_status try_at_once(struct attempt *attempt, const struct rock_notes *rocks,
                                thorp_box *changed, bool *kept, enum obstacle *refused,
                                thorp_error *error)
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
    TRY(rocks_put_back(map->world, rocks, error));
    return nav_update(map->nav, changed, error);
}

thorp_status change_make(struct construction *construction, struct context *context, size_t builder,
                         struct change *change, struct outcome *outcome, thorp_error *error)
{
    enum obstacle *refused = &outcome->refused;
    const int32_t map = construction->bodies->map[builder];
    struct rock_notes rocks;
    thorp_box affected;
    const bool reversible =
        rocks_note(site_map(construction, map)->world, change, &rocks, &affected);
    struct attempt attempt = {
        .construction = construction,
        .map = site_map(construction, map),
        .builder = builder,
        .change = change,
        .from = construction->bodies->cell[builder],
        .shadow = shadow_of(construction, &affected),
    };
    struct event edited = {.kind = &MAP_EDITED, .map = map, .box = change->piece.box};
    bool kept = false;
    if (change->moves_walls || !reversible)
        find_ring(&attempt);
    if (reversible)
        TRY(try_at_once(&attempt, &rocks, &edited.box, &kept, refused, error));
    if (!kept && *refused == OBSTACLE_NONE)
        TRY(rehearse(&attempt, refused, error));
    outcome->passing = attempt.stranded_count > 0;
    if (*refused != OBSTACLE_NONE)
        return attempt_send_out(&attempt, context, error);
    if (!kept) {
        TRY(change_write(construction, attempt.map->world, change, &edited.box, refused, error));
        TRY(nav_update(attempt.map->nav, &edited.box, error));
    }
    if (change->moves_walls)
        attempt_step_aside(&attempt);
    return events_emit(&context->events, &edited, error);
}
