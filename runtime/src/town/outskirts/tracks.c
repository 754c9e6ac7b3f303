/* The straight streets that lead to a farm, or to the stairs of a wall. */
#include "town/outskirts/parts.h"

static bool bears_track(const struct ground *ground)
{
    return ground->claim == CLAIM_STREET ||
           (ground->claim != CLAIM_PAD && !ground->unfit && ground->water == 0);
}

bool can_pave(const struct town *town, struct area area)
{
    FOR_COLUMNS (x, y, area) {
        if (!town_holds(town, x, y) || !bears_track(ground_at(town, x, y)))
            return false;
    }
    return true;
}

struct track track_to_street(const struct town *town, struct cell from, int32_t side, int32_t most)
{
    for (int32_t length = 0; length <= most; length++) {
        const struct cell cell = cell_towards(from, side, length);
        if (!can_pave(town, area_of_cell(cell)))
            break;
        if (ground_at(town, cell.x, cell.y)->claim == CLAIM_STREET)
            return (struct track){from, side, length};
    }
    return (struct track){.length = -1};
}

bool track_is_clear(const struct town *town, const struct track *track)
{
    const thorp_box line =
        box_between(track->from, cell_towards(track->from, track->side, track->length));
    return can_pave(town, area_grown(area_of_box(&line), town->tuning.widths[STREET_TRACK] / 2));
}

thorp_status track_pave(struct town *town, const struct track *track, thorp_error *error)
{
    const size_t count = (size_t)track->length + 1;
    const struct street street = {.kind = STREET_TRACK,
                                  .first = town->points.count,
                                  .count = count,
                                  .needed = count,
                                  .parent = -1,
                                  .meets = -1};
    for (int32_t step = 0; step <= track->length; step++) {
        struct cell point = cell_towards(track->from, track->side, step);
        point.z = ground_at(town, point.x, point.y)->grade;
        if (!LIST_RESERVE(town->points))
            return OUT_OF_MEMORY(error);
        town->points.items[town->points.count++] = point;
    }
    if (!LIST_RESERVE(town->streets))
        return OUT_OF_MEMORY(error);
    town->streets.items[town->streets.count++] = street;
    return street_pave(town, &town->streets.items[town->streets.count - 1], error);
}
