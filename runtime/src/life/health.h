/* Bodies made of parts, and what befalls them: wounds, bleeding, pain, healing and death. It serves
 * people, animals and hordes alike, and keeps nothing about one who has never been hurt. */
#ifndef THORP_LIFE_HEALTH_H
#define THORP_LIFE_HEALTH_H

#include "life/creatures.h"
#include "life/deaths.h"
#include "rules/body_plans.h"

struct health;

extern const struct system HEALTH_SYSTEM;

/* `who` is a creature's id. A person is held while they are down, and doomed when slain; the owner
 * of any other creature hears that it is slain, removes it and calls health_forget. */
extern const struct event_kind CREATURE_DOWNED, CREATURE_RISEN;
extern const struct event_kind CREATURE_SLAIN; /* `what` is the cause, as for deaths_doom */

/* Parts. A part is numbered within its body plan, from the root at 0, and after its parent. */

/* Where blows land. In the order of the choices of BodyParts.csv's Region. */
enum region {
    REGION_TORSO,
    REGION_LEG,
    REGION_ARM,
    REGION_HEAD,
    REGION_SHOULDER,
    REGION_HAND,
    REGION_FOOT,
    REGION_NECK,
    REGIONS
};

extern const char *const REGION_NAMES[REGIONS];

struct body_part {
    const char *key;   /* "LeftLeg" */
    const char *label; /* "left leg" */
    int32_t parent;    /* -1 for the root */
    enum region region;
    float max_health;
    bool outer, vital, severable;
    int32_t end; /* the parts from this one up to that are all that goes with it */
    int32_t row; /* of BodyParts.csv */
};

struct body_plan {
    size_t count;
    const struct body_part *parts;
};

const struct body_plan *health_plan(const struct health *health, struct creature creature);

/* A bit for each part that is gone, by itself or with one above it, and has no prosthesis. */
struct part_set {
    uint64_t words[MAX_BODY_PARTS / 64];
};

struct part_set health_lost(const struct health *health, int32_t id);

/* An outer part that they still have: first a region, by the HitRegion weights of Combat.csv among
 * the regions that are left, and then a part of it by its health. */
int32_t health_pick_part(const struct health *health, struct creature creature, uint64_t luck);

/* Damage. A type is a row of DamageTypes.csv. */

/* In the order of the choices of its Armor: which of an item's three kinds stops it. */
enum damage_class {
    DAMAGE_UNSTOPPED,
    DAMAGE_SHARP,
    DAMAGE_PIERCING, /* sharp armour stops this too */
    DAMAGE_BLUNT,
    DAMAGE_HEAT
};

enum damage_class health_damage_class(const struct health *health, int32_t type);

struct hurt {
    struct creature creature;
    int32_t part; /* or -1 for whichever health_pick_part gives */
    int32_t type;
    float amount;
    bool severs;   /* it takes the part off, if that is severable */
    bool exact;    /* it never goes to a part inside */
    int32_t cause; /* of a death by it, as for deaths_doom */
};

/* What came of one. */
struct hurt_report {
    int32_t part; /* that took it, which is now and then one inside the part that was hit */
    bool destroyed, severed, downed, slain;
};

/* On one thread. It is applied when the next resolve phase begins, in the order queued, so that all
 * of a tick sees one state of each body. */
thorp_status health_queue(struct health *health, struct context *context, const struct hurt *hurt,
                          thorp_error *error);

/* From the resolve phase, a listener or an action. `report` may be NULL. It does nothing to one who
 * is slain already. */
thorp_status health_hurt(struct health *health, struct context *context, const struct hurt *hurt,
                         struct hurt_report *report, thorp_error *error);

/* Likewise. It kills without a wound. */
thorp_status health_slay(struct health *health, struct context *context, struct creature creature,
                         int32_t cause, thorp_error *error);

void health_forget(struct health *health, int32_t id);

/* What the systems above know, which they enrol as they are declared. The first gives the `kind` of
 * one of an ilk, or -1 if there is nobody with that id; actions and loading need it. */
typedef int32_t kind_finder(const void *owner, int32_t id);
typedef bool bed_finder(const void *owner, size_t person);
void health_enrol_ilk(struct health *health, enum ilk ilk, kind_finder *find, const void *owner);
void health_enrol_beds(struct health *health, bed_finder *is_in_bed, const void *owner);

/* How they are. Any thread may ask, and it costs a lookup. */

struct condition {
    float health;   /* from 0 to 1: the less of their parts, and of what would kill */
    float pain;     /* from 0 to 1 */
    float blood;    /* that is left, from 0 to 1 */
    float bleeding; /* of that, a day */
    float moving;   /* what their parts make of STAT_MOVE_SPEED: a half with one of two legs */
    float damage;   /* of all fresh wounds, over STAT_TOUGHNESS */
    int32_t untended, fresh; /* wounds that want tending, and all that have yet to heal */
    bool leg_lost, downed, slain;
};

struct condition health_condition(const struct health *health, int32_t id);

/* How far an ailment of the whole body has gone, from 0 to 1, where it kills. */
double health_ailment(const struct health *health, int32_t id, int32_t type);

/* The people who are down or have fresh wounds, in the order of ids. Start from 0; 0 ends it. */
int32_t health_next_patient(const struct health *health, int32_t after);

/* Care. These run on one thread, outside the update phase. */

/* Tends the wounds that most need it, at most `most`, with a quality from 0 to 1. A tended wound
 * stops bleeding, heals faster and scars less. */
thorp_status health_tend(struct health *health, struct context *context, int32_t id, int32_t most,
                         float quality, thorp_error *error);

/* Takes a share off an ailment. This may be called in any phase, and counts from the next check. */
void health_relieve(struct health *health, int32_t id, int32_t type, double share);

/* The lost part that a row of Items.csv could replace, or -1; and fitting it there. */
int32_t health_part_for(const struct health *health, struct creature creature, int32_t item);
thorp_status health_fit(struct health *health, struct context *context, struct creature creature,
                        int32_t part, int32_t item, thorp_error *error);

#endif
