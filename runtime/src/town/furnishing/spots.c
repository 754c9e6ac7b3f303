/* Where a piece might go, and which of those spots is best. */
#include "base/draw.h"
#include "town/furnishing/parts.h"

enum {
    MAX_SPOTS = 8 * BAY,
    FAR = 4 * BAY * BAY /* more than the square of any distance in a bay */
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

static struct cell middle_of(const thorp_box *box)
{
    return (struct cell){(box->min[0] + box->end[0]) / 2, (box->min[1] + box->end[1]) / 2,
                         box->min[2]};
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
    int32_t least = cell_flat_square(cell, middle_of(&furnisher->floor.approaches[0].box));
    for (size_t i = furnisher->first_fitting; i < layout->fitting_count; i++) {
        if (layout->fittings[i].furniture == search->piece->row)
            least = MIN(least, cell_flat_square(cell, middle_of(&layout->fittings[i].box)));
    }
    return least;
}

static void offer_wall(struct search *search, enum where where, int32_t side)
{
    const struct furnisher *furnisher = search->furnisher;
    const struct piece *piece = search->piece;
    const thorp_box *room = &furnisher->floor.box;
    const thorp_box *hearth = where == WHERE_HEARTH ? hearth_of(furnisher) : NULL;
    const int32_t gap = piece->kind.use == USE_COUNTER ? furnisher->builder->way + 1 : 0;
    const int32_t least = room->min[axis_along(side)];
    const int32_t most = room->end[axis_along(side)] - piece->kind.width;
    const struct stretch wall = {box_grown(room, 1, 0, 0),       side, least, piece->kind.width,
                                 low_of(furnisher, piece, room), 1};
    /* A sitter's back needs room behind a shallow seat. */
    const int32_t behind = piece->kind.use == USE_SEAT
                               ? MAX(furnisher->floor.half - (piece->kind.length - 1) / 2, 0)
                               : gap;
    struct spot spot = spot_before(&wall, piece, behind);
    const uint64_t luck = draw_within(furnisher->luck, furnisher->layout->fitting_count);
    const int32_t whim = (int32_t)(luck >> (8 * side) & 7);
    for (int32_t start = least; start <= most; start++) {
        if (piece_has_room(furnisher, piece, spot)) {
            const int32_t from_corner = MIN(start - least, most - start);
            if (hearth != NULL)
                offer(search, spot, cell_flat_square(spot.cell, middle_of(hearth)));
            else if (where == WHERE_WALL)
                offer(search, spot,
                      -MIN(loneliness(search, spot.cell), 100) - 8 * from_corner + whim);
            else
                offer(search, spot, 3 * from_corner + whim);
        }
        spot.cell = cell_beside(spot.cell, axis_along(side) == 0 ? SIDE_RIGHT : SIDE_BACK);
    }
}

/* One by itself goes nearest to the middle. Several fill the room in rows, with aisles between. */
static void offer_middle(struct search *search, bool is_alone)
{
    struct furnisher *furnisher = search->furnisher;
    const struct floor *floor = &furnisher->floor;
    const struct piece *piece = search->piece;
    const struct choices seats = search->slot->seats;
    struct furniture_kind spread = piece->kind;
    if (piece->kind.mount == MOUNT_FLOOR) {
        spread.width += 2 * furnisher->builder->way;
        spread.length += 2 * furnisher->builder->way;
    }
    if (seats.count > 0)
        spread.length += 2 * piece_for(furnisher, seats.items[0].index)->kind.length;
    const struct cell middle = middle_of(&floor->box);
    struct spot spot = {{0, 0, low_of(furnisher, piece, &floor->box)},
                        extent(&floor->box, 0) >= extent(&floor->box, 1) ? SIDE_FRONT : SIDE_LEFT};
    const thorp_box reach = furniture_kind_box(&spread, spot.cell, spot.facing);
    for (spot.cell.y = floor->box.end[1] - reach.end[1];
         spot.cell.y >= floor->box.min[1] - reach.min[1]; spot.cell.y--) {
        struct spot best = spot;
        int32_t best_cost = FAR;
        for (spot.cell.x = floor->box.end[0] - reach.end[0];
             spot.cell.x >= floor->box.min[0] - reach.min[0]; spot.cell.x--) {
            const int32_t cost =
                is_alone ? cell_flat_square(spot.cell, middle) : (int32_t)search->count;
            const thorp_box box = furniture_kind_box(&spread, spot.cell, spot.facing);
            if (cost < best_cost && floor_has_all(floor, &floor->use.open, &box) &&
                piece_has_room(furnisher, piece, spot)) {
                best = spot;
                best_cost = cost;
            }
        }
        if (best_cost < FAR)
            offer(search, best, best_cost);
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
