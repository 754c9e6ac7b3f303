#include "sound/voices.h"

static const float CUT_KEEPS = 0.99F; /* from one frame to the next: it is gone in 15 ms */
static const float SILENT = 1e-5F;
static const float HEAD = 2; /* voxels, within which a sound has little side */

float ear_nearness(const struct ear *ear, v3 at, float reach)
{
    const float left = glm_max(1 - v3_length(v3_sub(at, ear->at)) / reach, 0);
    return left * left;
}

static float gain_at(const struct voice *voice, const struct ear *ear)
{
    return voice->gain * (voice->reach > 0 ? ear_nearness(ear, voice->at, voice->reach) : 1);
}

/* The power is the same wherever it is panned. */
static void find_levels(const struct voice *voice, const struct ear *ear, float levels[CHANNELS])
{
    const v3 off = v3_sub(voice->at, ear->at);
    const float side =
        voice->reach > 0 ? v3_dot(off, ear->right) / (v3_length(off) + HEAD) : voice->pan;
    const float gain = gain_at(voice, ear);
    levels[0] = gain * sqrtf((1 - side * ear->width) / 2);
    levels[1] = gain * sqrtf((1 + side * ear->width) / 2);
}

/* Most clips die away, so one that is nearly over is little missed. */
static float worth(const struct voice *voice)
{
    const float left = 1 - (float)voice->played / (float)voice->clip.count;
    return (voice->levels[0] + voice->levels[1]) * left;
}

static void release(const struct voice *voice)
{
    if (voice->owns_clip)
        free(voice->clip.samples);
}

static void end(struct voices *voices, struct voice *voice)
{
    for (int side = 0; side < CHANNELS; side++)
        voices->cut[side] += voice->last * voice->levels[side];
    release(voice);
    *voice = voices->list[--voices->count];
}

static bool make_room(struct voices *voices, size_t most, float wanted)
{
    if (voices->count < most)
        return true;
    struct voice *least = NULL;
    for (size_t i = 0; i < voices->count; i++) {
        if (worth(&voices->list[i]) < (least != NULL ? worth(least) : wanted))
            least = &voices->list[i];
    }
    if (least != NULL)
        end(voices, least);
    return least != NULL;
}

bool voices_start(struct voices *voices, size_t most, const struct ear *ear, struct voice voice)
{
    find_levels(&voice, ear, voice.levels);
    const bool starts =
        voice.clip.count > 1 && worth(&voice) > SILENT && make_room(voices, most, worth(&voice));
    if (starts)
        voices->list[voices->count++] = voice;
    else
        release(&voice);
    return starts;
}

/* False once it has ended. */
static bool play(struct voice *voice, const struct ear *ear, float (*out)[CHANNELS], size_t frames)
{
    float goals[CHANNELS];
    find_levels(voice, ear, goals);
    const double step = voice->pitch * voice->clip.rate / SOUND_RATE;
    const float *samples = voice->clip.samples;
    for (size_t i = 0; i < frames; i++) {
        const double at = voice->played;
        voice->played += step;
        if (at < 0)
            continue;
        const long index = (long)at;
        if ((size_t)index + 1 >= voice->clip.count)
            return false;
        voice->last = glm_lerp(samples[index], samples[index + 1], (float)(at - (double)index));
        for (int side = 0; side < CHANNELS; side++)
            out[i][side] +=
                voice->last * glm_lerp(voice->levels[side], goals[side], (float)i / (float)frames);
    }
    glm_vec2_copy(goals, voice->levels);
    return true;
}

void voices_mix(struct voices *voices, const struct ear *ear, float (*out)[CHANNELS], size_t frames)
{
    for (int side = 0; side < CHANNELS; side++) {
        for (size_t i = 0; i < frames && fabsf(voices->cut[side]) > SILENT; i++) {
            out[i][side] += voices->cut[side];
            voices->cut[side] *= CUT_KEEPS;
        }
    }
    for (size_t i = voices->count; i-- > 0;) {
        if (play(&voices->list[i], ear, out, frames))
            continue;
        voices->list[i].last = 0; /* it was not cut short */
        end(voices, &voices->list[i]);
    }
}

void voices_release(struct voices *voices)
{
    for (size_t i = 0; i < voices->count; i++)
        release(&voices->list[i]);
}
