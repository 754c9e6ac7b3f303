/* Weather, water, woods, fire and crowds: the rows of Soundscape.csv. */
#include "sound/mixer.h"

static const float SWELL_RAISES = 0.5F; /* octaves of pitch, for each share of loudness */

/* Wanders smoothly between -1 and 1. */
static float gust(double time, uint32_t row)
{
    const uint32_t whole = (uint32_t)time;
    const float share = eased((float)(time - whole));
    return 2 * glm_lerp(chance_of(whole, row), chance_of(whole + 1, row), share) - 1;
}

static void add_noise(struct bed *bed, float weight, float swell, float (*out)[CHANNELS],
                      size_t frames)
{
    const float goal = bed->gain * weight * (1 + swell);
    for (int side = 0; side < CHANNELS; side++) {
        struct hiss hiss = bed->hisses[side];
        hiss_tune(&hiss, bed->pitch * exp2f(SWELL_RAISES * swell), bed->noise);
        for (size_t i = 0; i < frames; i++)
            out[i][side] += hiss_next(&hiss) * glm_lerp(bed->level, goal, (float)i / (float)frames);
        bed->hisses[side] = hiss;
    }
    bed->level = goal;
}

/* A faint layer's are both fewer and quieter. */
static void sprinkle(struct mixer *mixer, const struct bed *bed, float weight, size_t frames)
{
    if (mixer_draw(mixer) >= weight * bed->per_second * (float)frames / SOUND_RATE)
        return;
    struct voice voice = mixer_vary(mixer, bed->effect);
    voice.gain *= sqrtf(weight) * mixer_draw(mixer);
    voice.pan = 2 * mixer_draw(mixer) - 1;
    mixer_start(mixer, BUS_AMBIENCE, voice);
}

void soundscape_play(struct mixer *mixer, float (*out)[CHANNELS], size_t frames)
{
    const double seconds = (double)mixer->frame / SOUND_RATE;
    for (uint32_t row = 0; row < mixer->score.beds.count; row++) {
        struct bed *bed = &mixer->score.beds.items[row];
        const float weight = faders_weigh(&mixer->faders, bed->condition);
        if (weight * bed->gain > 0 || bed->level > 0)
            add_noise(bed, weight, bed->swell * gust(seconds / bed->swell_seconds, row), out,
                      frames);
        if (weight > 0 && bed->effect != NULL)
            sprinkle(mixer, bed, weight, frames);
    }
}
