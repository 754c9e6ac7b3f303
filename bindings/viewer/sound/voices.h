/* Clips that are playing. A bus has room for so many, and keeps the loudest. */
#ifndef VIEWER_SOUND_VOICES_H
#define VIEWER_SOUND_VOICES_H

#include "sound/score.h"

struct ear {
    v3 at, right;
    float width; /* how far to one side a sound can be, from 0 to 1 */
};

struct voice {
    struct clip clip;
    bool owns_clip;
    float gain, pitch;
    v3 at;
    float reach; /* 0 for one that has no place */
    float pan;   /* of such a one, from -1 on the left to 1 */

    double played;          /* samples of the clip; below 0 it has yet to start */
    float levels[CHANNELS]; /* as the last block left them */
    float last;             /* sample */
};

/* Starts as zeros. */
struct voices {
    struct voice list[MOST_VOICES];
    size_t count;
    float cut[CHANNELS]; /* where those that were cut short left the wave, which then dies away */
};

/* From 1 at the ear to 0 at `reach`. */
float ear_nearness(const struct ear *ear, v3 at, float reach);

/* It is dropped if it is out of reach, or if `most` are playing and all are louder. */
bool voices_start(struct voices *voices, size_t most, const struct ear *ear, struct voice voice);

/* Adds them to `out`. */
void voices_mix(struct voices *voices, const struct ear *ear, float (*out)[CHANNELS],
                size_t frames);
void voices_release(struct voices *voices);

#endif
