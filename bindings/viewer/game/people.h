/* The colonists as they are seen: between the last two ticks. */
#ifndef VIEWER_GAME_PEOPLE_H
#define VIEWER_GAME_PEOPLE_H

#include "common/maths.h"
#include "common/memory.h"

#include <thorp/thorp.h>

/* In the order of the choices of Jobs.Gesture. */
enum gesture {
    GESTURE_STAND,
    GESTURE_DIG,
    GESTURE_LIE,
    GESTURE_EAT,
    GESTURE_SIT,
    GESTURE_TALK,
    GESTURE_GAZE,
    GESTURE_DANCE,
    GESTURE_BROOD,
    GESTURE_SING,
    GESTURE_APPLAUD,
    GESTURE_STUDY,
    GESTURE_BEAT,
    GESTURES
};

struct person {
    int32_t id;
    v3 at;       /* their feet */
    float yaw;   /* see `facing` */
    bool placed; /* before that, they face their way at once */
    float speed; /* along the ground, in voxels a game second */
    bool airborne, possessed;
    enum gesture gesture; /* standing, while they are on their way */
    int32_t target[3];    /* the cell that they work on or go to, or -1s */
    bool has_pick;        /* that work is digging */
    int32_t talks_with;   /* an id, for a few seconds after a conversation; else 0 */
    float talk_age;       /* the share of those seconds that has passed */
    float talk_tone;      /* above 0 if they liked it */

    v3 before, after; /* where the last two ticks left them */
    v2 heading;
    int32_t partner;
    bool walks;
    int32_t period, waited; /* ticks between their moves, and since the last; see colony.md */
};

/* Rows are those of the colony's table `people`, so ids rise. */
struct people {
    LIST(struct person) list;
    thorp_frame *names; /* the query of that name */
    float height, width;
    float talk_seconds;
    enum gesture *gestures; /* of each job */
};

void people_init(struct people *people, const thorp_rules *rules);
void people_release(struct people *people);

/* Reads the colony, `ticks` after it was last read. */
void people_read(struct people *people, thorp_sim *colony, uint64_t ticks);
void people_read_names(struct people *people, thorp_sim *colony);

/* Puts everyone `share` of the way through the last tick, `seconds` of game time later. */
void people_place(struct people *people, float share, float seconds);

/* NULL for 0, and for someone who has left. */
const struct person *people_find(const struct people *people, int32_t id);
size_t people_row(const struct people *people, const struct person *person);

/* "Someone" for an id that nobody has. */
const char *people_name(const struct people *people, int32_t id);

#endif
