/* Finding space for one more bed in the rooms that stand. */
#include "work/districts/stewards/parts.h"

static bool is_own_house(const struct stewards *stewards, size_t room)
{
    const struct house_sites *sites = &stewards->sites;
    const int32_t map = stewards->rooms->map[room];
    for (size_t site = 0; site < sites->table->rows; site++) {
        if (stewards->homes->map[sites->home[site]] == map &&
            box_holds(&stewards->rooms->shapes.items[room]->bounds, sites->at[site]))
            return true;
    }
    return false;
}

/* Whether it would be wholly in the room, and on nothing that is furnished or zoned. */
static bool has_space(const struct stewards *stewards, size_t room, const struct placing *placing)
{
    const thorp_box box = furniture_box(stewards->furniture, placing);
    const thorp_box inside = box_overlap(&box, &stewards->rooms->shapes.items[room]->bounds);
    if (box_volume(&inside) < box_volume(&box) ||
        furniture_meeting(stewards->furniture, placing->map, &box) >= 0 ||
        construction_claims(stewards->construction, placing->map, &box))
        return false;
    FOR_CELLS (cell, &box) {
        if (rooms_at(stewards->rooms, placing->map, cell) != (ptrdiff_t)room ||
            zones_at(stewards->zones, placing->map, cell.x, cell.y) >= 0)
            return false;
    }
    return furniture_check_site(stewards->furniture, placing, NULL) == THORP_OK;
}

/* From one corner on, so that the beds lie side by side. */
static thorp_status furnish(const struct turn *turn, size_t room, struct cell home, bool *planned,
                            thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const struct shape *shape = stewards->rooms->shapes.items[room];
    const int32_t map = stewards->rooms->map[room];
    const struct map *land = &stewards->homes->bodies->maps->list[map];
    for (int32_t facing = 0; facing < SIDES_OF_CELL; facing += 2) {
        for (size_t run = 0; run < shape->run_count && !*planned; run++) {
            const struct placing bed = {turn->aim->furniture[0].index, map,
                                        cell_unpack(shape->runs[run].bottom), facing};
            const struct building_plan plan = {PLAN_FURNITURE, map, bed.kind, bed.cell,
                                               .facing = facing};
            struct estimate estimate;
            if (nav_reaches(land->nav, home, bed.cell) && has_space(stewards, room, &bed))
                TRY(buildings_post(turn, &plan, &estimate, planned, error));
        }
    }
    return THORP_OK;
}

thorp_status bedrooms_add_bed(const struct turn *turn, bool in_own_house, bool *planned,
                              thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const struct rooms *rooms = stewards->rooms;
    const size_t home = turn->census->home;
    struct cell footing;
    if (turn->aim->furniture_count == 0 || !homes_footing(stewards->homes, home, &footing))
        return THORP_OK;
    for (size_t room = 0; room < rooms->table->rows && !*planned; room++) {
        if (rooms->map[room] == stewards->homes->map[home] &&
            homes_owner(stewards->homes, rooms->map[room], rooms->cell[room]) == home &&
            is_own_house(stewards, room) == in_own_house)
            TRY(furnish(turn, room, footing, planned, error));
    }
    return THORP_OK;
}
