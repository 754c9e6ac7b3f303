/* Finding a room to go to, and a spot in it. */
#include "base/draw.h"
#include "elements/rooms/parts.h"

enum {
    SPOT_TRIES = 4,
    SPOT_COLUMNS = 2 /* how far a drawn spot may shift to find footing */
};

struct best {
    const struct rooms *rooms;
    const struct room_search *search;
    ptrdiff_t room;
    int32_t distance;
    struct cell spot;
};

static bool find_spot(const struct best *best, size_t room, struct cell *out)
{
    const struct rooms *rooms = best->rooms;
    const struct room_search *search = best->search;
    const struct shape *shape = rooms->shapes.items[room];
    const struct map *map = &rooms->maps->list[search->map];
    for (uint64_t attempt = 0; attempt < SPOT_TRIES; attempt++) {
        const struct run run = shape->runs[draw_within(search->luck, attempt) % shape->run_count];
        const struct nearest_query query = {
            .near = cell_unpack(run.bottom), .columns = SPOT_COLUMNS, .from = &search->from};
        if (nav_nearest(map->nav, &query, out) &&
            rooms_at(rooms, search->map, *out) == (ptrdiff_t)room &&
            !map->world->terrains.fluid[terrain_at(&map->world->voxels, *out)] &&
            nav_reaches(map->nav, *out, search->from))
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

static void consider(void *visitor, size_t room)
{
    struct best *best = visitor;
    const struct room_search *search = best->search;
    const int32_t distance = distance_to(&best->rooms->shapes.items[room]->bounds, search->from);
    const bool nearer = best->room < 0 || distance < best->distance ||
                        (distance == best->distance && (ptrdiff_t)room < best->room);
    struct cell spot;
    if (!nearer || !search->accepts(search->asker, room) || !find_spot(best, room, &spot))
        return;
    best->room = (ptrdiff_t)room;
    best->distance = distance;
    best->spot = spot;
}

bool rooms_find_spot(const struct rooms *rooms, const struct room_search *search, struct cell *out)
{
    if (rooms->table->rows == 0)
        return false;
    struct best best = {.rooms = rooms, .search = search, .room = -1};
    const thorp_box own = box_of_cell(search->from);
    const thorp_box near = box_grown(&own, search->radius, search->radius, search->radius);
    rooms_visit(rooms, search->map, &near, consider, &best);
    if (best.room >= 0)
        *out = best.spot;
    return best.room >= 0;
}
