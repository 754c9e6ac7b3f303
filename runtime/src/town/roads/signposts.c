/* Signposts, with an arm for each of the nearest settlements that a road leads to. */
#include "town/roads/parts.h"

enum {
    SIGHT = 8,      /* the points either way that give a street's heading */
    SETBACK = 2,    /* from the paving to the post */
    OUTSKIRTS = 20, /* from the last lot, or the wall, to the post */
    FOOT_EARTHWORK = 32
};

static bool has_room(const struct town *town, struct area foot, int32_t level)
{
    FOR_COLUMNS (x, y, foot) {
        if (!voxels_contain(&town->world->voxels, x, y, level) ||
            ground_at(town, x, y)->claim > CLAIM_VERGE || ground_at(town, x, y)->unfit)
            return false;
    }
    return pad_check(town, foot, level, FOOT_EARTHWORK) == LOT_ACCEPTED;
}

/* On either side of one point. `ahead` of the result is the street's heading there. */
static bool find_foot(const struct town *town, const struct street *street, size_t at,
                      struct bearing *out)
{
    const struct cell *points = &town->points.items[street->first];
    const struct cell before = points[at - MIN(at, SIGHT)];
    const struct cell after = points[MIN(at + SIGHT, street->count - 1)];
    const struct streets *streets = world_part(town->world, &STREETS_PART);
    const int32_t half = streets->width[street->id - 1] / 2;
    out->ahead = side_towards(after.x - before.x, after.y - before.y);
    /* A street that runs aslant is wider along an axis. */
    for (int32_t away = half + SETBACK; away <= 2 * half + SETBACK; away++) {
        for (int32_t hand = 0; hand < 2; hand++) {
            out->origin = cell_towards(points[at], out->ahead ^ 2 ^ hand, away);
            if (has_room(town, area_grown(area_of_cell(out->origin), 1), out->origin.z))
                return true;
        }
    }
    return false;
}

static thorp_status add_arms(const struct town *town, const struct way_out *way, int32_t fitting,
                             const struct street *street, struct cell cell, int32_t facing,
                             thorp_error *error)
{
    struct outskirts *outskirts = world_part(town->world, &OUTSKIRTS_PART);
    struct signposts *signposts = &outskirts->signposts;
    for (size_t i = 0; way != NULL && i < way->destination_count; i++) {
        const size_t row = signposts->table->rows;
        TRY(table_grow(signposts->table, 1, error));
        signposts->fitting[row] = fitting;
        signposts->street[row] = street->id;
        signposts->cell[row] = cell;
        signposts->facing[row] = facing;
        signposts->tile[row] = way->destinations[i].tile;
        signposts->distance[row] = way->destinations[i].distance;
        if (!column_set_text(signposts->destination, row, way->destinations[i].name))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

thorp_status raise_signpost(struct town *town, const struct posting *posting, thorp_error *error)
{
    const struct street *street = &town->streets.items[posting->street];
    const struct settlement *settlement = world_part(town->world, &SETTLEMENT_PART);
    const int32_t kind = outskirts_row(town, "Signpost");
    struct bearing foot;
    bool found = false;
    for (size_t away = 0; away < street->count && !found && kind >= 0; away++)
        found = (posting->point + away < street->count &&
                 find_foot(town, street, posting->point + away, &foot)) ||
                (away <= posting->point && find_foot(town, street, posting->point - away, &foot));
    if (!found)
        return THORP_OK;
    pad_claim(town, area_grown(area_of_cell(foot.origin), 1), foot.origin.z, AIR);
    TRY(town_add_fitting(town, kind, foot.origin, foot.ahead, error));
    const int32_t fitting = (int32_t)settlement->fittings.table->rows;
    TRY(add_arms(town, posting->behind, fitting, street, foot.origin, foot.ahead ^ 1, error));
    return add_arms(town, posting->ahead, fitting, street, foot.origin, foot.ahead, error);
}

static bool is_in_town(const struct town *town, struct cell point)
{
    if (town->tuning.wall_height > 0)
        return ring_depth(town, point.x, point.y) < OUTSKIRTS;
    const struct area around = area_grown(area_of_cell(point), OUTSKIRTS);
    for (size_t i = 0; i < town->lots.count; i++) {
        const struct lot *lot = &town->lots.items[i];
        if (lot->rejection == LOT_ACCEPTED && area_meets(around, lot->pad))
            return true;
    }
    return false;
}

/* Where each main road leaves town. One arm points back, with the town's own name. */
thorp_status signpost_town(struct town *town, thorp_error *error)
{
    const struct way_out home = {.destinations = {{town->name, *town->world->tile, 0}},
                                 .destination_count = 1};
    for (const struct road_exit *exit = town->exits; exit < town->exits + town->exit_count;
         exit++) {
        if (exit->street < 0)
            continue;
        const struct street *street = &town->streets.items[exit->street];
        const struct cell *points = &town->points.items[street->first];
        size_t point = street->count - 1 - MIN(street->count - 1, SIGHT);
        while (point > OUTSKIRTS && !is_in_town(town, points[point - 1]))
            point--;
        TRY(raise_signpost(town, &(struct posting){exit->street, point, exit->way, &home}, error));
    }
    return THORP_OK;
}
