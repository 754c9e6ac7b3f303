/* Laying a ramp. It is as wide as a body, comes in from a cell outside, and goes round along the
 * pit's wall, one down with each step where the rules of standing and the ground allow. */
#include "base/error.h"
#include "work/trades/mining/site.h"
#include "world/rocks.h"

enum lay {
    LAY_FITS,
    LAY_TOO_SHORT,
    LAY_HOLLOW
};

static const thorp_walker *walker_of(const struct site *site)
{
    return &site->mining->bodies->maps->walker;
}

/* How far a body reaches from its middle. */
static int32_t shoulder(const struct site *site)
{
    return walker_of(site)->width / 2;
}

static bool has_column(const thorp_box *box, struct cell cell)
{
    return box_holds(box, (struct cell){cell.x, cell.y, box->min[2]});
}

/* A rock will not do, since digging beside it may take all of it. */
static bool has_ground(const struct site *site, struct cell feet)
{
    const thorp_world *world = site->future.world;
    const struct cell under = {feet.x, feet.y, feet.z - 1};
    return is_solid_at(world, under) && rocks_blocking(world_part(world, &ROCKS_PART), under) < 0;
}

/* The lowest that feet can be in a column, with the rim and the ramp so far at their side. */
static int32_t lowest_beside(const struct site *site, const struct ramp *ramp, struct cell at)
{
    const struct voxels *voxels = &site->future.world->voxels;
    const thorp_box own = box_of_cell(at);
    const thorp_box body = box_grown(&own, shoulder(site), 0, 0);
    int32_t highest = 0;
    FOR_CELLS (cell, &body) {
        if (!has_column(&site->box, cell) && voxels_contain(voxels, cell.x, cell.y, 0))
            highest = MAX(highest, voxels_surface(voxels, cell.x, cell.y));
    }
    for (size_t i = 0; i < ramp->count; i++) {
        if (cell_columns_apart(ramp->cells[i], at) <= shoulder(site))
            highest = MAX(highest, ramp->cells[i].z);
    }
    return MAX(highest - walker_of(site)->step_up, site->middle.z);
}

/* Walks in from a gate, and then round the track along the wall. */
struct course {
    thorp_box track; /* its outermost columns */
    struct cell at, heading;
    int32_t turn;
    bool on_track;
};

static struct cell ahead(const struct course *course)
{
    return (struct cell){course->at.x + course->heading.x, course->at.y + course->heading.y,
                         course->at.z};
}

static void advance(struct course *course)
{
    const thorp_box inner = box_grown(&course->track, -1, 0, 0);
    if (!course->on_track && has_column(&course->track, course->at)) {
        /* It turns against the way in which it will go round, unless it came in at a corner. */
        course->on_track = true;
        course->heading =
            (struct cell){course->turn * course->heading.y, -course->turn * course->heading.x, 0};
    }
    while (course->on_track &&
           (!has_column(&course->track, ahead(course)) || has_column(&inner, ahead(course))))
        course->heading =
            (struct cell){-course->turn * course->heading.y, course->turn * course->heading.x, 0};
    course->at = ahead(course);
}

static bool is_on(const struct ramp *ramp, struct cell cell)
{
    for (size_t i = 0; i < ramp->count; i++) {
        if (cell_columns_apart(ramp->cells[i], cell) == 0)
            return true;
    }
    return false;
}

/* It ends in a landing as long as a body, from which the floor opens. */
static enum lay lay(const struct site *site, const struct gate *gate, struct ramp *ramp)
{
    struct course course = {
        .track = box_grown(&site->box, -shoulder(site), 0, 0),
        .at = gate->outside,
        .heading = cell_beside((struct cell){0}, (size_t)gate->side),
        .turn = gate->turn,
    };
    ramp->count = 0;
    for (int32_t landing = 0; landing < walker_of(site)->width;) {
        advance(&course);
        const int32_t before = course.at.z;
        course.at.z = MAX(before - 1, lowest_beside(site, ramp, course.at));
        if (course.at.z > before || is_on(ramp, course.at))
            return course.on_track ? LAY_TOO_SHORT : LAY_HOLLOW;
        if (landing == 0 && !has_ground(site, course.at))
            course.at.z = before;
        if (landing == 0 && !has_ground(site, course.at))
            return LAY_HOLLOW;
        ramp->cells[ramp->count++] = course.at;
        landing += course.at.z == site->middle.z;
    }
    ramp->foot = ramp->cells[ramp->count - (size_t)walker_of(site)->width];
    return LAY_FITS;
}

void ramp_lay(const struct site *site, const struct gate *gate, struct ramp *out)
{
    (void)lay(site, gate, out);
}

int32_t ramp_height(const struct site *site, const struct ramp *ramp, int32_t x, int32_t y)
{
    const struct cell column = {x, y, 0};
    const int32_t floor = site->middle.z;
    int32_t height = MAX_HEIGHT;
    bool beside_slope = false;
    for (const struct cell *cell = ramp->cells; cell < ramp->cells + ramp->count; cell++) {
        const int32_t apart = cell_columns_apart(*cell, column);
        if (apart == 0)
            return cell->z;
        if (apart <= shoulder(site)) {
            height = MIN(height, cell->z + 1);
            beside_slope |= cell->z > floor;
        }
    }
    return beside_slope && cell_columns_apart(column, site->middle) > 0 ? height : floor;
}

/* Diggers may come now, or once the work that is designated nearby has opened a way. */
static bool can_get_to(const struct site *site, struct cell cell)
{
    struct cell from;
    return nav_standable(site->future.nav, cell) &&
           (nav_reaches(site->present->nav, site->from, cell) ||
            (map_nearest_footing(&site->future, site->from, &from) &&
             nav_reaches(site->future.nav, from, cell)));
}

static void try_gate(const struct site *site, struct gate gate, struct gates *gates)
{
    struct ramp ramp;
    const enum lay laid = lay(site, &gate, &ramp);
    gates->any_too_short |= laid == LAY_TOO_SHORT;
    if (laid != LAY_FITS)
        return;
    for (size_t i = 0; i < ramp.count; i++)
        gate.spoil += ramp.cells[i].z - site->middle.z;
    /* In order of spoil; among equals, as they were tried. */
    size_t place = gates->count++;
    for (; place > 0 && gates->list[place - 1].spoil > gate.spoil; place--)
        gates->list[place] = gates->list[place - 1];
    gates->list[place] = gate;
}

static void try_column(const struct site *site, struct cell outside, size_t side,
                       struct gates *gates)
{
    const struct voxels *voxels = &site->future.world->voxels;
    if (!voxels_contain(voxels, outside.x, outside.y, 0))
        return;
    outside.z = voxels_surface(voxels, outside.x, outside.y);
    if (!can_get_to(site, outside))
        return;
    if (!gates->any_route || outside.z < gates->lowest.z)
        gates->lowest = outside;
    gates->any_route = true;

    const thorp_box track = box_grown(&site->box, -shoulder(site), 0, 0);
    struct cell inside = outside;
    for (int32_t step = 0; step <= shoulder(site); step++)
        inside = cell_beside(inside, side);
    const bool has_lap = MIN(track.end[0] - track.min[0], track.end[1] - track.min[1]) > 1;
    if (!has_lap || !has_column(&track, inside) || outside.z < site->middle.z)
        return;
    try_gate(site, (struct gate){outside, (int32_t)side, 1, 0}, gates);
    try_gate(site, (struct gate){outside, (int32_t)side, -1, 0}, gates);
}

thorp_status gates_find(const struct site *site, struct gates *out, thorp_error *error)
{
    *out = (struct gates){.list = malloc((size_t)2 * MAX_RAMP * sizeof *out->list)};
    if (out->list == NULL)
        return OUT_OF_MEMORY(error);
    thorp_box around = box_grown(&site->box, 1, 0, 0);
    around.end[2] = around.min[2] + 1;
    FOR_CELLS (cell, &around) {
        for (size_t side = 0; side < SIDES_OF_CELL; side++) {
            if (!has_column(&site->box, cell) && has_column(&site->box, cell_beside(cell, side)))
                try_column(site, cell, side, out);
        }
    }
    return THORP_OK;
}
