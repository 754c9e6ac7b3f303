/* Putting up one piece, with an anchor for each of its places. */
#include "town/furnishing/parts.h"

enum {
    LOW_HEIGHT = 4,  /* the most that may stand before a window */
    MAX_PLACES = 16, /* the schema's most Capacity */
    OPEN_AIR = ONLY(FABRIC_NONE) | ONLY(FABRIC_AIR),
    BEARING = ANY_SOLID & ~ONLY(FABRIC_GLASS) & ~ONLY(FABRIC_HEARTH)
};

/* How a piece is used. */
struct uses {
    struct layout_anchor anchors[MAX_PLACES];
    struct approach approaches[MAX_PLACES + 1];
    size_t anchor_count, approach_count;
};

/* Where the middle of a body is when it touches one side of a box. */
static thorp_box beside(const struct floor *floor, const thorp_box *box, int32_t side)
{
    const int along = axis_along(side);
    const struct stretch edge = {*box, side, box->min[along], extent(box, along), box->min[2], 1};
    return stretch_box(&edge, -floor->half - 1, -floor->half);
}

static void add_anchor(struct uses *uses, struct layout_anchor anchor, struct approach approach)
{
    uses->anchors[uses->anchor_count++] = anchor;
    uses->approaches[uses->approach_count++] = approach;
}

static void add_place(const struct furnisher *furnisher, const struct furniture_kind *kind,
                      struct spot spot, int32_t place, struct uses *uses)
{
    const struct floor *floor = &furnisher->floor;
    const int32_t fitting = (int32_t)furnisher->layout->fitting_count;
    const struct cell middle = furniture_kind_place(kind, spot.cell, spot.facing, place);
    struct furniture_kind share = *kind;
    if (kind->use == USE_BED || kind->use == USE_SEAT) {
        share.width = MAX(kind->width / kind->capacity, 1);
        const enum anchor_kind rest = kind->use == USE_BED ? ANCHOR_BED : ANCHOR_SEAT;
        add_anchor(
            uses, (struct layout_anchor){rest, fitting, middle, spot.facing},
            (struct approach){furniture_kind_box(&share, middle, spot.facing), floor->half + 1});
    } else if (kind->use == USE_STATION || kind->use == USE_DESK || kind->use == USE_COUNTER) {
        share.width = 1;
        const int32_t side = kind->use == USE_COUNTER ? opposite(spot.facing) : spot.facing;
        const thorp_box slice = furniture_kind_box(&share, middle, spot.facing);
        const thorp_box feet = beside(floor, &slice, side);
        add_anchor(uses,
                   (struct layout_anchor){ANCHOR_WORK, fitting, box_corner(&feet), opposite(side)},
                   (struct approach){feet, 0});
    }
}

/* Whether somebody must be able to come to its front, who has no anchor there. */
static bool is_faced(const struct furniture_kind *kind)
{
    if (kind->use == USE_NONE)
        return kind->height > LOW_HEIGHT;
    return kind->use == USE_COUNTER || kind->use == USE_CHEST || kind->use == USE_PLANTER;
}

/* A body fits there, and does not stand in another worker's. */
static bool is_usable(const struct furnisher *furnisher, const struct layout_anchor *anchor)
{
    const struct layout *layout = furnisher->layout;
    for (size_t i = layout->anchor_count; anchor->kind == ANCHOR_WORK && i-- > 0;) {
        const struct layout_anchor *other = &layout->anchors[i];
        if (other->kind == ANCHOR_WORK && other->cell.z == anchor->cell.z &&
            cell_columns_apart(other->cell, anchor->cell) < layout->body.width)
            return false;
    }
    const thorp_box feet = box_of_cell(anchor->cell);
    return floor_has_any(&furnisher->floor, &furnisher->floor.standable, &feet);
}

static bool cover(struct furnisher *furnisher, const struct furniture_kind *kind, struct spot spot,
                  const thorp_box *box)
{
    struct floor *floor = &furnisher->floor;
    struct layout *layout = furnisher->layout;
    struct uses uses;
    uses.anchor_count = uses.approach_count = 0;
    for (int32_t place = 0; place < kind->capacity; place++)
        add_place(furnisher, kind, spot, place, &uses);
    if (is_faced(kind))
        uses.approaches[uses.approach_count++] =
            (struct approach){beside(floor, box, spot.facing), 0};
    for (size_t i = 0; i < uses.anchor_count; i++) {
        if (!is_usable(furnisher, &uses.anchors[i]))
            return false;
    }
    if (layout->anchor_count + uses.anchor_count > MAX_LAYOUT_ANCHORS ||
        !floor_cover(floor, box, uses.approaches, uses.approach_count))
        return false;
    for (size_t i = 0; i < uses.anchor_count; i++)
        layout->anchors[layout->anchor_count++] = uses.anchors[i];
    return true;
}

/* What is lower than a head must be over another piece, or flat against a wall. */
static bool hangs_in_the_way(const struct furnisher *furnisher, const thorp_box *box)
{
    const struct floor *floor = &furnisher->floor;
    const thorp_box off_the_walls = box_grown(&floor->box, -1, 0, 0);
    const thorp_box part = box_overlap(box, &off_the_walls);
    return box->min[2] < floor->box.min[2] + furnisher->layout->body.height &&
           floor_has_any(floor, &floor->use.open, &part);
}

bool piece_has_room(const struct furnisher *furnisher, const struct piece *piece, struct spot spot)
{
    const struct floor *floor = &furnisher->floor;
    const thorp_box box = furniture_kind_box(&piece->kind, spot.cell, spot.facing);
    const int32_t height = box.end[2] - floor->box.min[2];
    const bool is_tall = height > LOW_HEIGHT * furnisher->layout->scale;
    const bool is_free = piece->kind.mount == MOUNT_FLOOR
                             ? floor_has_all(floor, &floor->use.open, &box)
                             : !hangs_in_the_way(furnisher, &box);
    return is_free && box.end[2] <= floor->box.end[2] &&
           !floor_has_any(floor, &floor->kept, &box) &&
           !(is_tall && floor_has_any(floor, &floor->glazed, &box));
}

static bool is_held(const struct layout *layout, const struct piece *piece, const thorp_box *box,
                    int32_t facing)
{
    const enum furniture_mount mount = piece->kind.mount;
    return (mount != MOUNT_WALL && mount != MOUNT_CEILING) ||
           is_all(layout, furniture_support(mount, *box, facing), BEARING);
}

bool piece_put(struct furnisher *furnisher, const struct piece *piece, struct spot spot)
{
    struct layout *layout = furnisher->layout;
    const thorp_box box = furniture_kind_box(&piece->kind, spot.cell, spot.facing);
    const bool is_inside = furnisher->room >= 0;
    const bool stands = is_inside && box.min[2] == furnisher->floor.box.min[2];
    if (layout->fitting_count >= furnisher->most_fittings ||
        (is_inside && !piece_has_room(furnisher, piece, spot)) ||
        (!(stands && piece->kind.mount == MOUNT_FLOOR) && !is_all(layout, box, OPEN_AIR)) ||
        !is_held(layout, piece, &box, spot.facing))
        return false;
    for (size_t i = furnisher->first_fitting; i < layout->fitting_count; i++) {
        if (box_meets(&box, &layout->fittings[i].box))
            return false;
    }
    if (stands && !cover(furnisher, &piece->kind, spot, &box))
        return false;
    layout->fittings[layout->fitting_count++] =
        (struct layout_fitting){furnisher->room, piece->row, box, spot.facing};
    return true;
}
