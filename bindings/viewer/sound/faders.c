#include "sound/faders.h"

#include <math.h>

const char *const FADER_NAMES[FADER_VOLUME] = {"rain",     "snow",  "wind",   "daylight",
                                               "roofed",   "water", "forest", "fire",
                                               "audience", "dream", "danger", "playing"};

void faders_send(struct faders *faders, enum fader fader, float goal, float seconds)
{
    faders->goal[fader] = goal;
    faders->seconds[fader] = seconds;
    if (seconds == 0)
        faders->now[fader] = goal;
    faders->moving &= ~(1U << fader);
    if (faders->now[fader] != goal)
        faders->moving |= 1U << fader;
}

void faders_advance(struct faders *faders, float seconds)
{
    for (uint32_t left = faders->moving; left != 0; left &= left - 1) {
        const int fader = __builtin_ctz(left);
        const float gap = faders->goal[fader] - faders->now[fader];
        const float step = seconds / faders->seconds[fader];
        if (fabsf(gap) > step)
            faders->now[fader] += copysignf(step, gap);
        else
            faders_send(faders, (enum fader)fader, faders->goal[fader], 0);
    }
}

float faders_weigh(const struct faders *faders, struct condition condition)
{
    float weight = 1;
    for (uint32_t left = condition.needs; left != 0; left &= left - 1)
        weight *= faders->now[__builtin_ctz(left)];
    for (uint32_t left = condition.unless; left != 0; left &= left - 1)
        weight *= 1 - faders->now[__builtin_ctz(left)];
    return weight;
}
