/* The mix. It knows of no game and no device, and the same calls give the same samples. */
#ifndef VIEWER_SOUND_MIXER_H
#define VIEWER_SOUND_MIXER_H

#include "sound/voices.h"

struct mixer {
    struct score score;
    struct faders faders;
    struct ear ear;
    struct voices buses[BUSES];

    uint64_t frame; /* how many have been mixed */
    uint32_t draws;
    float muffled[CHANNELS];
    float (*echoes)[CHANNELS]; /* a ring */
    size_t echo_frames;
    float headroom; /* the limiter's gain */
};

struct mixer *mixer_create(const thorp_rules *rules);
void mixer_destroy(struct mixer *mixer);

/* No sample is louder than the score's ceiling. */
void mixer_render(struct mixer *mixer, int16_t (*out)[CHANNELS], size_t frames);

/* From 0 to 1, and another each time. */
float mixer_draw(struct mixer *mixer);

/* A voice for an effect, a little unlike the last. */
struct voice mixer_vary(struct mixer *mixer, const struct effect *effect);
bool mixer_start(struct mixer *mixer, enum bus bus, struct voice voice);

/* For the block that starts at the mixer's frame. The first adds its noise to `out`. */
void soundscape_play(struct mixer *mixer, float (*out)[CHANNELS], size_t frames);
void music_play(struct mixer *mixer, size_t frames);

#endif
