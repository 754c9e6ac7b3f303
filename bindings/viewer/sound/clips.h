/* Stretches of sound in one channel, and the noise that most are made from. */
#ifndef VIEWER_SOUND_CLIPS_H
#define VIEWER_SOUND_CLIPS_H

#include "common/maths.h"
#include "common/sheet.h"

enum {
    SOUND_RATE = 48000, /* frames a second, each of which is a left and a right sample */
    CHANNELS = 2
};

struct clip {
    float *samples; /* from -1 to 1 */
    size_t count;
    float rate; /* samples a second */
};

/* Adds up the rows of SoundParts.csv that belong to a row of Sounds.csv, and scales them to a peak
 * of 1. The caller frees the samples. */
struct clip clip_synthesise(struct sheet parts, size_t sound);

/* A copy that is `factor` times as long at the same pitch. The caller frees the samples. */
struct clip clip_stretched(const struct clip *clip, float factor);

/* White noise through a band-pass filter. It is about as loud however it is tuned. */
struct hiss {
    uint32_t key;
    float band, low;
    float turn, damping, scale;
};

/* `width` is the band's, as a share of `hertz`. */
static inline void hiss_tune(struct hiss *hiss, float hertz, float width)
{
    hiss->turn = tanf(GLM_PIf * fminf(hertz / SOUND_RATE, 0.45F));
    hiss->damping = 1 / (1 + hiss->turn * (hiss->turn + width));
    hiss->scale = sqrtf(width / (hiss->turn * hiss->damping)) / 2;
}

/* A state-variable filter in its trapezoidal form, which stays stable while it is retuned. */
static inline float hiss_next(struct hiss *hiss)
{
    const float white = (float)(int32_t)scramble(hiss->key++) / (float)INT32_MAX;
    const float band = hiss->damping * (hiss->band + hiss->turn * (white - hiss->low));
    hiss->low += 2 * hiss->turn * band;
    hiss->band = 2 * band - hiss->band;
    return band * hiss->scale;
}

#endif
