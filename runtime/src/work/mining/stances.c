/* Where to stand to dig. */
#include "work/mining/cuts.h"

enum {
    MAX_RIVALS = 32,
    CROWDING = 64 /* what a held cell adds to a stance's score, against a square of columns */
};

bool dig_in_reach(const struct mining *mining, struct cell feet, struct cell target)
{
    const struct mining_rules *rules = &mining->rules;
    return cell_columns_apart(feet, target) <= rules->reach &&
           target.z >= feet.z - rules->reach_down && target.z < feet.z + rules->reach_up;
}

size_t list_stances(const struct mining *mining, const struct nav *nav, struct cell target,
                    struct cell out[MAX_STANCES])
{
    const struct mining_rules *rules = &mining->rules;
    size_t count = 0;
    for (int32_t x = target.x - rules->reach; x <= target.x + rules->reach; x++) {
        for (int32_t y = target.y - rules->reach; y <= target.y + rules->reach; y++) {
            int32_t heights[STANCES_IN_COLUMN];
            const size_t found =
                nav_column(nav, x, y, MAX(target.z + 1 - rules->reach_up, 0),
                           target.z + 1 + rules->reach_down, heights, COUNT_OF(heights));
            for (size_t i = 0; i < found; i++)
                out[count++] = (struct cell){x, y, heights[i]};
        }
    }
    return count;
}

/* The row of the task that has a target in a person's map. */
static size_t task_at(const struct mining *mining, size_t person, struct cell target)
{
    const struct board *board = mining->board;
    const ptrdiff_t job = board_job_at(board, mining->bodies->map[person], target);
    return (size_t)board_task_row(board, board->jobs.task[job]);
}

static int32_t aim_along(int32_t from, int32_t target, int32_t min, int32_t max, int32_t reach)
{
    const int32_t beyond = target + CLAMP(target - from, -reach, reach);
    return max - min < 2 * reach ? (min + max) / 2 : CLAMP(beyond, min + reach, max - reach);
}

/* The target is the nearest that is left, so the others lie beyond it. The best place is among
 * them, with all of one's reach inside the task. */
static struct cell best_place(const struct mining *mining, size_t task, struct cell from,
                              struct cell target)
{
    const struct board *board = mining->board;
    const struct cell min = board->tasks.min[task];
    const struct cell max = board->tasks.max[task];
    return (struct cell){aim_along(from.x, target.x, min.x, max.x, mining->rules.reach),
                         aim_along(from.y, target.y, min.y, max.y, mining->rules.reach), target.z};
}

static int32_t crowding(const thorp_walker *walker, struct held_cells held, struct cell stance)
{
    int32_t overlap = 0;
    for (size_t i = 0; i < held.count; i++) {
        const struct cell other = held.cells[i].cell;
        if (abs(other.z - stance.z) < walker->height)
            overlap += MAX(walker->width - cell_columns_apart(other, stance), 0);
    }
    return overlap * CROWDING;
}

/* The lowest score wins; among equals, the first that is listed. */
static enum obstacle choose_stance(const struct mining *mining, const struct cut *cut,
                                   size_t person, struct cell from, struct cell target,
                                   struct cell *stand)
{
    const struct bodies *bodies = mining->bodies;
    const thorp_walker *walker = &bodies->maps->walker;
    struct cell stances[MAX_STANCES];
    struct held_cell rivals[MAX_RIVALS];
    const size_t count = list_stances(mining, cut->map->nav, target, stances);
    const struct held_cells held = {
        rivals, bodies_held_near(bodies, person, target, mining->rules.reach + walker->width - 1,
                                 rivals, COUNT_OF(rivals))};
    const struct cell aim = best_place(mining, task_at(mining, person, target), from, target);
    enum obstacle obstacle = count == 0 ? OBSTACLE_NO_FOOTING : OBSTACLE_NO_ROUTE;
    int32_t best = INT32_MAX;
    for (const struct cell *stance = stances; stance < stances + count; stance++) {
        int32_t score = cell_flat_square(*stance, aim) + abs(stance->z - aim.z);
        score += score < best ? crowding(walker, held, *stance) : 0;
        if (score >= best || !nav_reaches(cut->map->nav, from, *stance))
            continue;
        obstacle = OBSTACLE_WAY_HOME;
        if (nav_reaches(cut->map->nav, *stance, from) &&
            !cut_strands(cut, mining, person, *stance)) {
            best = score;
            *stand = *stance;
        }
    }
    return best < INT32_MAX ? OBSTACLE_NONE : obstacle;
}

enum obstacle dig_approach(const struct mining *mining, size_t person, struct cell from,
                           struct cell target, struct cell *stand)
{
    const struct map *map = map_of(mining, mining->bodies->map[person]);
    *stand = from;
    if (!is_exposed(map->world, target))
        return OBSTACLE_BURIED;
    const struct cell lid = {target.x, target.y, MIN(target.z + 1, map->world->voxels.size[2] - 1)};
    const enum obstacle above =
        is_solid_at(map->world, lid)
            ? way_above(workload_of(mining->board, task_at(mining, person, target)), target)
            : OBSTACLE_NONE;
    if (above != OBSTACLE_NONE)
        return above;
    struct cut cut;
    cut_find(&cut, mining, map, target);
    if (!dig_in_reach(mining, from, target) || cut_strands(&cut, mining, person, from)) {
        const enum obstacle obstacle = choose_stance(mining, &cut, person, from, target, stand);
        if (obstacle != OBSTACLE_NONE)
            return obstacle;
    }
    return cut_objection(&cut, mining, person, from);
}
