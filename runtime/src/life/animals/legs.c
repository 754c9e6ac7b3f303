/* Tracing a leg over the ground, and where on it an animal is. */
#include "life/animals/parts.h"

#include <math.h>
#include <string.h>

enum {
    POINTS_OF_COMPASS = 8,
    EDGE_ROOM = 3 /* columns */
};

static const int32_t COMPASS_X[POINTS_OF_COMPASS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int32_t COMPASS_Y[POINTS_OF_COMPASS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const float STEP_LENGTHS[2] = {1, 1.41421356F};
static const float SMOOTHING = 1.5F; /* cells either way */

/* `dx` and `dy` are not both 0. */
static int point_towards(int32_t dx, int32_t dy)
{
    static const uint8_t points[3][3] = {{5, 4, 3}, {6, 0, 2}, {7, 0, 1}};
    return points[(dx > 0) - (dx < 0) + 1][(dy > 0) - (dy < 0) + 1];
}

static bool is_door(const thorp_world *world, struct cell cell)
{
    return world->terrains.door[voxels_get(&world->voxels, cell.x, cell.y, cell.z)];
}

float animal_step(const struct map *map, struct cell *cell, int32_t dx, int32_t dy)
{
    const struct cell from = *cell;
    const float speed = nav_step(map->nav, cell, dx, dy);
    return is_door(map->world, *cell) && !is_door(map->world, from) ? 0 : speed;
}

/* The first step that can be taken at or near a point of the compass, unless it turns back. */
static bool add_step(struct trail *trail, const struct map *map, struct cell *at, int point)
{
    static const int turns[] = {0, 1, 7, 2, 6};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        const int way = (point + turns[i]) % POINTS_OF_COMPASS;
        struct cell next = *at;
        const float speed = animal_step(map, &next, COMPASS_X[way], COMPASS_Y[way]);
        if (speed == 0)
            continue;
        if (trail->count > 1 && cell_pack(next) == trail->cells[trail->count - 2])
            return false;
        trail->cells[trail->count++] = cell_pack(next);
        trail->cost += STEP_LENGTHS[way % 2] / speed;
        *at = next;
        return true;
    }
    return false;
}

struct cell kept_inland(const struct animal_kind *kind, const struct map *map, struct cell cell)
{
    const int32_t *size = map->world->voxels.size;
    const int32_t margin = MIN((int32_t)(kind->length / 2) + EDGE_ROOM, MIN(size[0], size[1]) / 3);
    return (struct cell){CLAMP(cell.x, margin, size[0] - 1 - margin),
                         CLAMP(cell.y, margin, size[1] - 1 - margin), cell.z};
}

void trail_trace(struct trail *trail, const struct animal_kind *kind, const struct map *map,
                 struct cell from, struct cell goal)
{
    goal = kept_inland(kind, map, goal);
    trail->cells[0] = cell_pack(from);
    trail->count = 1;
    trail->cost = 0;
    const int32_t steps = cell_columns_apart(from, goal);
    if (steps == 0)
        return;
    /* It follows a lure that runs down the straight line, in 65,536ths of a column. */
    const int32_t run_x = (goal.x - from.x) * 0x10000 / steps;
    const int32_t run_y = (goal.y - from.y) * 0x10000 / steps;
    struct cell at = from;
    for (int32_t step = 1; step <= MIN(steps, LEG_CELLS - 1); step++) {
        const int32_t dx = from.x + ((run_x * step + 0x8000) >> 16) - at.x;
        const int32_t dy = from.y + ((run_y * step + 0x8000) >> 16) - at.y;
        if ((dx != 0 || dy != 0) && !add_step(trail, map, &at, point_towards(dx, dy)))
            return;
    }
}

static const float SLOWEST_LIMP = 0.05F;

void leg_start(struct animals *animals, size_t row, const struct trail *trail,
               enum animal_state gait, int64_t delay)
{
    const struct animal_kind *kind = &animals->tuning.kinds[animals->kind[row]];
    const struct condition condition = health_condition(animals->health, animals->id[row]);
    const float pace = (gait == ANIMAL_FLEEING ? kind->run_pace : kind->walk_pace) *
                       CLAMP(condition.moving, SLOWEST_LIMP, 1);
    memcpy(animals->leg[row], trail->cells, trail->count * sizeof *trail->cells);
    animals->cells[row] = condition.downed ? 1 : (uint8_t)trail->count;
    animals->gait[row] = (int32_t)gait;
    animals->departs[row] = animals_now(animals) + delay;
    animals->arrives[row] =
        animals->departs[row] + (condition.downed ? 0 : (int64_t)ceilf(trail->cost / pace));
}

void leg_stand(struct animals *animals, size_t row, struct cell cell)
{
    const struct trail trail = {.cells = {cell_pack(cell)}, .count = 1};
    leg_start(animals, row, &trail, ANIMAL_WALKING, 0);
}

/* In cells from the leg's first. */
static float progress_at(const struct animals *animals, size_t row, int64_t tick)
{
    const int64_t departs = animals->departs[row], arrives = animals->arrives[row];
    const float last = (float)(animals->cells[row] - 1);
    if (tick >= arrives)
        return last;
    return tick <= departs ? 0 : (float)(tick - departs) / (float)(arrives - departs) * last;
}

size_t leg_index(const struct animals *animals, size_t row)
{
    return (size_t)(2 * progress_at(animals, row, animals_now(animals)) + 1) / 2;
}

struct cell animals_cell(const struct animals *animals, size_t row)
{
    return cell_unpack(animals->leg[row][leg_index(animals, row)]);
}

enum animal_state leg_state(const struct animals *animals, size_t row)
{
    const int64_t now = animals_now(animals);
    const bool moves = now >= animals->departs[row] && now < animals->arrives[row];
    return (enum animal_state)(moves ? animals->gait[row] : animals->pastime[row]);
}

void leg_position(const struct animals *animals, size_t row, int64_t tick, float out[3])
{
    const size_t last = animals->cells[row] - 1U;
    const float progress = progress_at(animals, row, tick);
    const float reach = MIN(SMOOTHING, MIN(progress, (float)last - progress));
    float sum[3] = {0};
    for (int sample = -1; sample <= 1; sample++) {
        const float along = progress + (float)sample * reach;
        const size_t index = MIN((size_t)along, last);
        const float share = along - (float)index;
        const struct cell from = cell_unpack(animals->leg[row][index]);
        const struct cell to = cell_unpack(animals->leg[row][MIN(index + 1, last)]);
        sum[0] += (float)from.x + (float)(to.x - from.x) * share;
        sum[1] += (float)from.y + (float)(to.y - from.y) * share;
        sum[2] += (float)from.z + (float)(to.z - from.z) * share;
    }
    out[0] = sum[0] / 3 + 0.5F;
    out[1] = sum[1] / 3 + 0.5F;
    out[2] = sum[2] / 3;
}
