/* What the stages that compile a layout share. compile.c lists them in order. */
#ifndef THORP_TOWN_LAYOUT_PARTS_H
#define THORP_TOWN_LAYOUT_PARTS_H

#include "base/error.h"
#include "town/layout.h"

enum {
    MAX_SECTIONS = 8,
    LONGEST_CEILING = 26, /* across a room without pillars; it keeps within a Span of 16 */
    POST_SPACING = 6,
    RAIL_HEIGHT = 3
};

/* In the order of the schema's choices. */
enum link {
    LINK_STAIRS,
    LINK_GALLERY
};

/* A block of storeys under one roof. */
struct plan_section {
    size_t row;    /* of PlanSections.csv */
    thorp_box box; /* from its lowest floor to its highest ceiling, walls included */
    int32_t floors;
    bool open;
    int32_t parent;     /* the section that it is joined to, or -1 */
    int32_t side;       /* of that */
    int32_t from_floor; /* of that */
    int32_t gap;        /* the length of the link between them; -1 where they share a wall */
};

struct builder {
    const thorp_rules *rules;
    const struct rules_file *section_rules;
    struct layout *layout;
    int32_t storey; /* from floor to floor */
    int32_t way;    /* the width of doors, stairs and landings, which is odd */
    int32_t tread;  /* the columns of one step */
    int32_t door_height;
    struct plan_section sections[MAX_SECTIONS];
    size_t section_count;
};

typedef thorp_status layout_stage(struct builder *builder, thorp_error *error);

/* arranging.c: places the sections, and sizes the layout to hold them. */
thorp_status arrange_sections(struct builder *builder, const struct brief *brief,
                              thorp_error *error);

layout_stage raise_shells, divide_floors, open_entrance, link_sections, raise_roofs, build_hearths,
    dress_facades, furnish_rooms;

/* roofs.c: the most that a section's roof and chimney stand above its ceiling. */
int32_t roof_height(const struct builder *builder, const struct plan_section *section);

/* floors.c: the least inside of a section that holds its stairs and rooms, across and along. */
int32_t floors_least_width(const struct builder *builder, const struct plan_section *section);
int32_t floors_least_depth(const struct builder *builder, const struct plan_section *section);

/* The columns along its left wall that its stairs take, which may be none. */
int32_t floors_stair_width(const struct builder *builder, const struct plan_section *section);

/* masonry.c. Boxes may reach beyond the layout. A `mask` has a bit for each fabric. */
#define ONLY(fabric) (1U << (fabric))
enum {
    ANY_FABRIC = (1 << FABRICS) - 1,
    ANY_SOLID = ANY_FABRIC & ~((1 << FABRIC_FOOTING) - 1),
    ANY_WALL = 1 << FABRIC_WALL | 1 << FABRIC_UPPER_WALL
};

void lay(struct layout *layout, thorp_box box, enum fabric fabric);
void lay_over(struct layout *layout, thorp_box box, enum fabric fabric, uint32_t mask);
bool is_all(const struct layout *layout, thorp_box box, uint32_t mask);
void keep_clear(struct layout *layout, thorp_box box);

static inline thorp_box between_heights(thorp_box box, int32_t low, int32_t end)
{
    box.min[2] = low;
    box.end[2] = end;
    return box;
}

static inline int32_t extent(const thorp_box *box, int axis)
{
    return box->end[axis] - box->min[axis];
}

static inline int32_t opposite(int32_t side)
{
    return side ^ 1;
}

/* The axis along which the wall on a side runs. */
static inline int axis_along(int32_t side)
{
    return side >= SIDE_BACK ? 0 : 1;
}

/* The z of a floor's own layer. */
static inline int32_t level_of(const struct builder *builder, const struct plan_section *section,
                               int32_t floor)
{
    return section->box.min[2] + floor * builder->storey;
}

/* A stretch of the wall on one side of a box, whose outermost cells are its walls. */
struct stretch {
    thorp_box walls;
    int32_t side;
    int32_t start, width; /* along the wall */
    int32_t low, height;
};

/* The cells from `first` up to `end` columns inwards from it. The wall itself is 0 to 1. */
thorp_box stretch_box(const struct stretch *stretch, int32_t first, int32_t end);

/* Tries each `start` from `least` to `most`, nearest to `wish` first, and leaves it at the first
 * that `fits`. */
typedef bool stretch_test(const struct builder *builder, const struct stretch *stretch,
                          const void *detail);
bool stretch_find(const struct builder *builder, struct stretch *stretch, int32_t least,
                  int32_t most, int32_t wish, stretch_test *fits, const void *detail);

/* Whether somebody could stand inside it, on a floor just under `low`. */
bool stretch_has_room(const struct builder *builder, const struct stretch *stretch);

/* Hangs a door in it, and keeps the inside clear. */
void hang_door(struct builder *builder, const struct stretch *stretch, bool outer);

/* Refuses the plan, naming a section. */
thorp_status refuse_section(const struct builder *builder, const struct plan_section *section,
                            const char *fault, thorp_error *error);

#endif
