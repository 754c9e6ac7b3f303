/* Baked voices, and a mod's mesh as the viewer simplifies it. */
#include "common/options.h"
#include "draw/mod_model.h"
#include "speech/recordings.h"
#include "viewer_fuzz.h"

#include <string.h>

enum {
    CLIP_BYTES = 2400,
    FORM_AT = 20,
    FORM_BYTES = 16,
    FINEST_GRAIN = 24
};

/* Of a clip of 16 bits in one channel, at 22,050 Hz. */
static const char HEADER[] = "RIFF\x84\x09\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0"
                             "\x44\xAC\0\0\2\0\x10\0data\x60\x09\0\0";

/* The form that the one clip states, then the index. The rest of a clip is SDL's to read. */
static void deal_voices(uint64_t *luck, struct text_buffer *out)
{
    static const char *const pitches[] = {"210.5", "90", "0"};
    text_buffer_add_bytes(out, HEADER + FORM_AT, FORM_BYTES);
    text_buffer_add(out, "{\"LJ\": {\"clips\": {\"Hello\": {\"file\": \"a.wav\"}}, \"pitch\": ");
    text_buffer_add(out, PICK(luck, pitches));
    text_buffer_add(out, "}}");
}

static void put_clip(const char *form)
{
    char clip[sizeof HEADER - 1 + CLIP_BYTES];
    for (size_t i = 0; i < sizeof clip; i++)
        clip[i] = (char)i;
    memcpy(clip, HEADER, sizeof HEADER - 1);
    memcpy(clip + FORM_AT, form, FORM_BYTES);
    put_file("voices/a.wav", clip, sizeof clip);
}

static bool is_heard(const struct recordings *recordings)
{
    static const struct options OPTIONS = {.volume = 1, .speech_volume = 1};
    static struct sound *sound;
    const struct sound_stage stage = {.rules = base_rules(), .options = &OPTIONS};
    if (sound == NULL) {
        sound = sound_create(false);
        ck_assert(TAKES(sound_capture, sound, "/dev/null"));
    }
    const struct timbre timbre = {"Piping", 285, 135};
    const char *text = recordings_pick(recordings, base_rules(), timbre.voice, 1);
    const float seconds =
        text ? recordings_say(recordings, base_rules(), sound, timbre, text, V3(1, 0, 0)) : 0;
    ck_assert(seconds >= 0 && seconds < 60);
    ck_assert(TAKES(sound_update, sound, &stage, 0.05F));
    return seconds > 0;
}

static bool use_voices(const char *input, size_t size)
{
    if (size < FORM_BYTES)
        return false;
    put_clip(input);
    put_file("voices/index.json", input + FORM_BYTES, size - FORM_BYTES);
    struct recordings *recordings = recordings_open(trial_home(), fresh_error());
    const bool accepted = is_heard(recordings);
    recordings_close(recordings);
    remove_file("voices/index.json");
    remove_file("voices/a.wav");
    return accepted;
}

static void deal_model(uint64_t *luck, struct text_buffer *out)
{
    static const char *const lines[] = {"v 1e-9 0 0\n", "v -1 0.5 1\n", "v 0 0 0\n",
                                        "f -1 -2 -3\n", "f 1 2 -1 3\n", "usemtl Accent\n"};
    text_buffer_add(out, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for (size_t left = pick(luck, 12); left-- > 0;)
        text_buffer_add(out, PICK(luck, lines));
}

static void expect_models(const thorp_rules *rules)
{
    thorp_rules_address at;
    MUST(thorp_rules_find, rules, "Meshes.Part.Obj", &at);
    const struct mod_part part = {thorp_rules_mesh_at(rules, at.file, at.row, at.column), 1};
    for (int grain = 0; grain <= FINEST_GRAIN; grain += 3) {
        struct model model = {0};
        model_add_mod_part(&model, part, grain);
        for (size_t i = 0; i < model.corners.count; i++)
            ck_assert_uint_lt(model.corners.items[i], model.vertices.count);
        free(model.vertices.items);
        free(model.corners.items);
    }
}

static bool use_model(const char *input, size_t size)
{
    thorp_rules_builder *builder = NULL;
    thorp_rules *rules = NULL;
    put_file(TRIAL_MOD "Meshes/Part.obj", input, size);
    MUST(thorp_rules_builder_create, base_rules(), &builder);
    const bool accepted = ACCEPTS(thorp_rules_builder_add_mod, builder, IN_HOME(TRIAL_MOD)) &&
                          ACCEPTS(thorp_rules_builder_finish, builder, &rules);
    remove_file(TRIAL_MOD "Meshes/Part.obj");
    if (accepted)
        expect_models(rules);
    thorp_rules_release(rules);
    thorp_rules_builder_release(builder);
    return accepted;
}

const struct target VOICES_TARGET = {"voices", deal_voices, use_voices, false};
const struct target MODEL_TARGET = {"model", deal_model, use_model, true};
