/* Finding room for people, and starting and ending their journeys. */
#include "base/error.h"
#include "life/bodies/parts.h"
#include "nav/sight.h"

#include <math.h>

enum {
    SNAP_COLUMNS = 4, /* how far a place that was asked for may shift to find footing */
    SNAP_HEIGHT = 8
};

static struct cell held_cell_of(const struct bodies *bodies, size_t row)
{
    return bodies_are_travelling(bodies, row) ? bodies->goal[row] : bodies->cell[row];
}

void bodies_file(struct bodies *bodies, size_t row)
{
    if (bodies->carrier[row] != 0)
        return;
    crowd_put(&bodies->by_cell[bodies->map[row]], row, bodies->cell[row]);
    crowd_put(&bodies->by_held_cell[bodies->map[row]], row, held_cell_of(bodies, row));
}

size_t bodies_held_near(const struct bodies *bodies, size_t row, struct cell cell, int32_t columns,
                        struct held_cell *out, size_t room)
{
    const struct walking_rules *rules = &bodies->rules;
    struct crowd_walk walk = crowd_around(&bodies->by_held_cell[bodies->map[row]], cell, columns);
    size_t count = 0;
    while (count < room && crowd_next(&walk)) {
        const struct cell held = held_cell_of(bodies, walk.member);
        if (walk.member == row || cell_columns_apart(held, cell) > columns)
            continue;
        const bool travels = bodies_are_travelling(bodies, walk.member);
        out[count++] =
            (struct held_cell){held, travels ? rules->walking_cost : rules->standing_cost};
    }
    return count;
}

struct cell bodies_free_cell(const struct bodies *bodies, size_t row, struct cell near,
                             int32_t columns, struct spiral *spiral)
{
    /* Each probe covers a body's square, and the next one lies beside it. */
    const int32_t width = bodies->maps->walker.width;
    const int32_t spacing = MAX(width, 3);
    for (; spiral_ring(*spiral) * spacing <= columns; spiral_advance(spiral)) {
        const struct cell probe = {near.x + spiral->x * spacing, near.y + spiral->y * spacing,
                                   near.z};
        if (!maps_contain(bodies->maps, bodies->map[row], probe))
            continue;
        struct held_cell held[MAX_HELD_CELLS];
        const int32_t slope = 1 + spiral_ring(*spiral) * spacing;
        const struct nearest_query query = {
            .near = probe,
            .columns = spacing / 2,
            .rise = slope,
            .fall = slope,
            .from = &near,
            .held = {held,
                     bodies_held_near(bodies, row, probe, spacing / 2 + 2, held, COUNT_OF(held))},
        };
        struct cell free_cell;
        if (nav_nearest(bodies_nav(bodies, row), &query, &free_cell))
            return free_cell;
    }
    return near;
}

static thorp_status refuse_place(const struct map *map, const struct wanted_place *wanted,
                                 struct nearest_query query, thorp_error *error)
{
    const thorp_world *world = map->world;
    const struct cell at = query.near;
    struct cell footing;
    query.from = NULL;
    const bool cut_off = nav_nearest(map->nav, &query, &footing);
    const uint8_t terrain =
        at.z < world->voxels.size[2] ? voxels_get(&world->voxels, at.x, at.y, at.z) : AIR;
    const bool flooded = !cut_off && world->terrains.fluid[terrain];
    return FAIL(error, wanted->refusal, "%s: there is %s %d %d%s%s; choose another place",
                wanted->what, cut_off ? "no route to" : "no room to stand at", at.x, at.y,
                flooded ? ", which lies under " : "",
                flooded ? rules_key(world->terrains.rules, terrain) : "");
}

thorp_status bodies_find_place(const struct bodies *bodies, const struct wanted_place *wanted,
                               struct cell *out, thorp_error *error)
{
    const struct map *map = &bodies->maps->list[wanted->map];
    struct nearest_query query = {
        .near = {wanted->x, wanted->y, wanted->z == -1 ? 0 : wanted->z},
        .columns = SNAP_COLUMNS,
        .rise = SNAP_HEIGHT,
        .fall = SNAP_HEIGHT,
        .from = wanted->from,
    };
    TRY(maps_check_cell(bodies->maps, wanted->map, query.near, wanted->what, wanted->refusal,
                        error));
    if (wanted->z == -1)
        query.near.z = voxels_surface(&map->world->voxels, wanted->x, wanted->y);
    return nav_nearest(map->nav, &query, out) ? THORP_OK : refuse_place(map, wanted, query, error);
}

static thorp_status find_argument(const struct bodies *bodies, int32_t map,
                                  const struct argument *argument, const struct cell *from,
                                  const char *what, struct cell *out, thorp_error *error)
{
    const int32_t *at = argument->place;
    TRY(maps_check_cell(bodies->maps, map, (struct cell){at[0], at[1], at[2]}, what,
                        THORP_ERR_ACTION, error));
    const struct wanted_place wanted = {
        .map = map,
        .x = at[0],
        .y = at[1],
        .z = argument->count == 3 ? at[2] : -1,
        .from = from,
        .what = what,
        .refusal = THORP_ERR_ACTION,
    };
    return bodies_find_place(bodies, &wanted, out, error);
}

thorp_status bodies_find_spot(const struct bodies *bodies, int32_t map,
                              const struct argument *argument, const char *what, struct cell *out,
                              thorp_error *error)
{
    return find_argument(bodies, map, argument, NULL, what, out, error);
}

thorp_status bodies_find_goal(const struct bodies *bodies, size_t row,
                              const struct argument *argument, const char *what, struct cell *out,
                              thorp_error *error)
{
    struct cell from;
    const bool stands = bodies_footing(bodies, row, &from);
    return find_argument(bodies, bodies->map[row], argument, stands ? &from : NULL, what, out,
                         error);
}

double bodies_speed(const struct bodies *bodies, size_t row)
{
    const float ground = nav_speed(bodies_nav(bodies, row), bodies->cell[row]);
    return (double)(pace_of(bodies, row) * ground) * TICKS_PER_SECOND;
}

bool bodies_see_each_other(const struct bodies *bodies, size_t row, size_t other)
{
    const thorp_world *world = bodies->maps->list[bodies->map[row]].world;
    return sight_is_clear(&world->voxels, bodies_eyes(bodies, row), bodies_eyes(bodies, other));
}

thorp_box body_box(const thorp_walker *body, struct cell feet)
{
    const struct cell corner = {feet.x - (body->width - 1) / 2, feet.y - (body->width - 1) / 2,
                                feet.z};
    return (thorp_box){{corner.x, corner.y, corner.z},
                       {corner.x + body->width, corner.y + body->width, corner.z + body->height}};
}

thorp_box bodies_box(const struct bodies *bodies, size_t row)
{
    thorp_box box = body_box(&bodies->maps->walker, bodies->cell[row]);
    box.end[2] += bodies->jumps.lift[row] > 0;
    return box;
}

void bodies_place(struct bodies *bodies, size_t row, struct cell cell)
{
    bodies_end_jump(bodies, row);
    bodies->jumps.steered[row] = 0;
    bodies->fallen[row] = 0;
    bodies->cell[row] = cell;
    bodies->offset[row] = (struct flat){0, 0};
    bodies->motion[row] = MOTION_STANDING;
    bodies->ground[row] = 0;
    bodies_file(bodies, row);
}

static void set_motion(struct bodies *bodies, size_t row, enum motion motion)
{
    if (bodies_are_airborne(bodies, row)) {
        bodies->jumps.steered[row] = motion == MOTION_STEERED;
        return;
    }
    bodies->motion[row] = (int32_t)motion;
    bodies_file(bodies, row);
}

void bodies_go(struct bodies *bodies, size_t row, struct cell goal, float most_cost)
{
    bodies->most_cost[row] = most_cost;
    bodies->goal[row] = goal;
    bodies->lost[row] = 0;
    bodies->replans[row] = 0;
    set_motion(bodies, row,
               cell_equal(goal, bodies->cell[row]) ? MOTION_STANDING : MOTION_PLANNING);
    if (bodies->motion[row] == MOTION_PLANNING)
        bodies->points[row] = 0; /* so that it is not mended */
}

void bodies_halt(struct bodies *bodies, size_t row)
{
    if (bodies->motion[row] != MOTION_STANDING)
        set_motion(bodies, row, MOTION_STANDING);
}

void bodies_stay(struct bodies *bodies, size_t row, int64_t now)
{
    if (bodies->motion[row] == MOTION_WALKING || bodies->motion[row] == MOTION_STEERED)
        bodies->moved_until[row] = bodies->due[row] = now + 1;
}

void bodies_steer(struct bodies *bodies, const struct context *context, size_t row,
                  struct flat direction)
{
    const double length =
        sqrt((double)direction.x * direction.x + (double)direction.y * direction.y);
    if (length > 0)
        bodies->heading[row] =
            (struct flat){(float)(direction.x / length), (float)(direction.y / length)};
    bodies->moved_until[row] = bodies->due[row] = *context->tick;
    set_motion(bodies, row, length > 0 ? MOTION_STEERED : MOTION_STANDING);
}
