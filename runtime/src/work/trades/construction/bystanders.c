/* Getting people out of the way of a change. */
#include "work/trades/construction/attempt.h"

enum {
    WELL_CLEAR = 3 /* widths of a body, so that a crowd there does not reach back inside */
};

bool attempt_way_out(const struct attempt *attempt, const struct map *after, size_t person,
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

ptrdiff_t attempt_in_the_way(const struct attempt *attempt, bool can_step, struct cell *to)
{
    const struct bodies *bodies = attempt->construction->bodies;
    const thorp_box *shadow = &attempt->shadow;
    const int32_t side = MAX(shadow->end[0] - shadow->min[0], shadow->end[1] - shadow->min[1]);
    for (struct crowd_walk near =
             bodies_around(bodies, bodies->map[attempt->builder], box_foot(shadow), side / 2 + 1);
         crowd_next(&near);) {
        const struct cell cell = bodies->cell[near.member];
        if (!box_holds(shadow, cell) || nav_reaches(attempt->map->nav, cell, attempt->refuge))
            continue;
        const bool has_way = attempt_way_out(attempt, attempt->map, near.member, to);
        /* At the foot of a drop from the refuge they are stuck, but in nobody's way. */
        if (can_step ? has_way && !cell_equal(*to, cell) : !has_way)
            return (ptrdiff_t)near.member;
    }
    return -1;
}

void attempt_step_aside(const struct attempt *attempt)
{
    struct bodies *bodies = attempt->construction->bodies;
    struct cell to;
    if (attempt_way_out(attempt, attempt->map, attempt->builder, &to) &&
        !cell_equal(to, bodies->cell[attempt->builder]))
        bodies_place(bodies, attempt->builder, to);
    for (ptrdiff_t person = 0; (person = attempt_in_the_way(attempt, true, &to)) >= 0;)
        bodies_place(bodies, (size_t)person, to);
}

void attempt_find_meeting(struct attempt *attempt, const struct map *trial)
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

static bool has_errand(const struct board *board, size_t person)
{
    for (int32_t i = board->first_duty[person]; i < board->first_duty[person + 1]; i++) {
        if (board_is_errand(board, (size_t)board->duties[i].task))
            return true;
    }
    return false;
}

thorp_status attempt_send_out(struct attempt *attempt, struct context *context, thorp_error *error)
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
