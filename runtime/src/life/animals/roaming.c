/* A herd's moves to new pasture, and its members' ambling in between. */
#include "elements/alarms.h"
#include "elements/flora.h"
#include "elements/weather.h"
#include "life/animals/parts.h"

#include <math.h>

enum {
    TRIES = 4,
    SHORT_WALK = 3 /* cells */
};

bool is_habitat(const struct animal_kind *kind, const thorp_world *world, struct cell feet)
{
    const struct voxels *voxels = &world->voxels;
    if (feet.z == 0 || !voxels_contain(voxels, feet.x, feet.y, feet.z))
        return false;
    const uint8_t around = voxels_get(voxels, feet.x, feet.y, feet.z);
    const bool wades = world->terrains.fluid[around];
    return kind->habitat[wades ? around : voxels_get(voxels, feet.x, feet.y, feet.z - 1)];
}

int32_t herd_spread(const struct animal_kind *kind, size_t members)
{
    return (int32_t)MIN(2 + kind->length * sqrtf((float)members), LEG_CELLS / 2.0F);
}

struct cell spot_near(struct cell middle, int32_t columns, uint64_t luck)
{
    const uint64_t side = 2 * (uint64_t)columns + 1;
    middle.x += (int32_t)((luck >> 32) * side >> 32) - columns;
    middle.y += (int32_t)((luck & UINT32_MAX) * side >> 32) - columns;
    return middle;
}

static bool is_clear_of_others(const struct animals *animals, size_t herd, size_t row,
                               struct cell spot)
{
    const float length = herd_kind(animals, herd)->length;
    FOR_MEMBERS (other, animals, herd) {
        if (other != row &&
            (float)cell_flat_square(leg_end(animals, other), spot) < length * length)
            return false;
    }
    return true;
}

void animal_walk(struct animals *animals, size_t row, const struct trail *trail, uint64_t luck,
                 int64_t longest_wait)
{
    const struct animal_kind *kind = &animals->tuning.kinds[animals->kind[row]];
    const bool grazes = kind->meat_share < 1 && luck_share(luck, 0) < animals->tuning.graze_share;
    animals->pastime[row] = grazes ? ANIMAL_GRAZING : ANIMAL_IDLE;
    leg_start(animals, row, trail, ANIMAL_WALKING,
              (int64_t)(luck_share(luck, 1) * (double)longest_wait));
}

static void walk_to_spot(struct animals *animals, size_t herd, size_t row, uint64_t luck,
                         int64_t longest_wait)
{
    const int32_t spread = herd_spread(herd_kind(animals, herd), herd_size(animals, herd));
    struct cell spot = spot_near(animals->herds.middle[herd], spread, luck);
    for (uint64_t try = 1; try < TRIES && !is_clear_of_others(animals, herd, row, spot); try++)
        spot = spot_near(animals->herds.middle[herd], spread, draw_mix(luck + try));
    struct trail trail;
    trail_trace(&trail, herd_kind(animals, herd), herd_map(animals, herd),
                animals_cell(animals, row), spot);
    trail_confine(&trail, animals, herd);
    animal_walk(animals, row, &trail, luck, longest_wait);
}

/* Lays the herd down if it is dark. */
bool herd_rests(struct animals *animals, size_t herd)
{
    const struct sky sky = weather_sky(animals->weather, animals->herds.map[herd]);
    if (sky.daylight >= animals->tuning.rest_below)
        return false;
    FOR_MEMBERS (row, animals, herd)
        animals->pastime[row] = ANIMAL_RESTING;
    return true;
}

static bool is_watched(const struct animals *animals, size_t herd)
{
    const struct bodies *bodies = animals->bodies;
    const struct cell middle = animals->herds.middle[herd];
    const int32_t map = animals->herds.map[herd];
    const int32_t near = animals->tuning.near_distance;
    if (*bodies->focus_map == map && cell_columns_apart(*bodies->focus, middle) < near)
        return true;
    return distance_to_people(bodies, map, middle, (float)near, NULL) < (float)near;
}

struct pasture {
    struct cell cell;
    bool has_fodder;
};

static bool sees_fodder(const struct animals *animals, size_t herd, struct cell from,
                        struct cell *out)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const int32_t map = animals->herds.map[herd];
    return herd_kind(animals, herd)->meat_share < 1 &&
           (flora_find_fodder(animals->flora, map, from,
                              MIN(tuning->graze_reach, tuning->forage_distance), out) ||
            flora_find_fodder(animals->flora, map, from, tuning->forage_distance, out)) &&
           !alarms_near(animals->alarms, map, *out, 0);
}

/* Where its leader goes: back for a straggler, or on in its habitat, or home. A hungry herd makes
 * for fodder, or else goes anywhere but to a flood or a fire. */
static struct pasture choose_pasture(const struct animals *animals, size_t herd, struct cell from,
                                     uint64_t luck)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const thorp_world *world = herd_map(animals, herd)->world;
    const bool hungry = herd_is_hungry(animals, herd);
    FOR_MEMBERS (row, animals, herd) {
        const struct cell cell = animals_cell(animals, row);
        if (cell_columns_apart(cell, from) > LEG_CELLS)
            return (struct pasture){.cell = spot_near(cell, tuning->roam_distance, luck)};
    }
    struct cell fodder;
    if (hungry && sees_fodder(animals, herd, from, &fodder))
        return (struct pasture){fodder, .has_fodder = true};
    for (uint64_t try = 0; try < TRIES; try++) {
        struct cell goal = spot_near(from, tuning->roam_distance, draw_within(luck, try));
        if (!cell_equal(goal, kept_inland(kind, herd_map(animals, herd), goal)))
            continue;
        goal.z = voxels_surface(&world->voxels, goal.x, goal.y);
        if ((hungry || is_habitat(kind, world, goal)) &&
            !alarms_near(animals->alarms, animals->herds.map[herd], goal, 0))
            return (struct pasture){.cell = goal};
    }
    const struct cell home = animals->herds.home[herd];
    const bool is_safe = !alarms_near(animals->alarms, animals->herds.map[herd], home, 0);
    return (struct pasture){.cell = spot_near(is_safe ? home : from, SHORT_WALK, luck)};
}

void herd_roam(struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const struct animal_tuning *tuning = &animals->tuning;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const struct map *map = herd_map(animals, herd);
    const int64_t now = animals_now(animals);
    herds->next_amble[herd] = herds->next_roam[herd] = now + tuning->roam_ticks;
    if (herd_rests(animals, herd))
        return;
    if (is_watched(animals, herd))
        herds->next_amble[herd] = now + tuning->amble_ticks;

    const size_t leader = herd_leader(animals, herd);
    const struct cell from = animals_cell(animals, leader);
    const uint64_t luck = animals_luck(animals, DRAW_HERD_ROAM, herds->id[herd]);
    struct trail trail;
    const struct pasture pasture = choose_pasture(animals, herd, from, luck);
    trail_trace(&trail, kind, map, from, pasture.cell);
    const bool feeds = pasture.has_fodder && cell_square(trail_end(&trail), pasture.cell) <=
                                                 tuning->graze_reach * tuning->graze_reach;
    if (trail.count < SHORT_WALK && !feeds)
        trail_trace(&trail, kind, map, from,
                    spot_near(from, tuning->roam_distance, draw_mix(luck)));
    herds->middle[herd] = trail_end(&trail);
    if (is_habitat(kind, map->world, herds->middle[herd]))
        herds->home[herd] = herds->middle[herd];
    FOR_MEMBERS (row, animals, herd) {
        const uint64_t own = animals_luck(animals, DRAW_ANIMAL_MOVE, animals->id[row]);
        if (row == leader)
            animal_walk(animals, row, &trail, own, 0);
        else
            walk_to_spot(animals, herd, row, own, tuning->amble_ticks / 4);
    }
    herd_file(animals, herd);
}

void herd_amble(struct animals *animals, size_t herd)
{
    const struct animal_tuning *tuning = &animals->tuning;
    const int64_t now = animals_now(animals);
    animals->herds.next_amble[herd] = now + tuning->amble_ticks;
    if (herd_rests(animals, herd))
        return;
    FOR_MEMBERS (row, animals, herd) {
        const uint64_t luck = animals_luck(animals, DRAW_ANIMAL_MOVE, animals->id[row]);
        if (animals->arrives[row] <= now && luck_share(luck, 2) < tuning->amble_share)
            walk_to_spot(animals, herd, row, luck, tuning->amble_ticks / 2);
    }
    herd_file(animals, herd);
}
