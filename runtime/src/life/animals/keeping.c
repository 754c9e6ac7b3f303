/* How a tame herd goes to its pasture, or its home, and stays there. */
#include "elements/alarms.h"
#include "elements/flora.h"
#include "items/zones.h"
#include "life/animals/parts.h"

enum {
    TRIES = 4
};

ptrdiff_t herd_pasture(const struct animals *animals, size_t herd)
{
    const struct zones *zones = animals->zones;
    const int32_t id = animals->herds.pasture[herd];
    const ptrdiff_t zone = id == 0 ? -1 : zones_row_of_id(zones, id);
    return zone >= 0 && zones->map[zone] == animals->herds.map[herd] ? zone : -1;
}

static bool is_in_place(const struct animals *animals, size_t herd, ptrdiff_t pasture,
                        struct cell cell)
{
    if (pasture >= 0)
        return zones_at(animals->zones, animals->herds.map[herd], cell.x, cell.y) == pasture;
    return cell_columns_apart(cell, animals->herds.home[herd]) <= animals->tuning.roam_distance;
}

void trail_confine(struct trail *trail, const struct animals *animals, size_t herd)
{
    const ptrdiff_t pasture = herd_pasture(animals, herd);
    if (pasture < 0 || trail->count == 1 ||
        !is_in_place(animals, herd, pasture, cell_unpack(trail->cells[0])))
        return;
    size_t count = 1;
    while (count < trail->count &&
           is_in_place(animals, herd, pasture, cell_unpack(trail->cells[count])))
        count++;
    trail->cost *= (float)(count - 1) / (float)(trail->count - 1);
    trail->count = count;
}

double pasture_stocking(const struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    double appetite = 0;
    for (size_t other = 0; other < herds->table->rows; other++) {
        if (herds->pasture[other] == herds->pasture[herd])
            appetite += herd_kind(animals, other)->appetite * (double)herd_size(animals, other);
    }
    return appetite * animals->tuning.pasture_columns /
           animals->zones->size[herd_pasture(animals, herd)];
}

/* Some footing where it belongs, or if it is hungry one with fodder. False if it found none. */
static bool choose_spot(const struct animals *animals, size_t herd, struct cell from,
                        struct cell *out)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const struct map *map = herd_map(animals, herd);
    const ptrdiff_t pasture = herd_pasture(animals, herd);
    const uint64_t luck = animals_luck(animals, DRAW_HERD_ROAM, animals->herds.id[herd]);
    for (uint64_t try = 0; try < TRIES; try++) {
        const uint64_t own = draw_within(luck, try);
        struct cell spot = spot_near(animals->herds.home[herd], tuning->roam_distance, own);
        if (pasture >= 0)
            spot = zones_cells(animals->zones,
                               (size_t)pasture)[own % (uint64_t)animals->zones->size[pasture]];
        else if (!map_top(map, spot.x, spot.y, &spot))
            continue;
        struct cell fodder;
        if (herd_is_hungry(animals, herd) &&
            flora_find_fodder(animals->flora, animals->herds.map[herd], spot, tuning->graze_reach,
                              &fodder) &&
            is_in_place(animals, herd, pasture, fodder) && nav_reaches(map->nav, from, fodder))
            spot = fodder;
        *out = spot;
        if (nav_reaches(map->nav, from, spot) &&
            !alarms_near(animals->alarms, animals->herds.map[herd], spot, 0))
            return true;
    }
    return false;
}

/* The first leg of a route, which may pass through gates. */
static thorp_status trail_route(struct trail *trail, struct animals *animals, const struct nav *nav,
                                struct path_query query, thorp_error *error)
{
    struct path path = {0};
    *trail = (struct trail){.cells = {cell_pack(query.start)}, .count = 1};
    if (animals->search == NULL && (animals->search = nav_search_create()) == NULL)
        return OUT_OF_MEMORY(error);
    if (nav_reaches(nav, query.start, query.goal))
        TRY(nav_find_path(nav, animals->search, &query, &path, error));
    for (; trail->count < MIN(path.count, LEG_CELLS); trail->count++) {
        trail->cells[trail->count] = cell_pack(path.cells[trail->count]);
        trail->cost += 1 / nav_speed(nav, path.cells[trail->count]);
    }
    return THORP_OK;
}

thorp_status herd_keep_in(struct animals *animals, size_t herd, thorp_error *error)
{
    const struct herds *herds = &animals->herds;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const struct map *map = herd_map(animals, herd);
    const ptrdiff_t pasture = herd_pasture(animals, herd);
    const size_t leader = herd_leader(animals, herd);
    const int64_t now = animals_now(animals);
    herds->next_amble[herd] = herds->next_roam[herd] = now + animals->tuning.roam_ticks;
    struct cell goal;
    if (herd_rests(animals, herd) ||
        !choose_spot(animals, herd, animals_cell(animals, leader), &goal))
        return THORP_OK;
    FOR_MEMBERS (row, animals, herd) {
        const uint64_t luck = animals_luck(animals, DRAW_ANIMAL_MOVE, animals->id[row]);
        const struct cell from = animals_cell(animals, row);
        const bool strays = !is_in_place(animals, herd, pasture, from);
        const int32_t spread = row == leader ? 0 : herd_spread(kind, herd_size(animals, herd));
        struct trail trail;
        if (strays)
            TRY(trail_route(&trail, animals, map->nav,
                            (struct path_query){.start = from, .goal = goal}, error));
        else
            trail_trace(&trail, kind, map, from, spot_near(goal, spread, luck));
        trail_confine(&trail, animals, herd);
        animal_walk(animals, row, &trail, luck, strays ? 0 : animals->tuning.amble_ticks / 4);
        if (strays && trail.count == LEG_CELLS)
            herds->next_roam[herd] = MIN(herds->next_roam[herd], animals->arrives[row] + 1);
    }
    herds->middle[herd] = leg_end(animals, leader);
    herd_file(animals, herd);
    return THORP_OK;
}
