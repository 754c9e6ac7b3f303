/* How a creature holds itself: walking, running, grazing and resting. */
#ifndef VIEWER_DRAW_CREATURES_GAIT_H
#define VIEWER_DRAW_CREATURES_GAIT_H

#include "draw/creatures/anatomy.h"

/* In lengths of its body. */
float gait_stride(const struct anatomy *anatomy, const struct animal *animal);

/* The way that it goes, in its own axes. */
static inline v3 gait_way(const struct anatomy *anatomy)
{
    return anatomy->breed.plan == PLAN_CRUSTACEAN ? V3(0, 1, 0) : V3(1, 0, 0);
}

/* `strides` counts how far it has gone. */
struct posture gait_posture(const struct anatomy *anatomy, const struct animal *animal,
                            float strides, float seconds);

#endif
