/* Whether a dig would cut anybody off. */
#include "work/trades/mining/cuts.h"

enum {
    SCRAMBLE_COLUMNS = 4 /* how far somebody who has lost their footing may be from the next */
};

/* A home that has been dug away no longer says which side is the right one. */
bool is_cut_off(const struct mining *mining, struct plight plight)
{
    if (!plight.had_home)
        return !plight.on_the_land;
    return !plight.has_home || (!plight.on_the_land && plight.room < mining->rules.open_land);
}

struct cell home_of(const struct mining *mining, size_t person)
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

/* Without a branch, as it is asked of every task. */
static bool task_meets_columns(const struct board *board, size_t task, const thorp_box *box)
{
    const struct cell *min = &board->tasks.min[task], *max = &board->tasks.max[task];
    return (min->x < box->end[0]) & (max->x >= box->min[0]) & (min->y < box->end[1]) &
           (max->y >= box->min[1]);
}

static bool strands_any_work(const struct cut *cut, const struct mining *mining, int32_t map)
{
    const struct board *board = mining->board;
    const thorp_box near = box_grown(&cut->minor, mining->rules.reach.columns, 0, 0);
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (task_meets_columns(board, task, &near) && board->tasks.map[task] == map &&
            board_effect(board, task) == JOB_DIG &&
            cut_strands_work(cut, mining, workload_of(board, task)))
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
