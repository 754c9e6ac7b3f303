#include "town/furnishing/floor.h"

#include <string.h>

/* A box in the terms of a floor's rows. */
struct patch {
    uint64_t bits;
    int32_t first, end;
};

static struct patch patch_of(const struct floor *floor, const thorp_box *box)
{
    const thorp_box part = box_overlap(box, &floor->box);
    const int32_t width = extent(&part, 0);
    if (width <= 0)
        return (struct patch){0};
    return (struct patch){UINT64_MAX >> (BAY - width) << (part.min[0] - floor->box.min[0]),
                          part.min[1] - floor->box.min[1], part.end[1] - floor->box.min[1]};
}

static void mark(const struct floor *floor, struct columns *set, thorp_box box, bool is_in)
{
    const struct patch patch = patch_of(floor, &box);
    for (int32_t y = patch.first; y < patch.end; y++)
        set->rows[y] = is_in ? set->rows[y] | patch.bits : set->rows[y] & ~patch.bits;
}

bool floor_has_all(const struct floor *floor, const struct columns *set, const thorp_box *box)
{
    for (int axis = 0; axis < 2; axis++) {
        if (box->min[axis] < floor->box.min[axis] || box->end[axis] > floor->box.end[axis])
            return false;
    }
    const struct patch patch = patch_of(floor, box);
    for (int32_t y = patch.first; y < patch.end; y++) {
        if ((set->rows[y] & patch.bits) != patch.bits)
            return false;
    }
    return true;
}

bool floor_has_any(const struct floor *floor, const struct columns *set, const thorp_box *box)
{
    const struct patch patch = patch_of(floor, box);
    for (int32_t y = patch.first; y < patch.end; y++) {
        if (set->rows[y] & patch.bits)
            return true;
    }
    return false;
}

/* The runs of `open` that hold a bit of `seeds`. A carry fills upwards, and doubling downwards. */
static uint64_t fill_row(uint64_t seeds, uint64_t open)
{
    seeds |= open & ~(open + seeds);
    for (int shift = 1; shift < BAY; shift *= 2) {
        seeds |= open & seeds >> shift;
        open &= open >> shift;
    }
    return seeds;
}

static bool spread(struct columns *reached, const struct columns *walkable, int32_t from,
                   int32_t to)
{
    const uint64_t fresh = reached->rows[from] & walkable->rows[to] & ~reached->rows[to];
    if (fresh != 0)
        reached->rows[to] |= fill_row(fresh, walkable->rows[to]);
    return fresh != 0;
}

static void flood(const struct floor *floor, const struct columns *walkable, struct columns *out)
{
    const int32_t rows = extent(&floor->box, 1);
    const struct patch way_in = patch_of(floor, &floor->approaches[0].box);
    memset(out->rows, 0, (size_t)rows * sizeof *out->rows);
    for (int32_t y = way_in.first; y < way_in.end; y++)
        out->rows[y] = fill_row(way_in.bits & walkable->rows[y], walkable->rows[y]);
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t y = 1; y < rows; y++)
            spread(out, walkable, y - 1, y);
        for (int32_t y = rows - 1; y > 0; y--)
            grew |= spread(out, walkable, y, y - 1);
    }
}

static bool is_met(const struct floor *floor, const struct columns *reached,
                   const struct approach *approach)
{
    for (int axis = 0; axis < 2; axis++) {
        thorp_box arm = approach->box;
        arm.min[axis] -= approach->slack;
        arm.end[axis] += approach->slack;
        if (floor_has_any(floor, reached, &arm))
            return true;
    }
    return false;
}

bool floor_cover(struct floor *floor, const thorp_box *box, const struct approach *approaches,
                 size_t count)
{
    struct floor_use *use = &floor->use;
    const size_t total = use->approach_count + count;
    if (total > MAX_APPROACHES)
        return false;
    struct columns walkable = use->walkable;
    mark(floor, &walkable, box_grown(box, floor->half, 0, 0), false);
    for (size_t i = 0; i < count; i++) {
        if (!is_met(floor, &walkable, &approaches[i]))
            return false;
        floor->approaches[use->approach_count + i] = approaches[i];
    }
    struct columns reached;
    flood(floor, &walkable, &reached);
    for (size_t i = total; i-- > 0;) {
        if (!is_met(floor, &reached, &floor->approaches[i]))
            return false;
    }
    mark(floor, &use->open, *box, false);
    use->walkable = walkable;
    use->approach_count = total;
    use->covered += extent(box, 0) * extent(box, 1);
    return true;
}

/* A flight's last tread is level with the floor, so all round a well is kept. */
static void survey_boards(struct floor *floor, const struct builder *builder)
{
    const thorp_box *box = &floor->box;
    for (int32_t x = box->min[0]; x < box->end[0]; x++) {
        for (int32_t y = box->min[1]; y < box->end[1]; y++) {
            const uint8_t *feet = layout_column(builder->layout, x, y) + box->min[2];
            const uint64_t bit = (uint64_t)1 << (x - box->min[0]);
            if (feet[-1] < FABRIC_FOOTING) {
                const thorp_box well = box_of_cell((struct cell){x, y, 0});
                mark(floor, &floor->kept, box_grown(&well, builder->tread, 0, 0), true);
            } else if (feet[0] == FABRIC_AIR) {
                floor->use.open.rows[y - box->min[1]] |= bit;
                floor->area++;
            } else {
                floor->kept.rows[y - box->min[1]] |= bit;
                if (feet[0] == FABRIC_TRIM)
                    floor->pillars.rows[y - box->min[1]] |= bit;
            }
        }
    }
    for (int32_t y = floor->half; y < extent(box, 1) - floor->half; y++) {
        uint64_t row = UINT64_MAX;
        for (int32_t near = y - floor->half; near <= y + floor->half; near++)
            row &= floor->use.open.rows[near];
        for (int32_t step = 0; step < floor->half; step++)
            row &= row << 1 & row >> 1;
        floor->standable.rows[y] = floor->use.walkable.rows[y] = row;
    }
}

static void survey_windows(struct floor *floor, const struct layout *layout, int32_t side)
{
    const thorp_box *box = &floor->box;
    struct stretch wall = {box_grown(box, 1, 0, 0), side, 0, 1, box->min[2], extent(box, 2)};
    const int along = axis_along(side);
    for (wall.start = box->min[along]; wall.start < box->end[along]; wall.start++) {
        const thorp_box cells = stretch_box(&wall, 0, 1);
        const uint8_t *column = layout_column(layout, cells.min[0], cells.min[1]);
        if (memchr(column + wall.low, FABRIC_GLASS, (size_t)wall.height) != NULL)
            mark(floor, &floor->glazed, stretch_box(&wall, 1, 1 + 2 * layout->scale), true);
    }
}

static void keep(struct floor *floor, const thorp_box *box)
{
    const struct approach approach = {box_grown(box, -floor->half, 0, 0), 0};
    mark(floor, &floor->kept, *box, true);
    if (floor->use.approach_count < MAX_APPROACHES && is_met(floor, &floor->standable, &approach))
        floor->approaches[floor->use.approach_count++] = approach;
}

void floor_survey(struct floor *floor, const struct builder *builder, const thorp_box *room,
                  thorp_box bay)
{
    const struct layout *layout = builder->layout;
    memset(floor, 0, offsetof(struct floor, approaches[1]));
    floor->box = bay;
    floor->half = builder->way / 2;
    survey_boards(floor, builder);
    const thorp_box boards = between_heights(bay, bay.min[2], bay.min[2] + 1);
    for (size_t i = 0; i < layout->clearance_count; i++) {
        if (box_meets(&layout->clearances[i], &boards))
            keep(floor, &layout->clearances[i]);
    }
    for (int32_t side = 0; side < SIDES_OF_CELL; side++) {
        const int along = axis_along(side);
        const struct stretch edge = {bay, side, bay.min[along], extent(&bay, along), bay.min[2], 1};
        const thorp_box beyond = stretch_box(&edge, -1, 0);
        const thorp_box aisle = stretch_box(&edge, 0, builder->way);
        if (box_meets(&beyond, room))
            keep(floor, &aisle);
        else
            survey_windows(floor, layout, side);
    }
}
