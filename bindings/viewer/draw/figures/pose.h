/* How a figure holds itself, in the units and axes of parts.h. Elbows and knees follow from where
 * the hands and feet are, so poses blend by mixing their numbers. */
#ifndef VIEWER_DRAW_FIGURES_POSE_H
#define VIEWER_DRAW_FIGURES_POSE_H

#include "game/people.h"

enum {
    LEFT,
    RIGHT,
    POSE_NUMBERS = 33
};

static const float ANKLE_HEIGHT = 0.38F;
#define ROD_RAISED 0.5F                /* radians */
static const float DIG_SECONDS = 0.9F; /* from one blow to the next */

union pose {
    struct {
        v3 tilt; /* of the whole figure, to lie along a slope */
        v3 hips;
        v3 trunk, head;    /* turns about x, y and z: above 0 they tilt left, bow, and turn right */
        v3 hands[2];       /* from the hips, and turning with the trunk */
        v3 feet[2];        /* the ankles */
        float toes[2];     /* how far they point down */
        float grip;        /* how far what is held points down, against the trunk */
        float tool, food;  /* 1 when in hand */
        float eyes, mouth; /* 1 when wide open */
        float smile, frown; /* from -1 to 1 */
    };
    float numbers[POSE_NUMBERS];
};

_Static_assert(sizeof(union pose) == POSE_NUMBERS * sizeof(float), "every number is blended");

/* Beyond the gestures. */
enum {
    STANCE_WALK = GESTURES,
    STANCE_RISE,
    STANCE_FALL,
    STANCES
};

/* All that a pose depends on. */
struct cue {
    int stance;
    float time;          /* game seconds, on a clock of the person's own */
    float manner;        /* from 0 to 1, and always the same for them */
    float speed;         /* in units a second */
    float stride;        /* how far through a pair of steps they are, from 0 to 1 */
    v2 way;              /* that they move in */
    v3 target;           /* that they work on */
    enum gesture intent; /* whose tool they have with them */
    bool laden;
    float speaking; /* 1 while it is their turn */
    float tone;     /* of their talk, from -1 to 1 */
};

static inline float side_sign(int side)
{
    return side == LEFT ? -1.0F : 1.0F;
}

/* From 0 to 1, again and again. */
static inline float cycle_of(float time, float period)
{
    return time / period - floorf(time / period);
}

/* gestures.c */
enum implement implement_of(const struct cue *cue);
union pose pose_of(const struct cue *cue);

/* gait.c: each changes a standing pose. */
void pose_walk(union pose *pose, const struct cue *cue);
void pose_rise(union pose *pose, const struct cue *cue);
void pose_fall(union pose *pose, const struct cue *cue);

/* labours.c: so does each of these. */
void pose_dig(union pose *pose, const struct cue *cue);
void pose_chop(union pose *pose, const struct cue *cue);
void pose_hoe(union pose *pose, const struct cue *cue);
void pose_gather(union pose *pose, const struct cue *cue);
void pose_reap(union pose *pose, const struct cue *cue);
void pose_hammer(union pose *pose, const struct cue *cue);
void pose_stir(union pose *pose, const struct cue *cue);
void pose_fish(union pose *pose, const struct cue *cue);
void pose_aim(union pose *pose, const struct cue *cue);
void pose_bear_load(union pose *pose);

/* acts.c: and these. `share` is that of the next tick which has passed. */
void pose_plight(union pose *pose, const struct plight *plight, const struct cue *cue, float share);
void pose_guard(union pose *pose, const struct cue *cue);
void pose_shamble(union pose *pose, const struct cue *cue, bool hunts);
void pose_crawl(union pose *pose, const struct cue *cue, const struct plight *plight);
void pose_ride(union pose *pose);
void pose_sprawl(union pose *pose, bool face_down, float manner);

/* Each goes `share` of the way: to the ground, and to another pose. */
void pose_topple(union pose *pose, bool face_down, float manner, float share);
void pose_blend(union pose *pose, const union pose *goal, float share);

/* The ground that a pair of steps covers. */
float stride_length(float speed);

#endif
