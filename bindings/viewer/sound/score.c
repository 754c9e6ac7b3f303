#include "sound/score.h"

static const char *const OCCASION_NAMES[OCCASIONS] = {
    "",      "Step",  "Dig",   "Chop",  "Hoe",   "Gather", "Reap", "Hammer",
    "Stir",  "Fish",  "Beat",  "Eat",   "Sit",   "Lie",    "Open", "Shut",
    "Slide", "Winch", "Swing", "Shoot", "Wound", "Parry",  "Fall"};

static void read_numbers(struct score *score, struct sheet sheet)
{
    static const char *const VOICES[BUSES] = {"AmbienceVoices", "MusicVoices", "EffectVoices",
                                              "SpeechVoices"};
    for (int bus = 0; bus < BUSES; bus++)
        score->voices[bus] = (size_t)sheet_integer(sheet, 0, VOICES[bus]);
    score->ceiling = sheet_number(sheet, 0, "Ceiling");
    score->recovery_seconds = sheet_number(sheet, 0, "RecoverySeconds");
    score->fade_seconds = sheet_number(sheet, 0, "FadeSeconds");
    score->volume_seconds = sheet_number(sheet, 0, "VolumeSeconds");
    score->ear_share = sheet_number(sheet, 0, "EarShare");
    score->stereo_width = sheet_number(sheet, 0, "StereoWidth");
    score->fastest_speed = sheet_number(sheet, 0, "FastestSpeed");
    score->danger_reach = sheet_number(sheet, 0, "DangerReach");
    score->speech_gain = sheet_number(sheet, 0, "SpeechGain");
    score->speech_reach = sheet_number(sheet, 0, "SpeechReach");
    score->beat_seconds = sheet_number(sheet, 0, "BeatSeconds");
    score->phrase_notes = (uint32_t)sheet_integer(sheet, 0, "PhraseNotes");
    score->echo_seconds = sheet_number(sheet, 0, "EchoSeconds");
    score->echo = sheet_number(sheet, 0, "Echo");
    score->dream_echo = sheet_number(sheet, 0, "DreamEcho");
    score->dream_cutoff = sheet_number(sheet, 0, "DreamCutoff");
}

/* A later row wins, so a mod need only add one. */
static void read_effects(struct score *score, struct sheet sounds, struct sheet parts)
{
    score->effects = allocate(sounds.rows + 1, sizeof *score->effects);
    score->effect_count = sounds.rows;
    for (size_t row = 0; row < sounds.rows; row++) {
        score->effects[row] = (struct effect){.clip = clip_synthesise(parts, row),
                                              .gain = sheet_number(sounds, row, "Gain"),
                                              .reach = sheet_number(sounds, row, "Reach"),
                                              .variety = sheet_number(sounds, row, "Variety")};
        for (int occasion = OCCASION_STEP; occasion < OCCASIONS; occasion++) {
            if (sheet_lists(sounds, row, "Occasions", OCCASION_NAMES[occasion]))
                score->occasions[occasion] = &score->effects[row];
        }
    }
}

static void read_terrains(struct score *score, struct sheet sounds, struct sheet terrains)
{
    for (size_t terrain = 0; terrain < terrains.rows; terrain++) {
        score->is_door[terrain] = sheet_integer(terrains, terrain, "bDoor");
        score->steps[terrain] = score->occasions[OCCASION_STEP];
        for (size_t row = 0; row < sounds.rows; row++) {
            if (sheet_lists(sounds, row, "Underfoot", sheet_key(terrains, terrain)) ||
                sheet_lists(sounds, row, "Underfoot", sheet_text(terrains, terrain, "Category")))
                score->steps[terrain] = &score->effects[row];
        }
    }
}

static struct condition condition_in(struct sheet sheet, size_t row)
{
    struct condition condition = {0};
    for (int fader = 0; fader < FADER_VOLUME; fader++) {
        condition.needs |= (uint32_t)sheet_lists(sheet, row, "Needs", FADER_NAMES[fader]) << fader;
        condition.unless |= (uint32_t)sheet_lists(sheet, row, "Unless", FADER_NAMES[fader])
                            << fader;
    }
    return condition;
}

static const struct effect *effect_in(const struct score *score, struct sheet sheet, size_t row)
{
    const int32_t sound = sheet_integer(sheet, row, "Sound");
    return sound >= 0 ? &score->effects[sound] : NULL;
}

static struct bed bed_in(const struct score *score, struct sheet sheet, size_t row)
{
    const uint32_t key = CHANNELS * (uint32_t)row;
    return (struct bed){.condition = condition_in(sheet, row),
                        .gain = sheet_number(sheet, row, "Gain"),
                        .pitch = sheet_number(sheet, row, "Pitch"),
                        .noise = sheet_number(sheet, row, "Noise"),
                        .swell = sheet_number(sheet, row, "Swell"),
                        .swell_seconds = sheet_number(sheet, row, "SwellSeconds"),
                        .effect = effect_in(score, sheet, row),
                        .per_second = sheet_number(sheet, row, "PerSecond"),
                        .hisses = {{.key = scramble(key)}, {.key = scramble(key + 1)}}};
}

static struct strain strain_in(const struct score *score, struct sheet sheet, size_t row)
{
    static const char *const DEGREES[] = {"C",  "Cs", "D",  "Ds", "E",  "F",
                                          "Fs", "G",  "Gs", "A",  "As", "B"};
    struct strain strain = {.condition = condition_in(sheet, row),
                            .effect = effect_in(score, sheet, row),
                            .gain = sheet_number(sheet, row, "Gain"),
                            .chance = sheet_number(sheet, row, "Chance"),
                            .rests = sheet_number(sheet, row, "Rests"),
                            .beats = (uint32_t)sheet_integer(sheet, row, "Beats")};
    const int highest = sheet_integer(sheet, row, "Highest");
    const int degrees = (int)COUNT_OF(DEGREES);
    for (int note = sheet_integer(sheet, row, "Lowest"); note <= highest; note++) {
        if (sheet_lists(sheet, row, "Scale", DEGREES[(note % degrees + degrees) % degrees]))
            strain.notes[strain.note_count++] = exp2f((float)note / (float)degrees);
    }
    return strain;
}

void score_read(struct score *score, const thorp_rules *rules)
{
    *score = (struct score){0};
    read_numbers(score, sheet_open(rules, "Sound"));
    const struct sheet sounds = sheet_open(rules, "Sounds");
    read_effects(score, sounds, sheet_open(rules, "SoundParts"));
    read_terrains(score, sounds, sheet_open(rules, "Terrains"));
    const struct sheet soundscape = sheet_open(rules, "Soundscape");
    for (size_t row = 0; row < soundscape.rows; row++)
        *LIST_ADD(score->beds) = bed_in(score, soundscape, row);
    const struct sheet music = sheet_open(rules, "Music");
    for (size_t row = 0; row < music.rows; row++)
        *LIST_ADD(score->strains) = strain_in(score, music, row);
}

void score_release(struct score *score)
{
    for (size_t row = 0; row < score->effect_count; row++)
        free(score->effects[row].clip.samples);
    free(score->effects);
    free(score->beds.items);
    free(score->strains.items);
}
