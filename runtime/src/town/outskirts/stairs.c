/* A flight of stairs against the inner face of each facet that runs along an axis, where the track
 * from its foot to a street is shortest. */
#include "town/outskirts/wall.h"

enum {
    NEAR = CURTAIN + 1, /* the columns of a step, from the wall's middle */
    FAR = NEAR + 4,
    LANDING = 2,       /* on each side of the station at the top */
    FORECOURT = 7,     /* the length of the paving at the foot */
    TRACK = TOWER + 5, /* how far from the wall its track starts, to be clear of towers */
    LONGEST_TRACK = 160,
    CHOICES = 4, /* one station in so many is tried */
    RAIL = 2
};

struct flight {
    struct bearing bearing; /* from the station at its top: downwards, and into town */
    int32_t end;            /* the first row that is on the ground */
    struct track track;
};

static int32_t height_of_step(const struct flight *flight, int32_t row)
{
    return flight->bearing.origin.z - MAX(row - LANDING, 0);
}

static bool find_foot(const struct town *town, struct flight *flight)
{
    for (flight->end = LANDING;; flight->end++) {
        const struct cell near = bearing_cell(&flight->bearing, flight->end, NEAR);
        const struct cell far = bearing_cell(&flight->bearing, flight->end, FAR);
        if (!town_holds(town, near.x, near.y))
            return false;
        const int32_t ground =
            MIN(ground_at(town, near.x, near.y)->grade, ground_at(town, far.x, far.y)->grade);
        if (height_of_step(flight, flight->end) <= ground)
            return true;
    }
}

static struct area steps_of(const struct flight *flight)
{
    return bearing_area(&flight->bearing, -LANDING - 1, flight->end - 1, NEAR, FAR + 1);
}

static struct area forecourt_of(const struct flight *flight)
{
    return bearing_area(&flight->bearing, flight->end, flight->end + FORECOURT - 1, NEAR, TRACK);
}

/* Replaces `best` if it is sound, and has a shorter track. */
static void consider(const struct town *town, struct flight flight, struct flight *best)
{
    if (!find_foot(town, &flight))
        return;
    const struct cell start = bearing_cell(&flight.bearing, flight.end + FORECOURT / 2, TRACK);
    const int32_t ways[] = {flight.bearing.ahead, flight.bearing.aside, flight.bearing.ahead ^ 1};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        flight.track = track_to_street(town, start, ways[i], best->track.length - 1);
        if (flight.track.length < 0 || !can_pave(town, forecourt_of(&flight)) ||
            !can_pave(town, steps_of(&flight)) || !pad_is_free(town, steps_of(&flight)))
            continue;
        if (track_is_clear(town, &flight.track))
            *best = flight;
    }
}

static thorp_status lay_step(struct wall *wall, const struct flight *flight, int32_t row,
                             thorp_error *error)
{
    const int32_t height = height_of_step(flight, row);
    for (int32_t aside = NEAR; aside <= FAR + 1; aside++) {
        const struct cell cell = bearing_cell(&flight->bearing, row, aside);
        struct ground *ground = ground_at(wall->town, cell.x, cell.y);
        const bool railed = aside > FAR || row < -LANDING;
        const int32_t top = height + (railed ? RAIL : 0);
        ground->level = ground->grade;
        TRY(raise_column(wall, cell.x, cell.y, top, error));
        TRY(fill_area(wall->town, area_of_cell(cell), top - 1, top,
                      railed ? wall->trim : wall->paving, error));
    }
    return THORP_OK;
}

static thorp_status build_flight(struct wall *wall, const struct flight *flight, thorp_error *error)
{
    struct town *town = wall->town;
    const struct cell top = flight->bearing.origin;
    for (int32_t row = -LANDING - 1; row < flight->end; row++)
        TRY(lay_step(wall, flight, row, error));
    const struct area gap = bearing_area(&flight->bearing, -LANDING, LANDING, CURTAIN, CURTAIN);
    TRY(fill_area(town, gap, top.z, top.z + RAIL, AIR, error));
    router_avoid(town, steps_of(flight));
    pave_area(town, forecourt_of(flight), town->tuning.pavings[STREET_TRACK]);
    if (flight->track.length > 0)
        TRY(track_pave(town, &flight->track, error));
    const thorp_box box =
        box_over(steps_of(flight), height_of_step(flight, flight->end), top.z + RAIL);
    return record_wall_part(wall, WALL_STAIRS, &box, bearing_cell(&flight->bearing, 0, NEAR + 2),
                            error);
}

static bool is_open_and_level(const struct station *station)
{
    for (int32_t i = -LANDING - 1; i <= LANDING + 1; i++) {
        if (station[i].indoors || station[i].cell.z != station->cell.z)
            return false;
    }
    return true;
}

thorp_status build_stairs(struct wall *wall, thorp_error *error)
{
    for (int32_t facet = 0; facet < RING_FACETS; facet += 2) {
        const struct cell normal = facet_normal(facet);
        const int32_t inwards = side_towards(-normal.x, -normal.y);
        struct flight best = {.track.length = LONGEST_TRACK + 1};
        for (size_t i = CHOICES; i + CHOICES < wall->stations.count; i += CHOICES) {
            const struct station *station = &wall->stations.items[i];
            if (station->facet != facet || !is_open_and_level(station))
                continue;
            for (int32_t hand = 2; hand < SIDES_OF_CELL; hand++)
                consider(wall->town,
                         (struct flight){.bearing = {station->cell, inwards ^ hand, inwards}},
                         &best);
        }
        if (best.track.length <= LONGEST_TRACK)
            TRY(build_flight(wall, &best, error));
    }
    return THORP_OK;
}
