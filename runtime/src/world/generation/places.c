/* Places that need level, dry ground: the spawn, craters of lava and ruins. */
#include "world/generation/district.h"
#include "world/spawn.h"
#include "world/vents.h"

#include <stdlib.h>

enum {
    SPAWN_PAD = 3, /* the radius of its level ground */
    SKIRT = 6,     /* over which level ground blends into the land around it */
    SITES_TRIED = 400
};

struct spot {
    int32_t x, y;
};

static bool is_free_land(const struct district *district, struct spot at, int32_t reach)
{
    const struct area area = area_around(district, at.x, at.y, reach);
    FOR_COLUMNS (x, y, area) {
        const struct plot *plot = plot_at(district, x, y);
        if (plot->height < (float)district->water_table + 1 || plot->taken)
            return false;
    }
    return true;
}

static void level_ground(struct district *district, struct spot at, float radius, float height)
{
    const struct area area = area_around(district, at.x, at.y, (int32_t)radius + SKIRT);
    FOR_COLUMNS (x, y, area) {
        struct plot *plot = plot_at(district, x, y);
        const float distance = length_of((float)(x - at.x), (float)(y - at.y));
        const float share = 1 - ramp(distance, radius, radius + SKIRT);
        if (plot->taken)
            continue;
        plot->height = share == 1 ? height : blend(plot->height, height, share);
        calm_plot(plot, share);
    }
}

/* The free land nearest to the centre, and of equals the first; or the centre if there is none. */
static struct spot nearest_land(const struct district *district)
{
    const struct spot centre = {district->size[0] / 2, district->size[1] / 2};
    struct spot best = centre;
    for (int32_t reach = 8; reach < 2 * MAX(district->size[0], district->size[1]); reach *= 2) {
        const struct area area = area_around(district, centre.x, centre.y, reach);
        int32_t least = reach * reach;
        FOR_COLUMNS (x, y, area) {
            const int32_t squared =
                (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y);
            if (squared < least && is_free_land(district, (struct spot){x, y}, SPAWN_PAD + SKIRT)) {
                least = squared;
                best = (struct spot){x, y};
            }
        }
        if (least < reach * reach)
            break;
    }
    return best;
}

/* Where there is no land, it raises an islet. */
thorp_status choose_spawn(struct district *district, thorp_error *error)
{
    const struct spot at = nearest_land(district);
    district->spawn[0] = at.x;
    district->spawn[1] = at.y;
    const float height =
        MAX(rintf(plot_at(district, at.x, at.y)->height), (float)district->water_table + 1);
    level_ground(district, at, SPAWN_PAD, height);

    const float radius = district->tuning.spawn_entrance_distance;
    const struct area area = area_around(district, at.x, at.y, (int32_t)(2 * radius));
    FOR_COLUMNS (x, y, area)
        calm_plot(plot_at(district, x, y),
                  1 - ramp(spawn_distance(district, x, y), radius, 2 * radius));
    const int32_t cell[3] = {at.x, at.y, (int32_t)height};
    return spawn_set(district->world, cell, error);
}

struct search {
    uint64_t luck;
    int32_t reach;   /* of the free land that it needs */
    float clearance; /* between that land and the spawn */
    bool highest;    /* or else the first that fits */
};

static bool find_site(const struct district *district, struct search search, struct spot *out)
{
    const int32_t room[2] = {district->size[0] - 2 * search.reach,
                             district->size[1] - 2 * search.reach};
    float best = -1;
    for (uint64_t i = 0; i < SITES_TRIED && room[0] > 0 && room[1] > 0; i++) {
        const struct spot at = {
            search.reach + (int32_t)(draw_within(search.luck, 2 * i) % (uint64_t)room[0]),
            search.reach + (int32_t)(draw_within(search.luck, 2 * i + 1) % (uint64_t)room[1]),
        };
        const float height = plot_at(district, at.x, at.y)->height;
        if (height <= best ||
            spawn_distance(district, at.x, at.y) < search.clearance + (float)search.reach ||
            !is_free_land(district, at, search.reach))
            continue;
        *out = at;
        best = height;
        if (!search.highest)
            break;
    }
    return best >= 0;
}

static void cover_plot(struct plot *plot, uint8_t terrain, int32_t depth)
{
    plot->cover = terrain;
    plot->cover_depth = (uint8_t)depth;
    plot->taken = true;
}

/* A bowl of lava inside a rim. Gives its middle, just above the rim, or z = 0 if none fits. */
static struct cell open_crater(struct district *district, uint64_t luck, float radius,
                               int32_t depth, bool highest)
{
    const struct district_tuning *tuning = &district->tuning;
    const float outside = radius + 3;
    const struct search search = {
        .luck = luck,
        .reach = (int32_t)outside + SKIRT,
        .clearance = MAX(tuning->lava_spawn_distance - SKIRT, tuning->spawn_clearance),
        .highest = highest,
    };
    struct spot at = {0};
    if (!find_site(district, search, &at))
        return (struct cell){0};
    const float rim = fit_height(district, rintf(plot_at(district, at.x, at.y)->height) + 3);
    level_ground(district, at, outside - 1, rim);
    const struct area area = area_around(district, at.x, at.y, search.reach);
    FOR_COLUMNS (x, y, area) {
        struct plot *plot = plot_at(district, x, y);
        const float distance = length_of((float)(x - at.x), (float)(y - at.y));
        if (distance < outside + (float)(SKIRT * plot->patch) / (2 * FULL))
            cover_plot(plot, tuning->lava_bank_terrain, depth + 2);
        if (distance < radius) {
            const float deep = ceilf((float)depth * ramp(distance, radius + 0.1F, radius / 4));
            plot->height = fit_height(district, rim - 1 - deep);
            plot->level = (uint8_t)(rim - 1);
            plot->body = BODY_LAVA;
        }
    }
    return (struct cell){at.x, at.y, (int32_t)rim};
}

thorp_status open_craters(struct district *district, thorp_error *error)
{
    const struct district_tuning *tuning = &district->tuning;
    if (district->features[FEATURE_LAVA_LAKE]) {
        const uint64_t luck = district_draw(district, DRAW_LAVA_LAKE, 0);
        const float width =
            blend(tuning->lava_lake_min_width, tuning->lava_lake_max_width, roll(luck, 0));
        open_crater(district, draw_within(luck, 1), (width + 0.5F) / 2, tuning->lava_lake_depth,
                    false);
    }
    if (district->features[FEATURE_LAVA_FLOW]) {
        const uint64_t luck = district_draw(district, DRAW_LAVA_SOURCE, 0);
        for (uint64_t source = 0; source <= luck % (uint64_t)tuning->lava_sources; source++) {
            const struct cell vent =
                open_crater(district, draw_within(luck, source), 0.5F, 1, true);
            if (vent.z > 0 && vent.z < district->size[2])
                TRY(vents_add(district->world, vent, error));
        }
    }
    return THORP_OK;
}

/* A paved room, whose walls have fallen where the patch noise is low, with a door in two sides. */
static void build_ruin(struct district *district, uint64_t luck)
{
    const struct district_tuning *tuning = &district->tuning;
    int32_t half[2];
    for (uint64_t axis = 0; axis < 2; axis++)
        half[axis] = (int32_t)((float)tuning->ruin_size * (1 + roll(luck, axis)) / 4);
    const float radius = length_of((float)half[0], (float)half[1]);
    const struct search search = {draw_within(luck, 2), (int32_t)radius + 2,
                                  tuning->spawn_clearance + SKIRT, false};
    struct spot at = {0};
    if (!find_site(district, search, &at))
        return;
    const float floor = rintf(plot_at(district, at.x, at.y)->height);
    level_ground(district, at, radius, floor);
    const struct area room = {{at.x - half[0], at.y - half[1]},
                              {at.x + half[0] + 1, at.y + half[1] + 1}};
    FOR_COLUMNS (x, y, room) {
        struct plot *plot = plot_at(district, x, y);
        const bool wall = abs(x - at.x) >= half[0] - 1 || abs(y - at.y) >= half[1] - 1;
        const bool door = abs(x - at.x) < 2;
        const int32_t standing =
            wall && !door ? tuning->ruin_height * (plot->patch + FULL / 4) / (FULL + FULL / 4) : 0;
        plot->height += (float)standing;
        if (standing > 0)
            cover_plot(plot, tuning->ruin_wall_terrain, standing + 1);
        else
            cover_plot(plot, plot->patch > FULL / 6 ? tuning->ruin_floor_terrain : AIR, 2);
    }
}

thorp_status build_ruins(struct district *district, thorp_error *error)
{
    (void)error;
    for (int32_t i = 0; district->features[FEATURE_RUINS] && i < district->tuning.ruin_count; i++)
        build_ruin(district, district_draw(district, DRAW_RUIN, (uint64_t)i));
    return THORP_OK;
}
