/* Where to stand to dig. */
#include "work/trades/mining/cuts.h"

/* What counts against a stance, beside the square of its distance from the best place. */
enum {
    CROWDING = 64, /* for each column by which somebody else overlaps it */
    DETOUR = 1024, /* it is on another level than the work, such as the rim of a pit */
    DOOMED_FLOOR = 4096,
    MAX_RIVALS = 32
};

struct approach {
    const struct mining *mining;
    size_t person, task; /* rows */
    struct cell from, target;
    bool wary; /* the job has been refused once its work was done, perhaps for where they stood */
    struct cut cut;
};

bool dig_in_reach(const void *self, struct cell feet, struct cell target)
{
    const struct mining *mining = self;
    return reaches(mining->rules.stretched, feet, target);
}

size_t list_stances(struct reach reach, const struct nav *nav, struct cell target,
                    struct cell out[MAX_STANCES])
{
    size_t count = 0;
    for (int32_t x = target.x - reach.columns; x <= target.x + reach.columns; x++) {
        for (int32_t y = target.y - reach.columns; y <= target.y + reach.columns; y++) {
            int32_t heights[STANCES_IN_COLUMN];
            const size_t found = nav_column(nav, x, y, MAX(target.z + 1 - reach.up, 0),
                                            target.z + 1 + reach.down, heights, COUNT_OF(heights));
            for (size_t i = 0; i < found; i++)
                out[count++] = (struct cell){x, y, heights[i]};
        }
    }
    return count;
}

static int32_t aim_along(int32_t from, int32_t target, int32_t min, int32_t max, int32_t reach)
{
    const int32_t beyond = target + CLAMP(target - from, -reach, reach);
    return max - min < 2 * reach ? (min + max) / 2 : CLAMP(beyond, min + reach, max - reach);
}

/* The target is the nearest that is left, so the others lie beyond it. The best place is among
 * them, with all of one's reach inside the task. */
static struct cell best_place(const struct approach *approach)
{
    const struct tasks *tasks = &approach->mining->board->tasks;
    const struct cell min = tasks->min[approach->task], max = tasks->max[approach->task];
    const struct cell from = approach->from, target = approach->target;
    const int32_t reach = approach->mining->rules.reach.columns;
    return (struct cell){aim_along(from.x, target.x, min.x, max.x, reach),
                         aim_along(from.y, target.y, min.y, max.y, reach), target.z};
}

static int32_t drawbacks(const struct approach *approach, struct held_cells held,
                         struct cell stance)
{
    const struct board *board = approach->mining->board;
    const thorp_walker *walker = &approach->mining->bodies->maps->walker;
    int32_t overlap = 0;
    for (size_t i = 0; i < held.count; i++) {
        const struct cell other = held.cells[i].cell;
        if (abs(other.z - stance.z) < walker->height)
            overlap += MAX(walker->width - cell_columns_apart(other, stance), 0);
    }
    const struct cell floor = {stance.x, stance.y, stance.z - 1};
    const bool doomed =
        approach->wary && board_job_at(board, board->tasks.map[approach->task], floor) >= 0;
    const bool detour = abs(stance.z - approach->target.z) > walker->step_up;
    return overlap * CROWDING + detour * DETOUR + doomed * DOOMED_FLOOR;
}

static bool is_safe(const struct approach *approach, struct cell stance)
{
    return nav_reaches(approach->cut.map->nav, stance, approach->from) &&
           !cut_strands(&approach->cut, approach->mining, approach->person, stance);
}

/* The lowest score wins; among equals, the first that is listed. */
static enum obstacle choose_stance(const struct approach *approach, struct reach reach,
                                   struct cell *stand)
{
    const struct bodies *bodies = approach->mining->bodies;
    const struct nav *nav = approach->cut.map->nav;
    struct cell stances[MAX_STANCES];
    struct held_cell rivals[MAX_RIVALS];
    const size_t count = list_stances(reach, nav, approach->target, stances);
    const struct held_cells held = {rivals,
                                    bodies_held_near(bodies, approach->person, approach->target,
                                                     reach.columns + bodies->maps->walker.width - 1,
                                                     rivals, MAX_RIVALS)};
    const struct cell aim = best_place(approach);
    enum obstacle obstacle = count == 0 ? OBSTACLE_NO_FOOTING : OBSTACLE_NO_ROUTE;
    int32_t best = INT32_MAX;
    for (const struct cell *stance = stances; stance < stances + count; stance++) {
        int32_t score = cell_flat_square(*stance, aim) + abs(stance->z - aim.z);
        score += score < best ? drawbacks(approach, held, *stance) : 0;
        if (score >= best || !nav_reaches(nav, approach->from, *stance))
            continue;
        obstacle = OBSTACLE_WAY_HOME;
        if (is_safe(approach, *stance)) {
            best = score;
            *stand = *stance;
        }
    }
    return best < INT32_MAX ? OBSTACLE_NONE : obstacle;
}

/* People stretch only to finish off: for a job that was found wanting, in a task that has begun. */
static enum obstacle find_stance(const struct approach *approach, size_t job, struct cell *stand)
{
    const struct mining *mining = approach->mining;
    const struct board *board = mining->board;
    if (approach->wary)
        return choose_stance(approach, mining->rules.stretched, stand);
    if (reaches(mining->rules.reach, approach->from, approach->target) &&
        !cut_strands(&approach->cut, mining, approach->person, approach->from))
        return OBSTACLE_NONE;
    const enum obstacle obstacle = choose_stance(approach, mining->rules.reach, stand);
    const bool stretches = obstacle != OBSTACLE_NONE && board->jobs.obstacle[job] == obstacle &&
                           board->tasks.left[approach->task] < board->tasks.total[approach->task];
    return stretches ? choose_stance(approach, mining->rules.stretched, stand) : obstacle;
}

static enum obstacle what_covers(const struct approach *approach, const thorp_world *world)
{
    const struct cell target = approach->target;
    if (target.z + 1 >= voxels_surface(&world->voxels, target.x, target.y))
        return OBSTACLE_NONE;
    if (!is_exposed(world, target))
        return OBSTACLE_BURIED;
    return way_above(workload_of(approach->mining->board, approach->task), target);
}

enum obstacle dig_approach(const void *self, size_t person, struct cell from, size_t job,
                           struct cell *stand)
{
    const struct mining *mining = self;
    const struct board *board = mining->board;
    const struct map *map = map_of(mining, mining->bodies->map[person]);
    struct approach approach; /* its cut is too large to clear */
    approach.mining = mining;
    approach.person = person;
    approach.task = (size_t)board_task_row(board, board->jobs.task[job]);
    approach.from = *stand = from;
    approach.target = board->jobs.target[job];
    approach.wary = board->jobs.failures[job] > 0;
    enum obstacle obstacle = what_covers(&approach, map->world);
    if (obstacle != OBSTACLE_NONE)
        return obstacle;
    cut_find(&approach.cut, mining, map, approach.target, true);
    obstacle = find_stance(&approach, job, stand);
    return obstacle != OBSTACLE_NONE ? obstacle
                                     : cut_objection(&approach.cut, mining, person, from);
}
