/* What the files of crimes share. */
#ifndef THORP_WORK_TOWN_CRIMES_PARTS_H
#define THORP_WORK_TOWN_CRIMES_PARTS_H

#include "base/error.h"
#include "combat/fighters.h"
#include "work/furniture.h"
#include "work/town/crimes.h"
#include "work/town/residents.h"

enum {
    MAX_CHARGES = 1024 /* in the log, which then drops its oldest */
};

enum fate {
    FATE_UNSEEN,
    FATE_WANTED,
    FATE_CAUGHT,
    FATE_ESCAPED,
    FATES
};

struct crime_kind {
    bool exists;
    bool by_force;
    int32_t event; /* a row of SocialEvents.csv, or -1 */
    int64_t pursuit_ticks;
};

struct crime_rules {
    struct crime_kind kinds[CRIMES];
    int32_t sight, dark_sight, answer_radius, arrest_reach;
    int64_t look_period, grace_ticks;
};

/* The log. People are ids, or 0. */
struct charges {
    struct table *table;
    int32_t *id;
    int64_t *tick, *closed;
    int32_t *crime, *fate;
    int32_t *culprit, *victim, *witness, *guard;
    int32_t *building, *piece;
    int32_t *item, *count;
    struct cell *cell;
};

/* One for each person who is wanted. */
struct pursuits {
    struct table *table;
    int32_t *culprit, *guard; /* ids; the second is 0 until one can come */
    int64_t *until;
    uint8_t *by_force;
    uint8_t *attacking; /* the guard's last order was to attack, and not to walk up */
};

struct crimes {
    struct crime_rules rules;
    struct bodies *bodies;
    struct combatants *combatants;
    struct fighters *fighters;
    struct furniture *furniture;
    const struct residents *residents;
    struct charges charges;
    struct pursuits pursuits;
};

/* witnessing.c: `event` is a CREATURE_ATTACKED. */
thorp_status crimes_judge_blow(struct crimes *crimes, struct context *context,
                               const struct event *event, thorp_error *error);

/* pursuit.c. The second is the input phase. */
thorp_status pursuit_open(struct crimes *crimes, struct context *context, int32_t culprit,
                          enum crime crime, thorp_error *error);
step_function crimes_pursue;

#endif
