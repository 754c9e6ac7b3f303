/* When a worker's blows land, which the eye and the ear must agree on. */
#ifndef VIEWER_DRAW_FIGURES_RHYTHM_H
#define VIEWER_DRAW_FIGURES_RHYTHM_H

#include "draw/figures/pose.h"

/* From 0 to 1. It keeps people out of step with each other. */
static inline float manner_of(int32_t id)
{
    return chance_of((uint32_t)id, 0);
}

/* A cue's time, from the game's. It wraps, to stay exact as a float. */
static inline float own_time(double seconds, float manner)
{
    return (float)fmod(seconds + 100 * manner, 3600);
}

/* The length of a cycle of that time. */
static inline float gesture_seconds(enum gesture gesture)
{
    static const float SECONDS[GESTURES] = {
        [GESTURE_CHOP] = 1.1F, [GESTURE_HOE] = 1.3F,     [GESTURE_GATHER] = 1.6F,
        [GESTURE_REAP] = 1,    [GESTURE_HAMMER] = 0.55F, [GESTURE_STIR] = 1.1F,
        [GESTURE_FISH] = 5,    [GESTURE_AIM] = 1.5F,     [GESTURE_EAT] = 2.2F,
        [GESTURE_BEAT] = 0.55F};
    return SECONDS[gesture] > 0 ? SECONDS[gesture] : DIG_SECONDS;
}

#endif
