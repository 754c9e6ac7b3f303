#include "world/rays.h"

#include "world/rocks.h"

#include <math.h>

struct flight {
    const thorp_world *world;
    const struct rocks *rocks;
    const thorp_ray *ray;
    double way[3];    /* of length 1 */
    thorp_box bounds; /* of the world under the cutaway */
    int32_t cell[3];
    double distance; /* at which it came into the cell */
    int axis;        /* along which it did, or -1 if it started there */
};

static double distance_to_plane(const struct flight *flight, int axis, int32_t plane)
{
    return (plane - (double)flight->ray->origin[axis]) / flight->way[axis];
}

/* Infinite along an axis that it does not move on. */
static double distance_out_of(const struct flight *flight, const thorp_box *box, int axis)
{
    if (flight->way[axis] == 0)
        return INFINITY;
    return distance_to_plane(flight, axis, flight->way[axis] > 0 ? box->end[axis] : box->min[axis]);
}

/* Rounding may put the point a little outside the box, which it is known to be in. */
static int32_t coordinate_in(const struct flight *flight, const thorp_box *box, int axis)
{
    const double at = floor(flight->ray->origin[axis] + flight->way[axis] * flight->distance);
    return (int32_t)CLAMP(at, box->min[axis], box->end[axis] - 1);
}

/* Moves on to the first cell within the bounds. False if it misses them. */
static bool enter(struct flight *flight)
{
    const thorp_box *bounds = &flight->bounds;
    double leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double from = flight->ray->origin[axis];
        const bool before = from < bounds->min[axis];
        leaves = MIN(leaves, distance_out_of(flight, bounds, axis));
        if (!before && from < bounds->end[axis])
            continue;
        if (before ? flight->way[axis] <= 0 : flight->way[axis] >= 0)
            return false;
        const double arrives =
            distance_to_plane(flight, axis, before ? bounds->min[axis] : bounds->end[axis]);
        if (arrives >= flight->distance) {
            flight->distance = arrives;
            flight->axis = axis;
        }
    }
    for (int axis = 0; axis < 3; axis++)
        flight->cell[axis] = coordinate_in(flight, bounds, axis);
    const int face = flight->axis;
    if (face >= 0)
        flight->cell[face] = flight->way[face] > 0 ? bounds->min[face] : bounds->end[face] - 1;
    return flight->distance <= leaves;
}

/* Moves on to the first cell beyond a box that holds the present one. */
static void leave(struct flight *flight, thorp_box box)
{
    int first = 0;
    double nearest = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double distance = distance_out_of(flight, &box, axis);
        if (distance < nearest) {
            nearest = distance;
            first = axis;
        }
        /* It never goes back, however the point is rounded. */
        if (flight->way[axis] > 0)
            box.min[axis] = flight->cell[axis];
        else
            box.end[axis] = flight->cell[axis] + 1;
    }
    flight->distance = MAX(flight->distance, nearest);
    flight->axis = first;
    for (int axis = 0; axis < 3; axis++)
        flight->cell[axis] = coordinate_in(flight, &box, axis);
    flight->cell[first] = flight->way[first] > 0 ? box.end[first] : box.min[first] - 1;
}

static struct cell cell_of(const struct flight *flight)
{
    return (struct cell){flight->cell[0], flight->cell[1], flight->cell[2]};
}

static bool is_still_in(const struct flight *flight, const thorp_box *box)
{
    return box_holds(box, cell_of(flight)) && flight->distance <= flight->ray->length;
}

static bool stops_at(const struct flight *flight, uint8_t terrain)
{
    const struct terrains *terrains = &flight->world->terrains;
    return terrains->solid[terrain] || (flight->ray->fluids && terrains->fluid[terrain]);
}

/* Follows the ray out of the section that it is in. False if something stops it there. */
static bool cross_section(struct flight *flight)
{
    const struct voxels *voxels = &flight->world->voxels;
    const struct cell at = {flight->cell[0] / SECTION, flight->cell[1] / SECTION,
                            flight->cell[2] / SECTION};
    const thorp_box whole = {{at.x * SECTION, at.y * SECTION, at.z * SECTION},
                             {(at.x + 1) * SECTION, (at.y + 1) * SECTION, (at.z + 1) * SECTION}};
    const thorp_box section = box_overlap(&whole, &flight->bounds);
    const struct row_range rocks = rocks_in_chunk(flight->rocks, at.x, at.y);
    const bool rocky = rocks_next_near(flight->rocks, rocks, &section) < rocks.end;
    const struct section_slot *slot = voxels_slot(voxels, at.x, at.y, at.z);
    if (!rocky && slot->section == NULL && !stops_at(flight, slot->uniform)) {
        leave(flight, section);
        return true;
    }
    while (is_still_in(flight, &section)) {
        const struct cell cell = cell_of(flight);
        if (stops_at(flight, voxels_get(voxels, cell.x, cell.y, cell.z)) ||
            (rocky && rocks_blocking_among(flight->rocks, rocks, cell) >= 0))
            return false;
        leave(flight, box_of_cell(cell));
    }
    return true;
}

static thorp_hit hit_of(const struct flight *flight)
{
    const struct cell cell = cell_of(flight);
    thorp_hit hit = {
        .found = true,
        .cell = {cell.x, cell.y, cell.z},
        .distance = (float)flight->distance,
        .terrain = voxels_get(&flight->world->voxels, cell.x, cell.y, cell.z),
    };
    if (flight->axis >= 0)
        hit.normal[flight->axis] = flight->way[flight->axis] > 0 ? -1 : 1;
    return hit;
}

thorp_hit world_cast_ray(const thorp_world *world, const thorp_ray *ray)
{
    const int32_t *size = world->voxels.size;
    const double x = ray->direction[0], y = ray->direction[1], z = ray->direction[2];
    const double length = sqrt(x * x + y * y + z * z);
    struct flight flight = {
        .world = world,
        .rocks = world_part(world, &ROCKS_PART),
        .ray = ray,
        .way = {x / length, y / length, z / length},
        .bounds = {.end = {size[0], size[1], MIN(size[2], ray->cutaway)}},
        .axis = -1,
    };
    if (ray->cutaway <= 0 || !enter(&flight))
        return (thorp_hit){0};
    while (is_still_in(&flight, &flight.bounds)) {
        if (!cross_section(&flight))
            return hit_of(&flight);
    }
    return (thorp_hit){0};
}
