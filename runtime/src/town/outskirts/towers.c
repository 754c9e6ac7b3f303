/* Towers and gatehouses: solid up to the walk, which passes through a room in each. */
#include "town/outskirts/wall.h"

enum {
    STOREY = 13, /* from the walk to the top of the ceiling */
    ROOM_HEIGHT = 10,
    MOST_ROOM = 9, /* from its middle, so that the ceiling is within its span */
    SHELL = 2,
    DOOR_HEIGHT = 8,
    CRENEL = 3,
    TURRET_RISE = 5
};

static thorp_status raise_battlements(struct wall *wall, struct area area, int32_t deck,
                                      thorp_error *error)
{
    struct town *town = wall->town;
    const struct area rim = area_grown(area, 1);
    TRY(fill_area(town, rim, deck - 2, deck - 1, wall->trim, error));
    TRY(fill_area(town, rim, deck - 1, deck + BREASTWORK, wall->stone, error));
    FOR_COLUMNS (x, y, rim) {
        const int32_t from_corner =
            MAX(MIN(x - rim.min[0], rim.end[0] - 1 - x), MIN(y - rim.min[1], rim.end[1] - 1 - y));
        if (!area_holds(area, x, y) && from_corner / CRENEL % 2 == 0)
            TRY(fill_area(town, area_of_cell((struct cell){x, y, 0}), deck + BREASTWORK,
                          deck + BREASTWORK + MERLON, wall->trim, error));
    }
    TRY(fill_area(town, area, deck - 1, deck, wall->paving, error));
    return fill_area(town, area, deck, deck + BREASTWORK, AIR, error);
}

/* Gives the height of its tip. */
static thorp_status raise_spire(struct wall *wall, struct area area, int32_t *top,
                                thorp_error *error)
{
    const uint8_t *terrains = wall->town->style.terrains;
    struct area course = area_grown(area, 1);
    TRY(fill_area(wall->town, course, *top - 1, *top, terrains[FABRIC_ROOF_TRIM], error));
    for (int32_t i = 0; course.min[0] < course.end[0] && course.min[1] < course.end[1]; i++) {
        const int32_t rise = i < 3 ? 1 : 2;
        TRY(fill_area(wall->town, course, *top, *top + rise, terrains[FABRIC_ROOF], error));
        *top += rise;
        course = area_grown(course, -1);
    }
    return THORP_OK;
}

/* A spired turret on each pier. */
static thorp_status raise_turrets(struct wall *wall, const struct tower *gate, int32_t *top,
                                  thorp_error *error)
{
    const int32_t across = (gate->facing / 2) ^ 1;
    const int32_t deck = *top;
    struct area piers[] = {gate->area, gate->area};
    piers[0].end[across] = gate->passage.min[across] - 1;
    piers[1].min[across] = gate->passage.end[across] + 1;
    for (size_t i = 0; i < COUNT_OF(piers); i++) {
        *top = deck + BREASTWORK + MERLON + TURRET_RISE;
        TRY(fill_area(wall->town, piers[i], deck, *top, wall->stone, error));
        TRY(raise_spire(wall, piers[i], top, error));
    }
    return THORP_OK;
}

/* With an arrow slit in the middle of each side. */
static thorp_status hollow_room(struct wall *wall, const struct tower *tower, thorp_error *error)
{
    const struct area area = tower->area;
    const struct cell middle = area_middle(area);
    const thorp_box inside = box_over(area_grown(area, -SHELL), 0, 1);
    const thorp_box most = box_over(area_grown(area_of_cell(middle), MOST_ROOM), 0, 1);
    const thorp_box room = box_overlap(&inside, &most);
    const int32_t floor = tower->floor;
    const struct area slits[] = {{{area.min[0], middle.y}, {area.end[0], middle.y + 1}},
                                 {{middle.x, area.min[1]}, {middle.x + 1, area.end[1]}}};
    for (size_t i = 0; i < COUNT_OF(slits); i++)
        TRY(fill_area(wall->town, slits[i], floor + BREASTWORK, floor + DOOR_HEIGHT, AIR, error));
    TRY(fill_area(wall->town, area_of_box(&room), floor - 1, floor,
                  wall->town->style.terrains[FABRIC_FLOOR], error));
    return fill_area(wall->town, area_of_box(&room), floor, floor + ROOM_HEIGHT + wall->taller, AIR,
                     error);
}

/* The station nearest to its middle. */
static struct cell landing_of(const struct wall *wall, const struct tower *tower)
{
    const struct cell middle = area_middle(tower->area);
    struct cell best = wall->stations.items[0].cell;
    for (size_t i = 1; i < wall->stations.count; i++) {
        const struct cell cell = wall->stations.items[i].cell;
        best = cell_flat_square(cell, middle) < cell_flat_square(best, middle) ? cell : best;
    }
    return best;
}

static thorp_status raise_tower(struct wall *wall, struct tower *tower, bool gated,
                                thorp_error *error)
{
    const struct cell landing = landing_of(wall, tower);
    int32_t foot = tower->floor = landing.z;
    int32_t top = tower->floor + STOREY + wall->taller;
    FOR_COLUMNS (x, y, tower->area) {
        TRY(raise_column(wall, x, y, top, error));
        foot = MIN(foot, ground_at(wall->town, x, y)->level);
    }
    TRY(fill_area(wall->town, tower->area, tower->floor - 2, tower->floor - 1, wall->trim, error));
    router_avoid(wall->town, tower->area);
    TRY(hollow_room(wall, tower, error));
    if (tower->roofed)
        TRY(raise_spire(wall, tower->area, &top, error));
    else
        TRY(raise_battlements(wall, tower->area, top, error));
    if (gated)
        TRY(raise_turrets(wall, tower, &top, error));
    const thorp_box box = box_over(tower->area, foot, top);
    return record_wall_part(wall, gated ? WALL_GATEHOUSE : WALL_TOWER, &box, landing, error);
}

thorp_status raise_towers(struct wall *wall, thorp_error *error)
{
    for (size_t i = 0; i < wall->towers.count; i++)
        TRY(raise_tower(wall, &wall->towers.items[i], i < wall->gates, error));
    for (size_t i = 0; i < wall->stations.count; i++) {
        const struct cell cell = wall->stations.items[i].cell;
        if (is_at_tower(wall, cell, 1)) /* a diagonal walk turns just outside its doorway */
            TRY(fill_area(wall->town, area_grown(area_of_cell(cell), half_way(wall->town)), cell.z,
                          cell.z + DOOR_HEIGHT + wall->taller, AIR, error));
    }
    return THORP_OK;
}
