/* What the files of the hordes system share. */
#ifndef THORP_COMBAT_HORDES_PARTS_H
#define THORP_COMBAT_HORDES_PARTS_H

#include "base/draw.h"
#include "base/error.h"
#include "combat/blows.h"
#include "combat/hordes.h"
#include "life/corpses.h"
#include "life/hazards.h"

enum {
    TICKS_PER_TURN = 4, /* between which one of them keeps its course */
    TRAIL_POINTS = 8    /* a longer route is planned again from its last point */
};

enum {
    DRAW_HORDE_KEY = 0x980,
    DRAW_HORDE_AGE = 0x981,
    DRAW_HORDE_BEARING = 0x982,
    DRAW_HORDE_WHIM = 0x983
};

static const float LEAST_URGE = 0.1F;   /* a weaker one leaves them standing */
static const float LONGEST_STRIDE = 16; /* voxels a tick */

enum gait {
    GAIT_IDLE,
    GAIT_SHAMBLING,
    GAIT_CHARGING, /* these three are for hunters: along a straight way to their prey, */
    GAIT_TRAILING, /* along a route, */
    GAIT_LURCHING, /* or at it, whatever is between */
    GAIT_FALLING,
    GAIT_ENGULFED, /* by deep water, lava or flames */
    GAITS
};

struct horde_rules {
    int32_t xenotype; /* that is spawned unless another is named; or -1 */
    size_t most;
    float shamble_share, crawl_share;
    double rise_chance, rest_chance; /* at each look */
    int64_t look_ticks;              /* a whole number of turns */
    int32_t aggro_radius, chase_radius;
    int32_t routes_a_tick, share_radius;
    float longest_route;
    int32_t patience_ticks;
    int64_t retry_ticks, corpse_ticks;
    float spacing;
    double child_share, child_ages[2];
    float paces[MAX_XENOTYPES];         /* voxels a tick, on ground of speed 1 */
    uint32_t immunities[MAX_XENOTYPES]; /* a bit for each kind of harm */
};

/* Arrays are indexed by a row of the horde. */
struct hordes {
    struct combatants *combatants;
    struct horde *horde;
    struct blows *blows;
    struct corpses *corpses;
    struct harm *harm;
    const struct hazards *hazards;
    struct horde_rules rules;

    float *years; /* scaled, as for ages_stage_at */
    int32_t *gait;
    struct flat *course; /* of length 1 while they have a stride */
    float *stride;       /* voxels a tick */
    int32_t *prey;       /* an id, or 0 */
    int32_t *thwarted;   /* ticks spent hunting without a way, up to their patience */
    int64_t *retry;   /* the tick before which they ask for no route, as the last search failed */
    uint8_t *waiting; /* for a route */
    uint8_t *fallen;  /* voxels, in the fall that they are in */
    uint8_t *leg, *points;
    uint32_t (*trail)[TRAIL_POINTS]; /* packed cells */

    int32_t *spawned; /* in all */
    int32_t *next_to_route;
    int64_t *slain_today;

    struct nav_search *search; /* a cache */
};

extern const char *const GAIT_NAMES[GAITS];

/* The map as they find it, with every door shut. */
static inline struct map hordes_map(const struct hordes *hordes, int32_t map)
{
    const struct map *open = &hordes->combatants->bodies->maps->list[map];
    return (struct map){open->world, nav_shut(open->nav)};
}

static inline const struct nav *hordes_nav(const struct hordes *hordes, size_t row)
{
    return hordes_map(hordes, hordes->horde->map[row]).nav;
}

static inline bool hordes_is_afoot(const struct hordes *hordes, size_t row)
{
    return hordes->gait[row] < GAIT_FALLING;
}

static inline bool hordes_crawls(const struct hordes *hordes, const struct condition *condition)
{
    return condition->leg_lost || condition->moving < hordes->rules.crawl_share;
}

static inline struct flat horde_way_to(const struct horde *horde, size_t row, struct cell cell,
                                       struct flat offset)
{
    return (struct flat){(float)(cell.x - horde->cell[row].x) + offset.x - horde->offset[row].x,
                         (float)(cell.y - horde->cell[row].y) + offset.y - horde->offset[row].y};
}

/* Whether it is their time, once in `period` ticks. */
static inline bool hordes_is_due(const struct hordes *hordes, size_t row, int64_t now,
                                 int64_t period)
{
    return ((uint64_t)now + (uint64_t)hordes->horde->id[row]) % (uint64_t)period == 0;
}

/* Has them do something that needs no prey. */
static inline void hordes_set_aside(struct hordes *hordes, size_t row, enum gait gait)
{
    hordes->gait[row] = (int32_t)gait;
    hordes->prey[row] = 0;
    hordes->waiting[row] = 0;
    hordes->stride[row] = 0;
}

/* system.c: makes the caches fit, as if there were a horde if one is `expected`. */
thorp_status hordes_refresh(struct hordes *hordes, bool expected, thorp_error *error);

/* hunting.c: picks their prey, and how to get at it. */
void hordes_look(struct hordes *hordes, const struct context *context, size_t row);
struct flat hordes_bearing(uint64_t luck);

/* routes.c. The second gives the point to head for, or false at the end of the route. */
thorp_status hordes_plan_routes(struct hordes *hordes, int64_t now, thorp_error *error);
bool hordes_follow_trail(struct hordes *hordes, size_t row, struct cell *point);
bool hordes_trail_serves(const struct hordes *hordes, size_t row, struct cell goal);

/* jostling.c: what is left of an urge, which is at most 1 long, in the crowd. */
struct flat hordes_jostle(const struct hordes *hordes, size_t row, struct flat urge);

/* steering.c. The last moves a place by one tick of someone's stride. */
step_function hordes_steer, hordes_move;
void hordes_stride(const struct hordes *hordes, size_t row, struct cell *cell, struct flat *offset);

/* footing.c. The second is one tick for someone who is not afoot. */
thorp_status hordes_mind_edit(struct hordes *hordes, struct context *context,
                              const struct event *edit, thorp_error *error);
thorp_status hordes_flounder(struct hordes *hordes, struct context *context, size_t row,
                             thorp_error *error);

/* spawning.c */
extern const struct request SPAWN_ZOMBIES_ACTION;

/* dying.c */
hear_function hordes_hear_slain;
void hordes_forget_prey(struct hordes *hordes, int32_t id);
extern const struct request KILL_ZOMBIES_ACTION;

/* queries.c */
extern const struct request ZOMBIES_QUERY, ZOMBIE_POSES_QUERY, ZOMBIE_LOOKS_QUERY;

#endif
