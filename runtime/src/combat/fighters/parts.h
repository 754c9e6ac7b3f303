/* What the files of the fighters share. */
#ifndef THORP_COMBAT_FIGHTERS_PARTS_H
#define THORP_COMBAT_FIGHTERS_PARTS_H

#include "base/error.h"
#include "combat/blows.h"
#include "combat/fighters.h"
#include "elements/alarms.h"
#include "elements/rooms.h"
#include "life/holds.h"
#include "life/needs.h"

#include <thorp/colony.h>

enum {
    DRAW_REFUGE = 0x970
};

/* In the order of the choices of Fighting.csv's Response. */
enum response {
    RESPONSE_FIGHT,
    RESPONSE_FLEE,
    RESPONSE_IGNORE,
    RESPONSES
};

enum conduct {
    CONDUCT_CALM,
    CONDUCT_FIGHTING,
    CONDUCT_FLEEING,
    CONDUCT_MARCHING,
    CONDUCT_ACTING, /* for one dash or blow that was asked of them */
    CONDUCTS
};

enum motive {
    MOTIVE_NONE,
    MOTIVE_ORDERED,
    MOTIVE_SIGHTED,
    MOTIVE_ATTACKED,
    MOTIVE_HELPING,
    MOTIVE_ON_GUARD,
    /* These are for fleeing. */
    MOTIVE_HURT,
    MOTIVE_CHILD,
    MOTIVE_INFANT,
    MOTIVE_RESPONSE,
    MOTIVE_OUTRANGED,
    MOTIVES
};

/* Fighting.csv, in voxels and ticks. */
struct fighting_rules {
    enum response response;
    int64_t look_period;
    int32_t engage_radius, close_radius, help_radius;
    int64_t patience, order_patience, wary_ticks, grudge_ticks;
    float most_detour;
    double pressing_below, dire_below;
    uint32_t minor_needs; /* a bit for each */
    float flee_health, flee_pain;
    int64_t harried_ticks;
    int32_t flee_distance, refuge_radius;
    float dash_pace;
    int64_t dash_ticks, dash_cooldown;
};

/* Arrays are by a person's row. */
struct fighters {
    struct fighting_rules rules;
    struct life *life;
    struct bodies *bodies;
    struct combatants *combatants;
    struct blows *blows;
    const struct needs *needs;
    const struct alarms *alarms;
    const struct rooms *rooms;
    const struct rules_file *moves, *xenotypes, *fauna;

    int32_t *response;
    uint8_t *drafted;
    int32_t *conduct, *motive;
    int32_t *target;    /* the id of whom they fight or flee, or 0 */
    struct cell *place; /* that they flee or march to */
    uint8_t *under_way; /* their body's journey is one of this conduct's */
    int32_t *attacker;  /* in the last tick, or 0 */
    uint8_t *shaken;    /* their poise may keep them from moving */

    int64_t *give_up_at;
    int64_t *grudge_until; /* they fight back against one who is no enemy until then */
    int32_t *closest;    /* the square of the least distance to the target since their last blow */
    int64_t *wary_until; /* they leave all but close enemies alone until then... */
    int32_t *given_up;   /* ...and this one even so, unless 0 */
    int64_t *at_bay_until; /* their wounds do not frighten them for the last `harried_ticks` */

    struct attack_order *order; /* while their motive is that */
    int32_t *ticket;
    uint8_t *fulfilled;

    struct flat *dash_way;
    int64_t *dash_until, *dash_ready;

    /* A bit for each who carries an infant. It holds only within the input phase. */
    uint64_t nurses[THORP_MAX_COLONISTS / 64 + 1];
};

/* One person, as they decide or are told something. */
struct turn {
    struct fighters *fighters;
    struct context *context;
    size_t row;
    int64_t now;
    bool looks; /* round, in this tick */
    struct combatant self;
    struct poise poise;
    int32_t move; /* that they were ordered to make and still can, or -1 */
    float range;  /* of that, or else of their attacks */
};

static inline const struct nav *nav_of(const struct turn *turn)
{
    return bodies_nav(turn->fighters->bodies, turn->row);
}

static inline bool is_possessed(const struct fighters *fighters, size_t row)
{
    return ((const uint8_t *)fighters->bodies->possessed->data)[row] != 0;
}

static inline bool is_adult(const struct fighters *fighters, size_t row)
{
    return ages_stage_is_adult(&fighters->life->ages, fighters->life->ages.stage[row]);
}

static inline bool is_ordered(const struct turn *turn)
{
    return turn->fighters->motive[turn->row] == MOTIVE_ORDERED;
}

static inline bool is_dashing(const struct turn *turn)
{
    return turn->now < turn->fighters->dash_until[turn->row];
}

/* conduct.c */
struct turn turn_of(struct fighters *fighters, struct context *context, size_t row);

/* Starts a conduct in place of the last, with whatever order that was for. */
void conduct_begin(const struct turn *turn, enum conduct conduct, enum motive motive,
                   int32_t target);
void conduct_end(const struct turn *turn, bool fulfilled);

/* Ends it, and they are wary for a while. */
void conduct_give_up(const struct turn *turn);

/* Makes their holds fit their conduct. */
thorp_status conduct_hold(const struct turn *turn, thorp_error *error);

/* Sets out by a route of any length, or one that is not too long a way round. */
void conduct_go(const struct turn *turn, struct cell goal, bool any_route);
bool conduct_is_lost(const struct turn *turn);

/* Keeps them walking to their `place`. False once they are there, or cannot get there. */
bool conduct_walk_on(const struct turn *turn);

/* noticing.c. The first gives a need that is below a level and no minor one, or -1. */
ptrdiff_t need_below(const struct fighters *fighters, size_t row, double level);
struct cell footing_of(const struct turn *turn, const struct combatant *other);

/* Whether they can walk to a cell and back, and no flood or fire is near it. */
bool can_venture_to(const struct turn *turn, struct cell cell);
bool can_strike(const struct turn *turn, const struct combatant *foe);
bool can_get_at(const struct turn *turn, const struct combatant *foe);
bool is_threat(const struct turn *turn, const struct combatant *foe);
bool is_upon_them(const struct turn *turn, const struct combatant *foe);

/* Why they would flee rather than fight, or MOTIVE_NONE. */
enum motive fear_of(const struct turn *turn);

/* The nearest enemy to fight, to flee, to strike where they stand, and to attack on their order. */
bool notice_foe(const struct turn *turn, struct combatant *out);
bool notice_threat(const struct turn *turn, struct combatant *out);
bool notice_in_reach(const struct turn *turn, struct combatant *out);
bool notice_ordered(const struct turn *turn, struct combatant *out);

/* deciding.c: the input phase. */
step_function fighters_decide;

/* pursuit.c. The second is false if their target is gone or beaten. */
void pursuit_begin(const struct turn *turn, enum motive motive, int32_t target);
bool pursuit_find_target(const struct turn *turn, struct combatant *out);
thorp_status pursuit_go_on(const struct turn *turn, const struct combatant *foe,
                           thorp_error *error);

/* flight.c */
thorp_status flight_from(const struct turn *turn, enum motive motive, const struct combatant *foe,
                         thorp_error *error);

/* dashing.c. `way` is of length 1. The last is the update phase. */
bool dashing_is_ready(const struct turn *turn);
float dashing_length(const struct turn *turn);
void dashing_start(const struct turn *turn, struct flat way);
step_function fighters_dash;

/* actions.c, commands.c and queries.c */
extern const struct request ATTACK_ACTION, DASH_ACTION, GESTURE_ACTION;
extern const struct request DRAFT_ACTION, BREAK_OFF_ACTION, SET_RESPONSE_ACTION;
extern const struct request FIGHTERS_QUERY;
extern const char *const RESPONSE_NAMES[RESPONSES];
extern const char *const CONDUCT_NAMES[CONDUCTS];
extern const char *const MOTIVE_NAMES[MOTIVES];

#endif
