/* Finding a room to wait out the weather in. */
#include "base/draw.h"
#include "life/comfort/parts.h"

enum {
    SPOT_TRIES = 4,
    SPOT_COLUMNS = 2 /* how far a drawn spot may shift to find footing */
};

struct search {
    const struct comfort *comfort;
    size_t row;
    const struct nav *nav;
    struct cell footing;
    uint64_t luck;
    float least_mood; /* of a room that is worth the walk */

    ptrdiff_t room;
    int32_t distance;
    struct cell spot;
};

static bool find_spot(const struct search *search, size_t room, struct cell *out)
{
    const struct rooms *rooms = search->comfort->rooms;
    const struct shape *shape = rooms->shapes.items[room];
    const thorp_world *world = rooms_world(rooms, rooms->map[room]);
    for (uint64_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        const struct run run = shape->runs[draw_within(search->luck, attempt) % shape->run_count];
        const struct nearest_query query = {
            .near = cell_unpack(run.bottom), .columns = SPOT_COLUMNS, .from = &search->footing};
        if (nav_nearest(search->nav, &query, out) &&
            rooms_at(rooms, rooms->map[room], *out) == (ptrdiff_t)room &&
            !world->terrains.fluid[terrain_at(&world->voxels, *out)] &&
            nav_reaches(search->nav, *out, search->footing))
            return true;
    }
    return false;
}

static int32_t distance_to(const thorp_box *box, struct cell cell)
{
    const struct cell nearest = {CLAMP(cell.x, box->min[0], box->end[0] - 1),
                                 CLAMP(cell.y, box->min[1], box->end[1] - 1),
                                 CLAMP(cell.z, box->min[2], box->end[2] - 1)};
    return cell_columns_apart(cell, nearest) + abs(cell.z - nearest.z);
}

/* The nearest wins; among equals, the oldest. */
static void consider(void *visitor, size_t room)
{
    struct search *search = visitor;
    const struct rooms *rooms = search->comfort->rooms;
    const int32_t distance = distance_to(&rooms->shapes.items[room]->bounds, search->footing);
    const bool nearer = search->room < 0 || distance < search->distance ||
                        (distance == search->distance && (ptrdiff_t)room < search->room);
    const float mood =
        comfort_mood(search->comfort, search->row, (float)rooms->temperature[room], 0);
    struct cell spot;
    if (!nearer || mood < search->least_mood || !find_spot(search, room, &spot))
        return;
    search->room = (ptrdiff_t)room;
    search->distance = distance;
    search->spot = spot;
}

/* `gain` is by how much its air must be better for the mood than that outside. */
static bool find_room(const struct comfort *comfort, size_t row, struct cell footing, uint64_t luck,
                      float gain, struct cell *out)
{
    const struct rooms *rooms = comfort->rooms;
    if (rooms->table->rows == 0)
        return false;
    const int32_t map = comfort->bodies->map[row];
    const struct sky sky = weather_sky(rooms->air.weather, map);
    const float outside = comfort_mood(comfort, row, sky.temperature, sky.rain);
    struct search search = {.comfort = comfort,
                            .row = row,
                            .nav = bodies_nav(comfort->bodies, row),
                            .footing = footing,
                            .luck = luck,
                            .least_mood = outside + gain,
                            .room = -1};
    if (search.least_mood > 0)
        return false;
    const int32_t radius = comfort->rules.shelter_radius;
    const thorp_box own = box_of_cell(footing);
    const thorp_box near = box_grown(&own, radius, radius, radius);
    rooms_visit(rooms, map, &near, consider, &search);
    if (search.room >= 0)
        *out = search.spot;
    return search.room >= 0;
}

bool comfort_find_shelter(const struct comfort *comfort, size_t row, struct cell footing,
                          uint64_t luck, struct cell *out)
{
    return find_room(comfort, row, footing, luck, comfort->rules.shelter_mood, out);
}

bool comfort_find_room(const struct comfort *comfort, size_t row, struct cell footing,
                       uint64_t luck, struct cell *out)
{
    return find_room(comfort, row, footing, luck, 0, out);
}
