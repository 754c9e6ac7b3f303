/* The rooms and stairs of each floor. The first room runs along the left wall and holds the stairs.
 * The others lie to its right, one behind another, and each has a door to it. */
#include "town/layout/parts.h"

enum {
    LEAST_ROOM = 8, /* inside, each way: a bed and its approach */
    MAX_ROOMS_A_FLOOR = 5
};

struct roles {
    int32_t list[MAX_ROOMS_A_FLOOR];
    int32_t count;
};

/* It lists no more than fit in `roles`, but counts all. */
static struct roles read_roles(const struct builder *builder, const struct plan_section *section,
                               const char *column)
{
    size_t count;
    const struct rules_item *items =
        rules_list(builder->section_rules, section->row, column, &count);
    struct roles roles = {0};
    for (size_t i = 0; i < count; i++) {
        for (int32_t copy = 0; copy < (int32_t)items[i].number; copy++, roles.count++) {
            if (roles.count < MAX_ROOMS_A_FLOOR)
                roles.list[roles.count] = items[i].index;
        }
    }
    return roles;
}

/* Without an upstairs, its rooms come down as far as they fit, but for the landing before them. */
static struct roles roles_of(const struct builder *builder, const struct plan_section *section,
                             int32_t floor)
{
    const struct roles upper = read_roles(builder, section, "UpperRooms");
    if (floor > 0 && upper.count > 0)
        return upper;
    struct roles roles = read_roles(builder, section, "Rooms");
    if (section->floors > 1 || section->open)
        return roles;
    const int32_t listed = MIN(upper.count, MAX_ROOMS_A_FLOOR);
    for (int32_t i = listed > 1 ? 1 : 0; i < listed && roles.count < MAX_ROOMS_A_FLOOR; i++)
        roles.list[roles.count++] = upper.list[i];
    return roles;
}

static int32_t most_side_rooms(const struct builder *builder, const struct plan_section *section)
{
    const int32_t upper = section->floors > 1 ? roles_of(builder, section, 1).count : 0;
    return CLAMP(MAX(roles_of(builder, section, 0).count, upper) - 1, 0, MAX_ROOMS_A_FLOOR - 1);
}

static int32_t least_room(const struct builder *builder)
{
    return LEAST_ROOM * builder->layout->scale;
}

/* Flights take turns in two lanes, so that none is under the next. */
int32_t floors_stair_width(const struct builder *builder, const struct plan_section *section)
{
    return MIN(section->floors - 1, 2) * builder->way;
}

static int32_t least_hall(const struct builder *builder, const struct plan_section *section)
{
    return MAX(floors_stair_width(builder, section) + builder->way + 2, least_room(builder));
}

int32_t floors_least_width(const struct builder *builder, const struct plan_section *section)
{
    const bool divided = most_side_rooms(builder, section) > 0;
    return least_hall(builder, section) + (divided ? 1 + least_room(builder) : 0);
}

int32_t floors_least_depth(const struct builder *builder, const struct plan_section *section)
{
    const int32_t stairs = builder->storey * builder->tread + 2 * builder->way;
    const int32_t rooms = MAX(most_side_rooms(builder, section), 1) * (least_room(builder) + 1) - 1;
    return MAX(section->floors > 1 ? stairs : 0, rooms);
}

/* From `floor` to the next: backwards from an even one, and forwards from an odd one. Its well has
 * a rail, unless the next flight takes the place of that. */
static void build_flight(struct builder *builder, const struct plan_section *section, int32_t floor)
{
    struct layout *layout = builder->layout;
    const int32_t way = builder->way;
    const int32_t level = level_of(builder, section, floor);
    const int32_t upper = level + builder->storey;
    const int32_t run = builder->storey * builder->tread;
    const bool backwards = floor % 2 == 0;
    const int32_t x = section->box.min[0] + 1 + (backwards ? 0 : way);
    const int32_t first_y = section->box.min[1] + 1 + way;
    for (int32_t column = 0; column < run; column++) {
        const int32_t y = first_y + (backwards ? column : run - 1 - column);
        const int32_t step = level + 1 + column / builder->tread;
        lay(layout, (thorp_box){{x, y, level + 1}, {x + way, y + 1, upper + 1}}, FABRIC_AIR);
        lay(layout, (thorp_box){{x, y, level + 1}, {x + way, y + 1, step + 1}}, FABRIC_FLOOR);
    }
    lay(layout,
        (thorp_box){{x + way, first_y, upper + 1},
                    {x + way + 1, first_y + run, upper + 1 + RAIL_HEIGHT}},
        FABRIC_TRIM);
    const int32_t left = section->box.min[0] + 1;
    const int32_t landings[] = {first_y - way, first_y + run};
    for (int end = 0; end < 2; end++) {
        const int32_t feet = ((end == 0) == backwards ? level : upper) + 1;
        keep_clear(layout,
                   (thorp_box){{left, landings[end], feet},
                               {x + 2 * way, landings[end] + way, feet + builder->door_height}});
    }
}

static void add_room(struct builder *builder, const struct plan_section *section, int32_t floor,
                     int32_t role, thorp_box box)
{
    struct layout *layout = builder->layout;
    layout->rooms[layout->room_count++] = (struct layout_room){
        role, (int32_t)(section - builder->sections), floor, box, section->open};
}

static bool joins_two_rooms(const struct builder *builder, const struct stretch *stretch,
                            const void *detail)
{
    (void)detail;
    const thorp_box beyond = stretch_box(stretch, -builder->way, 0);
    return stretch_has_room(builder, stretch) && is_all(builder->layout, beyond, ONLY(FABRIC_AIR));
}

static thorp_status add_side_room(struct builder *builder, const struct plan_section *section,
                                  int32_t floor, int32_t role, thorp_box air, thorp_error *error)
{
    const thorp_box walls = box_grown(&air, 1, 0, 0);
    add_room(builder, section, floor, role, air);
    struct stretch door = {walls, SIDE_LEFT, 0, builder->way, air.min[2], builder->door_height};
    if (!stretch_find(builder, &door, air.min[1], air.end[1] - door.width, air.min[1] + 1,
                      joins_two_rooms, NULL))
        return refuse_section(builder, section,
                              "has a room with no place for a door; make it larger", error);
    hang_door(builder, &door, false);
    keep_clear(builder->layout, stretch_box(&door, -builder->way, 0));
    return THORP_OK;
}

/* The x of the wall beside the first room, which is the same on every floor. */
static int32_t partition_of(const struct builder *builder, const struct plan_section *section)
{
    const int32_t inside = extent(&section->box, 0) - 2;
    const double share = rules_number(builder->section_rules, section->row, "HallShare");
    const int32_t hall = CLAMP((int32_t)(share * inside), least_hall(builder, section),
                               inside - 1 - least_room(builder));
    return section->box.min[0] + 1 + hall;
}

static thorp_status divide_floor(struct builder *builder, const struct plan_section *section,
                                 int32_t floor, thorp_error *error)
{
    struct layout *layout = builder->layout;
    const struct roles roles = roles_of(builder, section, floor);
    if (roles.count < 1 || roles.count > (section->open ? 1 : MAX_ROOMS_A_FLOOR))
        return refuse_section(builder, section,
                              "needs 1 to 5 rooms on each floor, or just 1 if it is open", error);
    if (layout->room_count + (size_t)roles.count > MAX_LAYOUT_ROOMS)
        return refuse_section(builder, section, "takes its plan past 160 rooms; give it fewer",
                              error);
    const int32_t level = level_of(builder, section, floor);
    const thorp_box air =
        between_heights(box_grown(&section->box, -1, 0, 0), level + 1, level + builder->storey);
    thorp_box hall = air;
    hall.end[0] = roles.count > 1 ? partition_of(builder, section) : air.end[0];
    add_room(builder, section, floor, roles.list[0], hall);
    for (int32_t i = 1; i < roles.count; i++) {
        thorp_box room = air;
        room.min[0] = hall.end[0] + 1;
        room.min[1] = air.min[1] + (i - 1) * (extent(&air, 1) + 1) / (roles.count - 1);
        room.end[1] = air.min[1] + i * (extent(&air, 1) + 1) / (roles.count - 1) - 1;
        const thorp_box walls = box_grown(&room, 1, 0, 0);
        for (int32_t side = SIDE_LEFT; side <= SIDE_BACK; side++) {
            const int along = axis_along(side);
            const struct stretch wall = {
                walls, side, walls.min[along], extent(&walls, along), air.min[2], extent(&air, 2)};
            lay_over(layout, stretch_box(&wall, 0, 1), FABRIC_UPPER_WALL, ONLY(FABRIC_AIR));
        }
        TRY(add_side_room(builder, section, floor, roles.list[i], room, error));
    }
    return THORP_OK;
}

thorp_status divide_floors(struct builder *builder, thorp_error *error)
{
    for (size_t i = 0; i < builder->section_count; i++) {
        const struct plan_section *section = &builder->sections[i];
        for (int32_t floor = 0; floor < section->floors; floor++) {
            TRY(divide_floor(builder, section, floor, error));
            if (floor + 1 < section->floors)
                build_flight(builder, section, floor);
        }
    }
    return THORP_OK;
}
