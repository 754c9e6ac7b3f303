/* One person's figure from frame to frame. Only those in sight are kept up to date. */
#ifndef VIEWER_DRAW_FIGURES_ACTOR_H
#define VIEWER_DRAW_FIGURES_ACTOR_H

#include "draw/figures/parts.h"
#include "draw/figures/pose.h"
#include "draw/goods/pieces.h"

struct actor {
    int32_t id;
    struct looks looks;
    float unit; /* in voxels */

    double seen_at; /* the game's seconds */
    v3 at;
    float yaw;
    v3 slope; /* of the ground, if they are down on it */
    struct perch {
        bool found;
        v3 at;
        float yaw;
    } perch;                  /* on a bed or a seat */
    enum implement implement; /* the last that they held */
    struct cue cue;
    union pose pose, faded_from;
    float fade; /* the share of the way from that to the cue's pose */
    float fade_seconds;
};

/* What figure.glsl reads of each figure. */
struct record {
    vec4 middle; /* and the figure's height */
    vec4 face;
    vec4 dyes[OWN_DYES];
    /* The rows of a matrix; or a limb's start, bend and end, with its sideways axis in w. */
    vec4 bones[BONES][3];
};

/* What an actor knows of beyond its person. */
struct setting {
    const struct furnishings *furnishings;
    float clear_tone;
    bool has_load;
};

/* actor.c: an actor that has been another's, or nobody's, starts afresh. */
void actor_follow(struct actor *actor, const struct person *person, const struct view *view,
                  struct setting setting);

/* skeleton.c */
void actor_record(const struct actor *actor, struct record *record);

static inline v3 record_head(const struct record *record)
{
    return V3(record->bones[BONE_HEAD][0][3], record->bones[BONE_HEAD][1][3],
              record->bones[BONE_HEAD][2][3]);
}

#endif
