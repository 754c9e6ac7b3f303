/* The build of one species, at rest. Its body is 1 long, with x ahead, y to its right and z up. */
#ifndef VIEWER_DRAW_CREATURES_ANATOMY_H
#define VIEWER_DRAW_CREATURES_ANATOMY_H

#include "game/animals.h"

enum {
    MAX_JOINTS = 14,
    MAX_LEGS = 8
};

/* The spine of whatever has legs. One without has MAX_JOINTS, also from the tail on. */
enum joint {
    JOINT_TAIL_TIP,
    JOINT_TAIL,
    JOINT_RUMP,
    JOINT_HIPS,
    JOINT_BELLY,
    JOINT_CHEST,
    JOINT_NECK,
    JOINT_NAPE,
    LEGGED_JOINTS
};

/* The head, then each joint, then each leg's thigh, shin and foot. */
enum {
    HEAD_BONE,
    FIRST_JOINT_BONE,
    FIRST_LEG_BONE = FIRST_JOINT_BONE + LEGGED_JOINTS,
    BONES_A_LEG = 3,
    CREATURE_BONES = FIRST_LEG_BONE + BONES_A_LEG * MAX_LEGS
};

/* Where each part of a body is, at rest or in a pose. */
struct posture {
    v3 joints[MAX_JOINTS];
    v3 head;
    float head_pitch, head_yaw, head_scale; /* a pitch above 0 looks down */
    struct {
        v3 hip, knee, foot;
    } legs[MAX_LEGS];
};

struct leg {
    v3 bend; /* the way that its knee goes */
    float length;
    float radius;
    float walk_beat, run_beat; /* when in a stride it lands */
};

struct anatomy {
    struct breed breed;
    size_t joints, legs;
    struct posture rest;
    v2 girths[MAX_JOINTS]; /* half of the width and of the height */
    struct leg leg[MAX_LEGS];
    float head_radius, snout;
    float clearance; /* under the belly */
    float stride;    /* of a walk */
    mat4 unposing[CREATURE_BONES];
};

struct anatomy anatomy_of(const struct breed *breed);

/* What the species' variant gives for one of its traits. */
enum trait {
    TRAIT_LEGS,
    TRAIT_GIRTH,
    TRAIT_NECK,
    TRAIT_HEAD,
    TRAIT_SNOUT,
    TRAIT_TAIL,
    TRAIT_HUMP,
    TRAIT_EARS,
    TRAIT_FEATURE,
    TRAIT_MARKINGS,
    TRAIT_SOCKS
};

static inline float trait_between(const struct breed *breed, enum trait trait, float low,
                                  float high)
{
    return glm_lerp(low, high, chance_of(breed->variant, trait));
}

static inline int trait_choice(const struct breed *breed, enum trait trait, int choices)
{
    return (int)trait_between(breed, trait, 0, (float)choices);
}

static inline size_t anatomy_bones(const struct anatomy *anatomy)
{
    return FIRST_JOINT_BONE + anatomy->joints + BONES_A_LEG * anatomy->legs;
}

/* bones.c. The first finds a knee. The second gives each bone's own axes and origin. */
v3 knee_between(const struct leg *leg, v3 hip, v3 foot);
void bones_of(const struct anatomy *anatomy, const struct posture *posture, mat4 *out);

#endif
