/* Where a piece might go, and which of those spots is best. */
#include "base/draw.h"
#include "town/furnishing/parts.h"

enum {
    MAX_SPOTS = 8 * BAY,
    FAR = 100 /* the square of a distance beyond which more is no better */
};

struct search {
    struct furnisher *furnisher;
    const struct room_slot *slot;
    const struct piece *piece;
    size_t count;
    struct spot spots[MAX_SPOTS];
    int32_t costs[MAX_SPOTS];
};

static void offer(struct search *search, struct spot spot, int32_t cost)
{
    search->spots[search->count] = spot;
    search->costs[search->count++] = cost;
}

/* What is on a wall has its top level with a door's. */
static int32_t low_of(const struct furnisher *furnisher, const struct piece *piece,
                      const thorp_box *room)
{
    if (piece->kind.mount == MOUNT_WALL)
        return room->min[2] + MAX(furnisher->builder->door_height - piece->kind.height, 0);
    return piece->kind.mount == MOUNT_CEILING ? room->end[2] - piece->kind.height : room->min[2];
}

static const thorp_box *hearth_of(const struct furnisher *furnisher)
{
    const struct layout *layout = furnisher->layout;
    for (size_t i = 0; i < layout->hearth_count; i++) {
        if (layout->hearths[i].room == furnisher->room)
            return &layout->hearths[i].box;
    }
    return NULL;
}

/* The square of the distance to the way in, or to the nearest of its kind if that is less. */
static int32_t loneliness(const struct search *search, struct cell cell)
{
    const struct furnisher *furnisher = search->furnisher;
    const struct layout *layout = furnisher->layout;
    int32_t least = cell_flat_square(cell, box_foot(&furnisher->floor.approaches[0].box));
    for (size_t i = furnisher->first_fitting; i < layout->fitting_count; i++) {
        if (layout->fittings[i].furniture == search->piece->row)
            least = MIN(least, cell_flat_square(cell, box_foot(&layout->fittings[i].box)));
    }
    return MIN(least, FAR);
}

/* A keeper stands behind a counter, and a sitter's back is behind a shallow seat. */
static int32_t gap_behind(const struct furnisher *furnisher, const struct furniture_kind *kind)
{
    if (kind->use == USE_COUNTER)
        return furnisher->builder->way + 1;
    return kind->use == USE_SEAT ? MAX(furnisher->floor.half - (kind->length - 1) / 2, 0) : 0;
}

static int32_t cost_at_wall(const struct search *search, enum where where, struct cell cell,
                            int32_t from_corner)
{
    if (where == WHERE_WALL)
        return -loneliness(search, cell) - 8 * from_corner;
    const bool keeps_apart = search->piece->kind.use == USE_BED;
    return 3 * from_corner - (keeps_apart ? loneliness(search, cell) / 4 : 0);
}

static void offer_wall(struct search *search, enum where where, int32_t side)
{
    const struct furnisher *furnisher = search->furnisher;
    const struct floor *floor = &furnisher->floor;
    const struct piece *piece = search->piece;
    const thorp_box *hearth = where == WHERE_HEARTH ? hearth_of(furnisher) : NULL;
    const int32_t gap = gap_behind(furnisher, &piece->kind);
    const int32_t least = floor->box.min[axis_along(side)];
    const int32_t most = floor->box.end[axis_along(side)] - piece->kind.width;
    struct stretch wall = {box_grown(&floor->box, 1, 0, 0),       side, least, piece->kind.width,
                           low_of(furnisher, piece, &floor->box), 1};
    const uint64_t luck = draw_within(furnisher->luck, furnisher->layout->fitting_count);
    const int32_t whim = (int32_t)(luck >> (8 * side) & 7);
    const size_t onwards = axis_along(side) == 0 ? SIDE_RIGHT : SIDE_BACK;
    for (struct spot spot = spot_before(&wall, piece, gap); wall.start <= most;
         wall.start++, spot.cell = cell_beside(spot.cell, onwards)) {
        if (!piece_has_room(furnisher, piece, spot))
            continue;
        if (gap > 0) {
            const thorp_box behind = stretch_box(&wall, 1, 1 + gap);
            if (floor_has_any(floor, &floor->kept, &behind) ||
                !floor_has_all(floor, &floor->use.open, &behind))
                continue;
        }
        const int32_t from_corner = MIN(wall.start - least, most - wall.start);
        offer(search, spot,
              hearth != NULL ? cell_flat_square(spot.cell, box_foot(hearth))
                             : cost_at_wall(search, where, spot.cell, from_corner) + whim);
    }
}

/* A piece with its seats and an aisle all round. */
static struct furniture_kind with_aisles(const struct search *search)
{
    const struct choices seats = search->slot->seats;
    struct furniture_kind spread = search->piece->kind;
    if (spread.mount == MOUNT_FLOOR) {
        spread.width += 2 * search->furnisher->builder->way;
        spread.length += 2 * search->furnisher->builder->way;
    }
    if (seats.count > 0)
        spread.length += 2 * piece_for(search->furnisher, seats.items[0].index)->kind.length;
    return spread;
}

/* A pillar may stand in an aisle, but not close by. */
static bool is_clear_of_pillars(const struct search *search, struct spot spot)
{
    const struct floor *floor = &search->furnisher->floor;
    const thorp_box own = furniture_kind_box(&search->piece->kind, spot.cell, spot.facing);
    const thorp_box near = box_grown(&own, MAX(floor->half - 1, 1), 0, 0);
    return !floor_has_any(floor, &floor->pillars, &near);
}

/* One by itself goes nearest to the middle. Several fill the room in rows. */
static void offer_middle(struct search *search, bool is_alone)
{
    const struct furnisher *furnisher = search->furnisher;
    const struct floor *floor = &furnisher->floor;
    const thorp_box *room = &floor->box;
    struct columns roomy;
    for (int32_t y = 0; y < extent(room, 1); y++)
        roomy.rows[y] = floor->use.open.rows[y] | floor->pillars.rows[y];
    const bool is_deep = 5 * extent(room, 1) > 6 * extent(room, 0);
    struct spot spot = {{0, 0, low_of(furnisher, search->piece, room)},
                        is_deep ? SIDE_LEFT : SIDE_FRONT};
    const struct furniture_kind spread = with_aisles(search);
    const thorp_box reach = furniture_kind_box(&spread, spot.cell, spot.facing);
    for (int32_t y = room->end[1] - reach.end[1]; y >= room->min[1] - reach.min[1]; y--) {
        struct spot best = spot;
        int32_t least = INT32_MAX;
        for (int32_t x = room->end[0] - reach.end[0]; x >= room->min[0] - reach.min[0]; x--) {
            spot.cell = (struct cell){x, y, spot.cell.z};
            const int32_t cost = is_alone ? cell_flat_square(spot.cell, box_foot(room)) : 0;
            const thorp_box box = {{x + reach.min[0], y + reach.min[1]},
                                   {x + reach.end[0], y + reach.end[1]}};
            if (cost < least && floor_has_all(floor, &roomy, &box) &&
                piece_has_room(furnisher, search->piece, spot) &&
                is_clear_of_pillars(search, spot)) {
                best = spot;
                least = cost;
            }
        }
        if (least < INT32_MAX)
            offer(search, best, least);
    }
}

/* Against the front wall, beside the steps and their rails. */
static void offer_porch(struct search *search)
{
    const struct furnisher *furnisher = search->furnisher;
    const struct piece *piece = search->piece;
    const thorp_box *door = &furnisher->layout->doorways[0].box;
    const thorp_box *walls = &furnisher->builder->sections[0].box;
    const bool is_on_wall = piece->kind.mount == MOUNT_WALL;
    if ((!is_on_wall && piece->kind.mount != MOUNT_FLOOR) || piece->kind.length > walls->min[1])
        return;
    struct stretch wall = {
        *walls, SIDE_FRONT, 0, piece->kind.width, is_on_wall ? low_of(furnisher, piece, door) : 1,
        1};
    for (wall.start = walls->min[0];
         wall.start + wall.width <= walls->end[0] && search->count < MAX_SPOTS; wall.start++) {
        const int32_t apart =
            MAX(door->min[0] - wall.start - wall.width, wall.start - door->end[0]);
        struct spot spot = spot_before(&wall, piece, -1 - piece->kind.length);
        spot.facing = SIDE_FRONT;
        const bool is_crowded = piece->kind.length > 1 && is_on_wall && apart < 3;
        if (apart >= !is_on_wall && !is_crowded)
            offer(search, spot, apart);
    }
}

bool spots_try(struct furnisher *furnisher, const struct room_slot *slot, const struct piece *piece,
               enum where where, bool is_alone)
{
    struct search search;
    search.furnisher = furnisher;
    search.slot = slot;
    search.piece = piece;
    search.count = 0;
    if (where == WHERE_PORCH)
        offer_porch(&search);
    else if (where == WHERE_MIDDLE)
        offer_middle(&search, is_alone);
    for (int32_t side = 0; where < WHERE_MIDDLE && side < SIDES_OF_CELL; side++)
        offer_wall(&search, where, side);
    for (size_t tries = 0; tries < search.count; tries++) {
        size_t best = 0;
        for (size_t i = 1; i < search.count; i++)
            best = search.costs[i] < search.costs[best] ? i : best;
        if (setting_put(furnisher, slot, piece, search.spots[best]))
            return true;
        search.costs[best] = INT32_MAX;
    }
    return false;
}
