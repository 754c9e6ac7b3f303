/* Whether a dig would cut anybody off. */
#include "base/error.h"
#include "work/mining/cuts.h"

enum {
    SCRAMBLE_COLUMNS = 4 /* how far somebody who has lost their footing may be from the next */
};

/* Where a dig would leave a person. */
struct plight {
    bool had_home;    /* it was where it was founded, and they could walk there */
    bool has_home;    /* they still could */
    bool on_the_land; /* they are in the greater part of the ground that they could walk on */
    size_t room;
};

/* A home that has been dug away no longer says which side is the right one. */
static bool is_cut_off(const struct mining *mining, struct plight plight)
{
    if (!plight.had_home)
        return !plight.on_the_land;
    return !plight.has_home || (!plight.on_the_land && plight.room < mining->rules.open_land);
}

/* A cell that nobody can stand in if their home is on another map. */
static struct cell home_of(const struct mining *mining, size_t person)
{
    const size_t home = homes_of_person(mining->homes, person);
    const bool here = mining->homes->map[home] == mining->bodies->map[person];
    return here ? mining->homes->cell[home] : (struct cell){0};
}

static bool piece_strands(const struct cut *cut, const struct mining *mining, size_t person,
                          int piece)
{
    const int home = cut_piece(cut, home_of(mining, person));
    return is_cut_off(mining, (struct plight){.had_home = home != NO_PIECE,
                                              .has_home = home == piece,
                                              .on_the_land = piece == cut->largest,
                                              .room = cut->sizes[piece]});
}

/* The first neighbour that a person can safely step to, or -1. */
static ptrdiff_t way_out(const struct cut *cut, const struct mining *mining, size_t person)
{
    for (size_t i = 0; i < cut->neighbour_count; i++) {
        if (cut->extent != CUT_APART || !piece_strands(cut, mining, person, cut->piece_of[i]))
            return (ptrdiff_t)i;
    }
    return -1;
}

bool cut_strands(const struct cut *cut, const struct mining *mining, size_t person,
                 struct cell cell)
{
    if (cut->extent != CUT_APART)
        return false;
    if (cell_equal(cell, cut->lost))
        return way_out(cut, mining, person) < 0;
    const int piece = cut_piece(cut, cell);
    return piece != NO_PIECE && piece_strands(cut, mining, person, piece);
}

/* How far from the lost footing somebody who is cut off may be. */
static int32_t columns_at_risk(const struct cut *cut, const struct mining *mining, int32_t map)
{
    const struct homes *homes = mining->homes;
    for (size_t home = 0; home < homes->table->rows; home++) {
        if (homes->map[home] == map && box_holds(&cut->minor, homes->cell[home]))
            return THORP_MAX_WORLD_SIDE;
    }
    const thorp_box *minor = &cut->minor;
    return MAX(minor->end[0] - minor->min[0], minor->end[1] - minor->min[1]) + SCRAMBLE_COLUMNS;
}

static bool strands_others(const struct cut *cut, const struct mining *mining, size_t digger)
{
    const struct bodies *bodies = mining->bodies;
    const int32_t map = bodies->map[digger];
    struct crowd_walk near =
        bodies_around(bodies, map, cut->lost, columns_at_risk(cut, mining, map));
    while (crowd_next(&near)) {
        struct cell footing;
        if (near.member != digger && bodies_footing(bodies, near.member, &footing) &&
            cut_strands(cut, mining, near.member, footing))
            return true;
    }
    return false;
}

static bool strands_any_work(const struct cut *cut, const struct mining *mining, int32_t map)
{
    const struct board *board = mining->board;
    const thorp_box near = box_grown(&cut->minor, mining->rules.reach, MAX_HEIGHT, MAX_HEIGHT);
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        const thorp_box box = box_of_task(board, task);
        if (board_is_errand(board, task) || board->tasks.map[task] != map ||
            !box_meets(&box, &near))
            continue;
        const int32_t first = board->tasks.first_job[task];
        const struct workload work = {board->jobs.target + first, board->jobs.state + first,
                                      (size_t)board->tasks.total[task]};
        if (cut_strands_work(cut, mining, work))
            return true;
    }
    return false;
}

enum obstacle cut_objection(const struct cut *cut, const struct mining *mining, size_t digger,
                            struct cell from)
{
    if (cut->extent == CUT_APART && strands_others(cut, mining, digger))
        return OBSTACLE_WAY_HOME;
    if (cut_may_strand_work(cut, from) &&
        strands_any_work(cut, mining, mining->bodies->map[digger]))
        return OBSTACLE_WAY_IN;
    return OBSTACLE_NONE;
}

/* The row of somebody whose footing this is, or -1. */
static ptrdiff_t person_on(const struct bodies *bodies, int32_t map, struct cell cell)
{
    for (struct crowd_walk near = bodies_around(bodies, map, cell, SCRAMBLE_COLUMNS);
         crowd_next(&near);) {
        struct cell footing;
        if (bodies_footing(bodies, near.member, &footing) && cell_equal(footing, cell))
            return (ptrdiff_t)near.member;
    }
    return -1;
}

void cut_step_aside(const struct cut *cut, const struct mining *mining, int32_t map)
{
    while (cut->extent != CUT_NOTHING) {
        const ptrdiff_t person = person_on(mining->bodies, map, cut->lost);
        const ptrdiff_t way = person < 0 ? -1 : way_out(cut, mining, (size_t)person);
        if (way < 0)
            return;
        bodies_place(mining->bodies, (size_t)person, cut->neighbours[way]);
    }
}

static bool trial_strands(const struct mining *mining, const struct map *trial, size_t person)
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

thorp_status trial_objection(const struct mining *mining, int32_t map, struct cell target,
                             enum obstacle *out, thorp_error *error)
{
    const struct bodies *bodies = mining->bodies;
    struct map trial = {0};
    thorp_status status = map_copy(map_of(mining, map), &trial, error);
    if (status == THORP_OK)
        status = edit_dig(mining, &(struct edit){.map = &trial, .task = -1}, target, error);
    bool strands = false;
    for (size_t person = 0; status == THORP_OK && person < bodies->life->people->rows; person++)
        strands = strands || (bodies->map[person] == map && trial_strands(mining, &trial, person));
    map_release(&trial);
    *out = strands ? OBSTACLE_WAY_HOME : OBSTACLE_NONE;
    return status;
}
