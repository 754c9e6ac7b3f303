#include "sound/mixer.h"

enum {
    BLOCK = 160 /* frames, for which the faders stand still */
};

/* Far below hearing, and keeps what dies away from becoming denormal, which is slow. */
static const float FLOOR = 1e-15F;

struct mixer *mixer_create(const thorp_rules *rules)
{
    struct mixer *mixer = NEW(struct mixer);
    score_read(&mixer->score, rules);
    mixer->ear = (struct ear){.right = right_of(0), .width = mixer->score.stereo_width};
    mixer->echo_frames = (size_t)(mixer->score.echo_seconds * SOUND_RATE);
    mixer->echoes = allocate(mixer->echo_frames, sizeof *mixer->echoes);
    mixer->headroom = 1;
    return mixer;
}

void mixer_destroy(struct mixer *mixer)
{
    if (mixer == NULL)
        return;
    for (int bus = 0; bus < BUSES; bus++)
        voices_release(&mixer->buses[bus]);
    score_release(&mixer->score);
    free(mixer->echoes);
    free(mixer);
}

float mixer_draw(struct mixer *mixer)
{
    return chance_of(mixer->draws++, 0);
}

struct voice mixer_vary(struct mixer *mixer, const struct effect *effect)
{
    const float gain = effect->gain * (1 - effect->variety * mixer_draw(mixer));
    const float pitch = 1 + effect->variety * (2 * mixer_draw(mixer) - 1);
    return (struct voice){.clip = effect->clip, .gain = gain, .pitch = pitch};
}

bool mixer_start(struct mixer *mixer, enum bus bus, struct voice voice)
{
    return voices_start(&mixer->buses[bus], mixer->score.voices[bus], &mixer->ear, voice);
}

/* Each echo comes from the other side. */
static void add_echo(struct mixer *mixer, float (*music)[CHANNELS], size_t frames)
{
    const float share =
        glm_lerp(mixer->score.echo, mixer->score.dream_echo, mixer->faders.now[FADER_DREAM]);
    size_t at = mixer->frame % mixer->echo_frames;
    for (size_t i = 0; i < frames; i++) {
        float *echo = mixer->echoes[at];
        music[i][0] += share * echo[1] + FLOOR;
        music[i][1] += share * echo[0] + FLOOR;
        glm_vec2_copy(music[i], echo);
        at = at + 1 < mixer->echo_frames ? at + 1 : 0;
    }
}

/* A sleeper hears the world through a low-pass filter. */
static void muffle(struct mixer *mixer, float (*world)[CHANNELS], size_t frames)
{
    const float dream = mixer->faders.now[FADER_DREAM];
    const float share = catching_up(TAU * mixer->score.dream_cutoff, 1.0F / SOUND_RATE);
    for (size_t i = 0; dream > 0 && i < frames; i++) {
        for (int side = 0; side < CHANNELS; side++) {
            mixer->muffled[side] = glm_lerp(mixer->muffled[side], world[i][side] + FLOOR, share);
            world[i][side] = glm_lerp(world[i][side], mixer->muffled[side], dream);
        }
    }
}

static void add_bus(struct mixer *mixer, enum bus bus, float (*sum)[CHANNELS], size_t frames)
{
    float own[BLOCK][CHANNELS] = {0};
    if (bus == BUS_AMBIENCE)
        soundscape_play(mixer, own, frames);
    if (bus == BUS_MUSIC)
        music_play(mixer, frames);
    voices_mix(&mixer->buses[bus], &mixer->ear, own, frames);
    if (bus == BUS_MUSIC)
        add_echo(mixer, own, frames);
    const float volume = mixer->faders.now[FADER_VOLUME + bus];
    for (size_t i = 0; i < frames; i++)
        glm_vec2_muladds(own[i], volume, sum[i]);
}

/* The gain drops at once to what a peak needs, and comes back slowly. */
static void limit(struct mixer *mixer, float (*sum)[CHANNELS], int16_t (*out)[CHANNELS],
                  size_t frames)
{
    const float recovery = 1 / (mixer->score.recovery_seconds * SOUND_RATE);
    for (size_t i = 0; i < frames; i++) {
        const float peak = glm_max(fabsf(sum[i][0]), fabsf(sum[i][1]));
        mixer->headroom = glm_min(mixer->headroom + recovery, 1);
        if (peak * mixer->headroom > mixer->score.ceiling)
            mixer->headroom = mixer->score.ceiling / peak;
        for (int side = 0; side < CHANNELS; side++)
            out[i][side] = (int16_t)(sum[i][side] * mixer->headroom * INT16_MAX);
    }
}

static void render_block(struct mixer *mixer, int16_t (*out)[CHANNELS], size_t frames)
{
    float sum[BLOCK][CHANNELS] = {0};
    faders_advance(&mixer->faders, (float)frames / SOUND_RATE);
    add_bus(mixer, BUS_AMBIENCE, sum, frames);
    add_bus(mixer, BUS_EFFECTS, sum, frames);
    add_bus(mixer, BUS_SPEECH, sum, frames);
    muffle(mixer, sum, frames);
    add_bus(mixer, BUS_MUSIC, sum, frames);
    limit(mixer, sum, out, frames);
    mixer->frame += frames;
}

void mixer_render(struct mixer *mixer, int16_t (*out)[CHANNELS], size_t frames)
{
    for (size_t done = 0; done < frames; done += BLOCK)
        render_block(mixer, out + done, frames - done < BLOCK ? frames - done : BLOCK);
}
