/* What the files of the bodies system share. */
#ifndef THORP_LIFE_BODIES_PARTS_H
#define THORP_LIFE_BODIES_PARTS_H

#include "life/bodies.h"

#include <math.h>

enum {
    MAX_HELD_CELLS = 128 /* that one search minds */
};

/* Voxels a tick at a ground speed of 1, in the weather and on what lies where they are. */
static inline float pace_of(const struct bodies *bodies, size_t row)
{
    return bodies->rules.pace * life_stat(bodies->life, row, STAT_MOVE_SPEED) *
           overlays_pace(bodies->overlays, bodies->map[row], bodies->cell[row]);
}

/* What one thread needs to plan routes. */
struct planner {
    struct nav_search *search;
    bool failed;
};

/* places.c: brings the crowds up to date with a person. */
void bodies_file(struct bodies *bodies, size_t row);

/* routes.c */
step_function bodies_plan_routes;
void bodies_release_planners(struct bodies *bodies);

/* walking.c */
step_function bodies_move;

/* falling.c */
void bodies_fall(const struct bodies *bodies, size_t row);
void bodies_settle(const struct bodies *bodies, size_t row);
void bodies_touch_down(const struct bodies *bodies, size_t row);
void bodies_mind_edit(struct bodies *bodies, const struct event *edit);

/* jumping.c. The first is one tick of a jump, and gives the distance along the ground. The second
 * turns it into a fall. */
double bodies_fly(const struct bodies *bodies, size_t row);
void bodies_end_jump(const struct bodies *bodies, size_t row);
bool bodies_jump_has_room(const struct bodies *bodies, size_t row);
bool bodies_jump_is_sound(const struct bodies *bodies, size_t row, int64_t now);

/* struggling.c. The third is one tick of it. */
bool bodies_are_engulfed(const struct bodies *bodies, size_t row);
void bodies_start_struggle(const struct bodies *bodies, size_t row);
void bodies_struggle(const struct bodies *bodies, size_t row);
bool bodies_struggle_is_sound(const struct bodies *bodies, size_t row);

/* detail.c */
void bodies_set_details(struct bodies *bodies);
extern const struct request SET_FOCUS_ACTION;

/* requests.c */
extern const struct request PLACE_ACTION, BODIES_QUERY, ROUTE_QUERY, ROUTES_QUERY, CELL_QUERY;
extern const char *const DETAIL_NAMES[DETAILS];

#endif
