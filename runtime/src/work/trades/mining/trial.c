/* Trying a dig on a copy of the map, when it may take more than one footing away. */
#include "base/error.h"
#include "work/trades/mining/cuts.h"

enum {
    PEOPLE_AHEAD = 4 /* whose ground is fetched while one is judged */
};

bool trial_strands(const struct mining *mining, const struct map *trial, size_t person)
{
    const struct nav *nav = bodies_nav(mining->bodies, person);
    const struct cell home = home_of(mining, person);
    struct cell before, after;
    if (!bodies_footing(mining->bodies, person, &before))
        return false;
    if (!footing_after_fall(trial, mining->bodies->cell[person], &after))
        return true;
    const size_t room = nav_region_size(trial->nav, after);
    const struct plight plight = {
        .had_home = nav_reaches(nav, before, home) && nav_standable(trial->nav, home),
        .has_home = nav_reaches(trial->nav, after, home),
        .on_the_land = 2 * room >= nav_region_size(nav, before),
        .room = room,
    };
    return is_cut_off(mining, plight);
}

bool can_get_in_reach(struct reach reach, const struct nav *nav, struct cell from,
                      struct cell target)
{
    struct cell stance;
    const struct nearest_query query = {.near = target,
                                        .columns = reach.columns,
                                        .rise = reach.down,
                                        .fall = reach.up - 1,
                                        .from = &from};
    return nav_nearest(nav, &query, &stance);
}

static bool can_get_at(const struct mining *mining, const struct map *map, size_t person,
                       struct cell target)
{
    struct cell from;
    return footing_after_fall(map, mining->bodies->cell[person], &from) &&
           can_get_in_reach(mining->rules.stretched, map->nav, from, target);
}

/* Whether the digger would lose their way to a job of their task. The buried ones are got at
 * through the others. */
static bool trial_strands_work(const struct mining *mining, const struct map *trial, size_t digger)
{
    const struct board *board = mining->board;
    const struct map *map = map_of(mining, mining->bodies->map[digger]);
    const struct workload work =
        workload_of(board, (size_t)board_task_row(board, board->claims.task[digger]));
    for (size_t i = 0; i < work.count; i++) {
        const struct cell target = work.targets[i];
        if (work.states[i] != JOB_CLOSED && work.obstacles[i] != OBSTACLE_BURIED &&
            dig_finds_work(trial->world, target) && !can_get_at(mining, trial, digger, target) &&
            can_get_at(mining, map, digger, target))
            return true;
    }
    return false;
}

static enum obstacle judge(const struct mining *mining, const struct edit *edit, size_t digger)
{
    const struct bodies *bodies = mining->bodies;
    const size_t people = bodies->life->people->rows;
    for (size_t person = 0; person < people; person++) {
        nav_expect_question(edit->map->nav, bodies->cell[MIN(person + PEOPLE_AHEAD, people - 1)]);
        if (bodies->map[person] == bodies->map[digger] && trial_strands(mining, edit->map, person))
            return OBSTACLE_WAY_HOME;
    }
    return edit->fell && trial_strands_work(mining, edit->map, digger) ? OBSTACLE_WAY_IN
                                                                       : OBSTACLE_NONE;
}

thorp_status trial_objection(const struct mining *mining, size_t digger, struct cell target,
                             enum obstacle *out, thorp_error *error)
{
    struct map trial = {0};
    struct edit edit = {.map = &trial, .task = -1};
    thorp_status status = map_borrow(map_of(mining, mining->bodies->map[digger]), &trial, error);
    if (status == THORP_OK)
        status = edit_dig(mining, &edit, target, error);
    if (status == THORP_OK)
        *out = judge(mining, &edit, digger);
    map_release(&trial);
    return status;
}
