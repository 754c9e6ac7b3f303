/* A jump: an arc through cells that have room for the body, until something is underfoot. */
#include "life/bodies/parts.h"

#include <math.h>

static const float FASTEST = 1e5F; /* voxels a tick; the rules' limits allow less */

/* Feet that are above the floor of their cell put the head into one more. */
static bool has_room(const struct bodies *bodies, size_t row, struct cell cell, float lift)
{
    const struct nav *nav = bodies_nav(bodies, row);
    return nav_has_room(nav, cell) &&
           (lift == 0 || nav_has_room(nav, (struct cell){cell.x, cell.y, cell.z + 1}));
}

void bodies_jump(struct bodies *bodies, const struct context *context, size_t row)
{
    const struct jumps *jumps = &bodies->jumps;
    const float pace = pace_of(bodies, row) * nav_speed(bodies_nav(bodies, row), bodies->cell[row]);
    if (bodies_are_airborne(bodies, row) || pace == 0)
        return;
    jumps->steered[row] = bodies->motion[row] == MOTION_STEERED;
    jumps->pace[row] = pace;
    jumps->climb[row] = bodies->rules.jump_speed;
    jumps->drift[row] = flat_scaled(bodies->heading[row], jumps->steered[row] ? pace : 0);
    bodies->motion[row] = MOTION_JUMPING;
    bodies->moved_until[row] = bodies->due[row] = *context->tick;
    bodies_file(bodies, row);
}

void bodies_end_jump(const struct bodies *bodies, size_t row)
{
    const struct jumps *jumps = &bodies->jumps;
    jumps->lift[row] = jumps->climb[row] = jumps->pace[row] = 0;
    jumps->drift[row] = (struct flat){0, 0};
    bodies->motion[row] = MOTION_FALLING;
}

bool bodies_jump_has_room(const struct bodies *bodies, size_t row)
{
    return has_room(bodies, row, bodies->cell[row], bodies->jumps.lift[row]);
}

/* Along one axis, whose parts of the cell and the offset are given. Gives how far they went. */
static float drift_along(const struct bodies *bodies, size_t row, int32_t *column, float *offset,
                         float move)
{
    const float to = *offset + move;
    const int32_t step = (to > 0.5F) - (to < -0.5F);
    *column += step;
    if (step != 0 && !bodies_jump_has_room(bodies, row)) {
        *column -= step;
        return 0;
    }
    *offset = to - (float)step;
    return move;
}

/* A wall stops the body but not its push, which carries it over the wall's top if it gets so high.
 */
static double drift(const struct bodies *bodies, size_t row)
{
    const struct jumps *jumps = &bodies->jumps;
    const struct flat wanted =
        flat_scaled(bodies->heading[row], jumps->steered[row] ? jumps->pace[row] : 0);
    struct flat *velocity = &jumps->drift[row];
    velocity->x += (wanted.x - velocity->x) * bodies->rules.air_control;
    velocity->y += (wanted.y - velocity->y) * bodies->rules.air_control;

    const int32_t moves = 1 + (int32_t)(flat_length(*velocity) / LONGEST_MOVE);
    const struct flat move = flat_scaled(*velocity, 1 / (float)moves);
    struct cell *cell = &bodies->cell[row];
    struct flat gone = {0, 0};
    for (int32_t i = 0; i < moves; i++) {
        gone.x += drift_along(bodies, row, &cell->x, &bodies->offset[row].x, move.x);
        gone.y += drift_along(bodies, row, &cell->y, &bodies->offset[row].y, move.y);
    }
    return flat_length(gone);
}

static void rise(const struct bodies *bodies, size_t row)
{
    struct cell *cell = &bodies->cell[row];
    float *lift = &bodies->jumps.lift[row];
    for (; *lift > 0; --*lift, cell->z++) {
        if (!bodies_jump_has_room(bodies, row)) {
            *lift = bodies->jumps.climb[row] = 0;
            return;
        }
        if (*lift < 1)
            return;
    }
}

/* Someone whose side has caught on a ledge slips off it, to the nearest column with room below. */
static bool slip_off(const struct bodies *bodies, size_t row)
{
    struct cell *cell = &bodies->cell[row];
    struct spiral nearest = {0};
    int32_t least = INT32_MAX;
    for (struct spiral at = {0}; spiral_ring(at) <= bodies->maps->walker.width / 2;
         spiral_advance(&at)) {
        const struct cell below = {cell->x + at.x, cell->y + at.y, cell->z - 1};
        const int32_t distance = cell_flat_square(below, *cell);
        if (distance < least && has_room(bodies, row, below, 1)) {
            nearest = at;
            least = distance;
        }
    }
    struct flat *offset = &bodies->offset[row];
    cell->x += nearest.x;
    cell->y += nearest.y;
    offset->x = CLAMP(offset->x - (float)nearest.x, -0.5F, 0.5F);
    offset->y = CLAMP(offset->y - (float)nearest.y, -0.5F, 0.5F);
    return least != INT32_MAX;
}

static void sink(const struct bodies *bodies, size_t row)
{
    struct cell *cell = &bodies->cell[row];
    for (float *lift = &bodies->jumps.lift[row]; *lift < 0; ++*lift, cell->z--) {
        if (nav_standable(bodies_nav(bodies, row), *cell) || !slip_off(bodies, row)) {
            bodies_end_jump(bodies, row);
            bodies_settle(bodies, row);
            return;
        }
    }
}

double bodies_fly(const struct bodies *bodies, size_t row)
{
    const struct jumps *jumps = &bodies->jumps;
    const float before = jumps->climb[row];
    jumps->climb[row] = MAX(before - bodies->rules.gravity, -(float)bodies->rules.fall_speed);
    const float gain = (before + jumps->climb[row]) / 2;
    const double distance = drift(bodies, row);
    jumps->lift[row] += gain;
    if (gain > 0)
        rise(bodies, row);
    else
        sink(bodies, row);
    return distance;
}

bool bodies_jump_is_sound(const struct bodies *bodies, size_t row, int64_t now)
{
    const struct jumps *jumps = &bodies->jumps;
    if (jumps->steered[row] > bodies_are_airborne(bodies, row))
        return false;
    if (bodies->motion[row] != MOTION_JUMPING)
        return jumps->lift[row] == 0;
    return jumps->lift[row] >= 0 && jumps->lift[row] <= 1 &&
           fabsf(jumps->climb[row]) <= MAX_HEIGHT && jumps->pace[row] > 0 &&
           jumps->pace[row] <= FASTEST && flat_length(jumps->drift[row]) <= FASTEST &&
           bodies->due[row] <= now;
}
