/* Watching for people, and running away. */
#include "life/animals/parts.h"

#include <math.h>

enum {
    DASH = LEG_CELLS - 1,
    GOOD_GAIN = DASH / 3, /* a way that gets this much further from the threat will do */
    FORESIGHT = 32,       /* how far beyond its flight distance a herd looks in a crowd */
    LONGEST_STARTLE = 4   /* ticks */
};

static float distance_between(struct cell a, struct cell b)
{
    return sqrtf((float)cell_square(a, b));
}

static struct cell dash_goal(struct cell from, struct flat way)
{
    return (struct cell){from.x + (int32_t)(way.x * DASH), from.y + (int32_t)(way.y * DASH), 0};
}

/* Straight away if it can, or else the best of some ways to either side. False if it is cornered.
 */
static bool find_escape(const struct animal_kind *kind, const struct map *map, struct cell from,
                        struct cell threat, struct flat *way, struct trail *best)
{
    static const struct flat turns[] = {{1, 0}, {0.6F, 0.8F}, {0.6F, -0.8F}, {0, 1}, {0, -1}};
    const float flat = sqrtf((float)cell_flat_square(from, threat));
    const struct flat away = flat == 0 ? (struct flat){1, 0}
                                       : (struct flat){(float)(from.x - threat.x) / flat,
                                                       (float)(from.y - threat.y) / flat};
    float most = 1;
    for (size_t i = 0; i < COUNT_OF(turns) && most < GOOD_GAIN; i++) {
        const struct flat turned = {away.x * turns[i].x - away.y * turns[i].y,
                                    away.x * turns[i].y + away.y * turns[i].x};
        struct trail trail;
        trail_trace(&trail, kind, map, from, dash_goal(from, turned));
        const float gain =
            distance_between(trail_end(&trail), threat) - distance_between(from, threat);
        if (gain > most) {
            most = gain;
            *way = turned;
            *best = trail;
        }
    }
    return most > 1;
}

/* It stays where it is for a while, and then looks again. */
static void catch_breath(const struct animals *animals, size_t herd, int64_t from)
{
    animals->herds.dashes[herd] = 0;
    animals->herds.next_look[herd] = from + animals->tuning.winded_ticks;
}

void herd_flee(struct animals *animals, size_t herd, size_t scout, struct cell threat)
{
    const struct herds *herds = &animals->herds;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const struct map *map = herd_map(animals, herd);
    struct flat way = {0};
    struct trail first = {.count = 1};
    int64_t ends = animals_now(animals) + 1;
    if (!find_escape(kind, map, animals_cell(animals, scout), threat, &way, &first)) {
        catch_breath(animals, herd, ends);
        return;
    }
    FOR_MEMBERS (row, animals, herd) {
        const uint64_t luck = animals_luck(animals, DRAW_ANIMAL_MOVE, animals->id[row]);
        const struct cell from = animals_cell(animals, row);
        struct trail own;
        if (row != scout)
            trail_trace(&own, kind, map, from, spot_near(dash_goal(from, way), 3, luck));
        leg_start(animals, row, row == scout ? &first : &own, ANIMAL_FLEEING,
                  row == scout ? 0 : (int64_t)(luck % LONGEST_STARTLE));
        animals->pastime[row] = ANIMAL_IDLE;
    }
    ends = MAX(ends, animals->arrives[scout]);
    herds->middle[herd] = trail_end(&first);
    herds->next_look[herd] = ends;
    if (++herds->dashes[herd] >= animals->tuning.dashes)
        catch_breath(animals, herd, ends);
    herds->next_amble[herd] = herds->next_look[herd] + animals->tuning.amble_ticks;
    herds->next_roam[herd] = MAX(herds->next_roam[herd], herds->next_amble[herd]);
    herd_file(animals, herd);
}

void herd_look(struct animals *animals, size_t herd)
{
    const struct herds *herds = &animals->herds;
    const struct bodies *bodies = animals->bodies;
    const struct animal_kind *kind = herd_kind(animals, herd);
    const float flight = kind->flight_distance;
    const int64_t now = animals_now(animals);
    if (now < herds->calm_until[herd]) {
        herds->next_look[herd] = herds->calm_until[herd];
        return;
    }
    if (flight == 0 || herds->keeper[herd] != 0 || bodies->life->people->rows == 0) {
        herds->next_look[herd] = now + animals->tuning.roam_ticks;
        return;
    }

    /* What the leader sees clears most of the others, who are only so far from it. */
    const struct cell lead = animals_cell(animals, herd_leader(animals, herd));
    const int32_t map = herds->map[herd];
    struct cell threat = lead;
    const float sight = people_are_few(bodies) ? THORP_MAX_WORLD_SIDE : flight + FORESIGHT;
    const float seen = distance_to_people(bodies, map, lead, sight, &threat);
    float least = seen;
    FOR_MEMBERS (row, animals, herd) {
        const struct cell cell = animals_cell(animals, row);
        float distance = seen - distance_between(cell, lead);
        if (distance < flight && distance < seen)
            distance = distance_to_people(bodies, map, cell, flight + FORESIGHT / 4.0F, &threat);
        if (distance < flight) {
            herd_flee(animals, herd, row, threat);
            return;
        }
        least = MIN(least, distance);
    }
    /* Beyond its foresight, it allows for people who go twice as fast as usual. */
    const float gap = MIN(least - flight, (least - flight + FORESIGHT) / 2);
    const float ticks = gap / (bodies->rules.pace + kind->walk_pace);
    herds->next_look[herd] = now + MAX((int64_t)ticks, animals->tuning.look_ticks);
    herds->dashes[herd] = 0;
}

void herds_look_now(struct animals *animals)
{
    for (size_t herd = 0; herd < animals->herds.table->rows; herd++) {
        animals->herds.next_look[herd] = animals_now(animals);
        herd_file_clocks(animals, herd);
    }
}
