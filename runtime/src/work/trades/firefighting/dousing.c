/* Where a firefighter stands, and what comes of their work. */
#include "base/error.h"
#include "nav/sight.h"
#include "work/trades/firefighting/parts.h"

enum {
    MAX_FOOTINGS = 8,  /* of one column that are tried */
    CROWDING = 1 << 26 /* counts as the square of a distance that no map has */
};

static int32_t stature(const struct firefighting *fighting)
{
    return fighting->bodies->maps->walker.height;
}

static bool in_reach(const void *self, struct cell feet, struct cell target)
{
    const struct firefighting *fighting = self;
    const int32_t reach = fighting->rules.reach;
    return cell_columns_apart(feet, target) <= reach && target.z >= feet.z - reach &&
           target.z <= feet.z + stature(fighting) + reach;
}

/* From the head, or for a flame above it from as high, so that a roof can be reached from beside.
 */
static bool has_clear_way(const struct firefighting *fighting, int32_t map, struct cell feet,
                          struct cell target)
{
    const struct voxels *voxels = &fighting->bodies->maps->list[map].world->voxels;
    const struct cell head = {feet.x, feet.y, feet.z + stature(fighting) - 1};
    const struct cell raised = {feet.x, feet.y, target.z};
    return sight_is_clear(voxels, head, target) ||
           (raised.z > head.z && sight_is_clear(voxels, head, raised) &&
            sight_is_clear(voxels, raised, target));
}

static bool is_safe(const struct firefighting *fighting, int32_t map, struct cell feet)
{
    const thorp_box own = box_of_cell(feet);
    const thorp_box near = box_grown(&own, fighting->rules.safe_distance, 1, stature(fighting));
    return !fire_burns_in(fighting->fire, map, &near);
}

static bool is_crowded(const struct firefighting *fighting, size_t person, struct cell feet)
{
    const struct bodies *bodies = fighting->bodies;
    const int32_t elbow_room = bodies->maps->walker.width;
    for (struct crowd_walk near = bodies_around(bodies, bodies->map[person], feet, elbow_room);
         crowd_next(&near);) {
        if (near.member < person && is_within_reach(bodies->cell[near.member], feet, elbow_room))
            return true;
    }
    return false;
}

/* The safe footing that is nearest to the person, and if possible clear of those before them; among
 * equals, the first by x, y and z. */
static enum obstacle approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand)
{
    const struct firefighting *fighting = self;
    const struct nav *nav = bodies_nav(fighting->bodies, person);
    const int32_t map = fighting->bodies->map[person];
    const struct cell target = fighting->board->jobs.target[job];
    const int32_t reach = fighting->rules.reach;
    *stand = from;
    if (in_reach(self, from, target) && is_safe(fighting, map, from) &&
        !is_crowded(fighting, person, from) && has_clear_way(fighting, map, from, target))
        return OBSTACLE_NONE;

    const thorp_box own = box_of_cell(target);
    const thorp_box columns = box_grown(&own, reach, 0, 0);
    enum obstacle obstacle = OBSTACLE_NO_FOOTING;
    int32_t nearest = INT32_MAX;
    FOR_CELLS (column, &columns) {
        int32_t heights[MAX_FOOTINGS];
        const size_t count =
            nav_column(nav, column.x, column.y, target.z - stature(fighting) - reach,
                       target.z + reach + 1, heights, MAX_FOOTINGS);
        for (size_t i = 0; i < count; i++) {
            const struct cell feet = {column.x, column.y, heights[i]};
            int32_t distance = cell_flat_square(feet, from) + (feet.z - from.z) * (feet.z - from.z);
            if (distance < nearest && is_crowded(fighting, person, feet))
                distance += CROWDING;
            if (distance >= nearest || !is_safe(fighting, map, feet) ||
                !has_clear_way(fighting, map, feet, target))
                continue;
            obstacle = OBSTACLE_NO_ROUTE;
            if (nav_reaches(nav, from, feet)) {
                nearest = distance;
                *stand = feet;
            }
        }
    }
    return nearest < INT32_MAX ? OBSTACLE_NONE : obstacle;
}

static bool is_out_around(const struct firefighting *fighting, int32_t map, struct cell cell)
{
    const struct flames *flames = fire_flames(fighting->fire);
    for (size_t flame = 0; flame < flames->table->rows; flame++) {
        if (is_of_fire_at(fighting, flame, map, cell))
            return false;
    }
    return true;
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    struct firefighting *fighting = self;
    const struct board *board = fighting->board;
    const int32_t map = fighting->bodies->map[person];
    const thorp_box splash = splash_around(fighting, target);
    /* Only a look at the flames may end the task, and one follows in this tick. */
    outcome->again = board->tasks.left[board_task_row(board, board->claims.task[person])] == 1;
    fighting->must_look |= outcome->again;
    context_wake(context, &FIREFIGHTING_SYSTEM);
    if (!fire_burns_in(fighting->fire, map, &splash))
        return THORP_OK;
    TRY(fire_put_out(fighting->fire, context, map, &splash, error));
    const struct event deed = {.kind = &DEED_DONE,
                               .who = life_id(board->life, person),
                               .what = fighting->rules.put_out_event};
    return deed.what >= 0 && is_out_around(fighting, map, target)
               ? events_emit(&context->events, &deed, error)
               : THORP_OK;
}

const struct trade DOUSING = {
    .approach = approach, .in_reach = in_reach, .finish = finish, .any_order = true};
