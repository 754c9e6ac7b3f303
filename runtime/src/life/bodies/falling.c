/* What becomes of someone whose footing goes: they fall, or scramble to the nearest that is left.
 */
#include "life/bodies/parts.h"

enum {
    GRASP = 2 /* how far off a ledge can be caught */
};

/* Where something dropped in a cell would lie. */
static struct cell bottom_under(const struct map *map, struct cell cell)
{
    const struct voxels *voxels = &map->world->voxels;
    if (voxels->solid[voxels_get(voxels, cell.x, cell.y, cell.z)])
        return cell;
    while (cell.z > 0 && !voxels->solid[voxels_get(voxels, cell.x, cell.y, cell.z - 1)])
        cell.z--;
    return cell;
}

/* A hole too narrow to stand in is not fallen into while there is a ledge to catch. */
struct cell end_of_fall(const struct map *map, struct cell cell)
{
    const struct cell bottom = bottom_under(map, cell);
    struct cell ledge;
    const bool caught =
        !nav_standable(map->nav, bottom) && map_footing_within(map, cell, GRASP, &ledge);
    return caught ? cell : bottom;
}

bool footing_after_fall(const struct map *map, struct cell cell, struct cell *out)
{
    *out = cell;
    if (nav_standable(map->nav, *out))
        return true;
    *out = end_of_fall(map, *out);
    return map_nearest_footing(map, *out, out);
}

bool bodies_footing(const struct bodies *bodies, size_t row, struct cell *out)
{
    return footing_after_fall(&bodies->maps->list[bodies->map[row]], bodies->cell[row], out);
}

bool bodies_any_airborne(const struct bodies *bodies)
{
    for (size_t row = 0; row < bodies->life->people->rows; row++) {
        if (bodies_are_airborne(bodies, row))
            return true;
    }
    return false;
}

void bodies_touch_down(const struct bodies *bodies, size_t row)
{
    bodies->motion[row] = bodies->jumps.steered[row] ? MOTION_STEERED : MOTION_STANDING;
    bodies->jumps.steered[row] = 0;
}

/* It changes only the person's own row. The caller files them again. */
void bodies_settle(const struct bodies *bodies, size_t row)
{
    const struct map *map = &bodies->maps->list[bodies->map[row]];
    struct cell *cell = &bodies->cell[row];
    bodies->ground[row] = 0;
    if (bodies->motion[row] == MOTION_STRUGGLING)
        return;
    if (bodies->motion[row] == MOTION_JUMPING) {
        if (bodies_jump_has_room(bodies, row))
            return;
        bodies_end_jump(bodies, row);
    }
    if (nav_standable(map->nav, *cell)) {
        if (bodies->motion[row] == MOTION_FALLING)
            bodies_touch_down(bodies, row);
        return;
    }
    if (bodies_are_engulfed(bodies, row)) {
        bodies_start_struggle(bodies, row);
        return;
    }
    if (end_of_fall(map, *cell).z < cell->z) {
        bodies->motion[row] = MOTION_FALLING;
        return;
    }
    bodies_touch_down(bodies, row);
    struct cell footing;
    if (map_nearest_footing(map, *cell, &footing)) {
        *cell = footing;
        bodies->offset[row] = (struct flat){0, 0};
    }
}

void bodies_fall(const struct bodies *bodies, size_t row)
{
    struct cell *cell = &bodies->cell[row];
    const struct cell bottom = bottom_under(&bodies->maps->list[bodies->map[row]], *cell);
    cell->z = MAX(cell->z - bodies->rules.fall_speed, bottom.z);
    bodies_settle(bodies, row);
}

struct surroundings surroundings_of(const struct bodies *bodies, const thorp_box *box)
{
    const struct cell middle = {(box->min[0] + box->end[0] - 1) / 2,
                                (box->min[1] + box->end[1] - 1) / 2, 0};
    const int32_t side = MAX(box->end[0] - box->min[0], box->end[1] - box->min[1]);
    return (struct surroundings){middle, side / 2 + bodies->maps->walker.width / 2};
}

void bodies_mind_edit(struct bodies *bodies, const struct event *edit)
{
    const struct surroundings around = surroundings_of(bodies, &edit->box);

    /* Listed first, since filing them again would upset the walk. */
    size_t count = 0;
    for (struct crowd_walk near = bodies_around(bodies, edit->map, around.middle, around.columns);
         crowd_next(&near);) {
        if (cell_columns_apart(bodies->cell[near.member], around.middle) <= around.columns)
            bodies->turns[count++] = (uint32_t)near.member;
    }
    for (size_t turn = 0; turn < count; turn++) {
        bodies_settle(bodies, bodies->turns[turn]);
        if (!bodies_are_airborne(bodies, bodies->turns[turn]))
            bodies->fallen[bodies->turns[turn]] = 0;
        bodies_file(bodies, bodies->turns[turn]);
    }
}
