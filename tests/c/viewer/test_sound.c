/* The mixer's parts, and speech through the whole of it. */
#include "harness.h"

#include "sound/mixer.h"
#include "sound/sound.h"

#include <stdio.h>
#include <unistd.h>

enum {
    TONE_RATE = 22050,
    TONE_HERTZ = 200,
    HEARD_FRAMES = 3 * SOUND_RATE,
    WAV_HEADER = 44
};

/* Of one second. */
static struct clip tone(void)
{
    const struct clip clip = {allocate(TONE_RATE, sizeof(float)), TONE_RATE, TONE_RATE};
    for (size_t i = 0; i < clip.count; i++)
        clip.samples[i] = 0.5F * sinf(TAU * TONE_HERTZ * (float)i / TONE_RATE);
    return clip;
}

START_TEST(a_fader_arrives_on_time_and_then_sleeps)
{
    struct faders faders = {0};
    faders_send(&faders, FADER_RAIN, 0.5F, 4);
    faders_advance(&faders, 1);
    ck_assert_float_eq(faders.now[FADER_RAIN], 0.25F);
    ck_assert_uint_eq(faders.moving, 1U << FADER_RAIN);
    faders_advance(&faders, 1.5F);
    faders_send(&faders, FADER_RAIN, 0.5F, 4);
    ck_assert_float_eq(faders.now[FADER_RAIN], 0.5F);
    ck_assert_uint_eq(faders.moving, 0);
}

START_TEST(the_nearest_voices_are_kept)
{
    struct voices voices = {0};
    const struct ear ear = {0};
    struct voice voice = {.clip = tone(), .gain = 1, .pitch = 1, .reach = 100};
    for (int i = 0; i < 200; i++) {
        voice.at.x = (float)((i * 37 + 11) % 200);
        voices_start(&voices, 5, &ear, voice);
    }
    ck_assert_uint_eq(voices.count, 5);
    for (size_t i = 0; i < voices.count; i++)
        ck_assert_float_lt(voices.list[i].at.x, 5);
    free(voice.clip.samples);
}

START_TEST(a_mix_far_too_loud_is_turned_down_and_not_flattened)
{
    static int16_t out[SOUND_RATE / 2][CHANNELS];
    thorp_rules *rules = NULL;
    MUST(thorp_rules_create, &rules);
    struct mixer *mixer = mixer_create(rules);
    faders_send(&mixer->faders, FADER_VOLUME + BUS_EFFECTS, 1, 0);
    const struct voice voice = {.clip = tone(), .gain = 1, .pitch = 1};
    for (int i = 0; i < 20; i++)
        mixer_start(mixer, BUS_EFFECTS, voice);
    mixer_render(mixer, out, COUNT_OF(out));
    double peak = 0, power = 0;
    for (size_t i = 0; i < COUNT_OF(out); i++) {
        peak = fmax(peak, abs(out[i][0]));
        power += (double)out[i][0] * out[i][0] / (SOUND_RATE / 2.0);
    }
    ck_assert_double_eq_tol(peak / INT16_MAX, 0.89, 0.001);
    ck_assert_double_eq_tol(peak / sqrt(power), sqrt(2), 0.05); /* as of any sine */
    mixer_destroy(mixer);
    free(voice.clip.samples);
    thorp_rules_release(rules);
}

struct heard {
    double seconds, hertz, peaks[CHANNELS];
};

static struct heard measure(const char *path)
{
    static int16_t out[HEARD_FRAMES][CHANNELS];
    FILE *file = present(fopen(path, "rb"));
    ck_assert_int_eq(fseek(file, WAV_HEADER + sizeof out[0] * SOUND_RATE, SEEK_SET), 0);
    ck_assert_uint_eq(fread(out, sizeof out, 1, file), 1);
    (void)fclose(file);
    struct heard heard = {0};
    for (size_t i = 1; i < HEARD_FRAMES; i++) {
        heard.seconds = out[i][1] != 0 ? (double)i / SOUND_RATE : heard.seconds;
        heard.hertz += out[i - 1][1] <= 0 && out[i][1] > 0;
        for (int side = 0; side < CHANNELS; side++)
            heard.peaks[side] = fmax(heard.peaks[side], out[i][side]);
    }
    heard.hertz /= heard.seconds;
    return heard;
}

/* A second passes first, for the volume to rise. */
static struct heard speak(float pitch, float speed)
{
    char path[] = "/tmp/thorp-speech-XXXXXX";
    close(mkstemp(path));
    thorp_rules *rules = NULL;
    MUST(thorp_rules_create, &rules);
    const struct options options = {.volume = 1, .speech_volume = 1};
    const struct sound_stage stage = {.rules = rules, .options = &options};
    const struct clip clip = tone();
    struct sound *sound = sound_create(false);
    thorp_error error;
    ck_assert(!sound_play_clip(sound, &clip, V3(0, 0, 0), 1, 1));
    ck_assert(sound_capture(sound, path, &error) && sound_update(sound, &stage, 1, &error));
    ck_assert(!sound_play_clip(sound, &clip, V3(500, 0, 0), 1, 1));
    ck_assert(sound_play_clip(sound, &clip, V3(10, 0, 0), pitch, speed));
    free(clip.samples);
    ck_assert(sound_update(sound, &stage, 3, &error));
    sound_destroy(sound);
    thorp_rules_release(rules);
    const struct heard heard = measure(path);
    unlink(path);
    return heard;
}

START_TEST(speech_has_its_own_pitch_speed_and_side)
{
    static const float CASES[][2] = {{1, 1}, {1.5F, 1}, {0.8F, 1.6F}, {1, 0.5F}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const struct heard heard = speak(CASES[i][0], CASES[i][1]);
        ck_assert_double_eq_tol(heard.hertz, TONE_HERTZ * CASES[i][0], 4);
        ck_assert_double_eq_tol(heard.seconds, 1 / CASES[i][1], 0.04);
        ck_assert_double_gt(heard.peaks[1], 2 * heard.peaks[0]);
    }
}

TESTS(a_fader_arrives_on_time_and_then_sleeps, the_nearest_voices_are_kept,
      a_mix_far_too_loud_is_turned_down_and_not_flattened, speech_has_its_own_pitch_speed_and_side)
