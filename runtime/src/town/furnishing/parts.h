/* What the files of the furnishing stage share. */
#ifndef THORP_TOWN_FURNISHING_PARTS_H
#define THORP_TOWN_FURNISHING_PARTS_H

#include "town/furnishing/floor.h"
#include "work/furniture.h"

/* In the order of the schema's choices. */
enum where {
    WHERE_CORNER,
    WHERE_WALL,
    WHERE_HEARTH,
    WHERE_MIDDLE,
    WHERE_PORCH
};

struct choices {
    const struct rules_item *items;
    size_t count;
};

/* A row of Furnishings.csv. */
struct room_slot {
    struct choices roles, furniture, where, seats, extras;
    int32_t count, area;
};

/* What is put up where a row of Furniture.csv is asked for. */
struct piece {
    int32_t row;
    struct furniture_kind kind; /* its width is 0 until it is needed */
};

struct spot {
    struct cell cell; /* as in a struct placing */
    int32_t facing;
};

struct furnisher {
    const struct builder *builder;
    struct layout *layout;
    const struct rules_file *furniture;
    struct piece *pieces;
    struct room_slot *slots; /* of this style */
    size_t slot_count;

    int32_t room; /* or -1 at the porch */
    size_t first_fitting, most_fittings;
    uint64_t luck;
    struct floor floor;
};

/* catalogue.c. What the first allocates is the caller's to free, even if it fails. */
thorp_status read_recipes(struct furnisher *furnisher, thorp_error *error);
const struct piece *piece_for(struct furnisher *furnisher, int32_t row);
struct choices choices_of(const struct rules_file *file, size_t row, const char *column);
bool choices_have(struct choices choices, int32_t index);

/* putting.c. The first is a quick test of a piece on the floor. The second puts any piece up with
 * its anchors, if it blocks nothing. */
bool piece_has_room(const struct furnisher *furnisher, const struct piece *piece, struct spot spot);
bool piece_put(struct furnisher *furnisher, const struct piece *piece, struct spot spot);

/* settings.c: the same with a slot's seats and extras. */
bool setting_put(struct furnisher *furnisher, const struct room_slot *slot,
                 const struct piece *piece, struct spot spot);

/* spots.c: the same at the best spot that takes it. `is_alone` if the slot is for one. */
bool spots_try(struct furnisher *furnisher, const struct room_slot *slot, const struct piece *piece,
               enum where where, bool is_alone);

/* The spot of a piece that faces away from a stretch of wall, `gap` columns in from it. */
static inline struct spot spot_before(const struct stretch *wall, const struct piece *piece,
                                      int32_t gap)
{
    const thorp_box box = stretch_box(wall, 1 + gap, 1 + gap + piece->kind.length);
    return (struct spot){{(box.min[0] + box.end[0]) / 2, (box.min[1] + box.end[1]) / 2, wall->low},
                         opposite(wall->side)};
}

#endif
