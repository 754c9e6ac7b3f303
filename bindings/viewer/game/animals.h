/* The animals as they are seen, and what their species look like. */
#ifndef VIEWER_GAME_ANIMALS_H
#define VIEWER_GAME_ANIMALS_H

#include "common/colour.h"
#include "common/memory.h"
#include "game/mod_parts.h"
#include "game/plights.h"

#include <thorp/thorp.h>

/* These three are in the order of the labels of the world's table `fauna_species`. */
enum body_plan {
    PLAN_QUADRUPED,
    PLAN_HEXAPOD,
    PLAN_BIPED,
    PLAN_SERPENT,
    PLAN_CRAWLER,
    PLAN_CRUSTACEAN,
    BODY_PLANS
};

enum covering {
    COVERING_FURRED,
    COVERING_SHAGGY,
    COVERING_FEATHERED,
    COVERING_SCALED,
    COVERING_SHELLED,
    COVERING_SMOOTH
};

enum animal_feature {
    FEATURE_HORNS,
    FEATURE_FRILL,
    FEATURE_TUSKS,
    FEATURE_SPINES,
    FEATURE_CREST,
    FEATURE_ANTENNAE,
    FEATURE_CLAWS,
    FEATURE_PLATES,
    ANIMAL_FEATURES
};

/* In the order of the choices of CreatureParts.Slot. */
enum creature_graft {
    GRAFT_TORSO,
    GRAFT_LEG,
    GRAFT_HEAD,
    GRAFT_FEATURE,
    GRAFT_BACK,
    GRAFT_TAIL,
    CREATURE_GRAFTS
};

struct breed {
    enum body_plan plan;
    enum covering covering;
    enum animal_feature feature;
    int eyes;
    float size; /* a factor */
    float bulk; /* from 0 for the least Size of Fauna.csv to 1 for the greatest */
    struct colour colour, pattern_colour;
    uint32_t variant;
    struct mod_part grafts[CREATURE_GRAFTS];
};

struct animal {
    int32_t id, kind;
    v3 at;        /* its feet */
    float yaw;    /* see `facing` */
    float length; /* of its body, in voxels */
    float growth; /* from 0 at birth to 1 */
    float speed;  /* along the ground, in voxels a game second */

    /* How far it has gone over to each of these, from 0 to 1. */
    float moving, fleeing, grazing, resting;

    v3 place, move; /* at the last tick, and from there to the next */
    struct plight plight;
    v2 aim; /* towards whom it attacks, or zeros */
    bool flees, grazes, rests, tame;
};

/* Rows are those of the query `animals`, so ids rise. */
struct animals {
    LIST(struct animal) list;
    struct breed *breeds; /* of each row of Fauna.csv */
    size_t kinds;
};

void animals_init(struct animals *animals, thorp_world *world, const thorp_rules *rules);
void animals_release(struct animals *animals);
void animals_read(struct animals *animals, const thorp_frame *poses);

/* Puts each `share` of the way to the next tick, `seconds` of game time later. */
void animals_place(struct animals *animals, float share, float seconds);

/* NULL for 0, and for one that has gone. */
const struct animal *animals_find(const struct animals *animals, int32_t id);

/* Of a ball that holds most of it. */
static inline v3 animal_middle(const struct animal *animal)
{
    return v3_add(animal->at, V3(0, 0, animal->length * 0.35F));
}

#endif
