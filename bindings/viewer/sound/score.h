/* All that the rules say of sound, with each clip synthesised. It outlasts the rules. */
#ifndef VIEWER_SOUND_SCORE_H
#define VIEWER_SOUND_SCORE_H

#include "common/memory.h"
#include "sound/clips.h"
#include "sound/faders.h"

enum {
    MOST_VOICES = 64, /* of one bus */
    MOST_NOTES = 73   /* three octaves either way */
};

/* What happens in a game, as Sounds.Occasions lists them. */
enum occasion {
    OCCASION_NONE,
    OCCASION_STEP,
    OCCASION_DIG,
    OCCASION_CHOP,
    OCCASION_HOE,
    OCCASION_GATHER,
    OCCASION_REAP,
    OCCASION_HAMMER,
    OCCASION_STIR,
    OCCASION_FISH,
    OCCASION_BEAT,
    OCCASION_EAT,
    OCCASION_SIT,
    OCCASION_LIE,
    OCCASION_OPEN,
    OCCASION_SHUT,
    OCCASION_SLIDE,
    OCCASION_WINCH,
    OCCASION_SWING,
    OCCASION_SHOOT,
    OCCASION_WOUND,
    OCCASION_PARRY,
    OCCASION_FALL,
    OCCASIONS
};

/* A row of Sounds.csv. */
struct effect {
    struct clip clip;
    float gain, reach, variety;
};

/* A row of Soundscape.csv: steady noise, an effect now and then, or both. */
struct bed {
    struct condition condition;
    float gain, pitch, noise, swell, swell_seconds;
    const struct effect *effect; /* or NULL */
    float per_second;

    struct hiss hisses[CHANNELS];
    float level; /* as the last block left it */
};

/* A row of Music.csv. */
struct strain {
    struct condition condition;
    const struct effect *effect; /* or NULL */
    float gain, chance, rests;
    uint32_t beats;
    float notes[MOST_NOTES]; /* factors on the effect's pitch */
    int note_count;
};

struct score {
    /* Sound.csv */
    size_t voices[BUSES];
    float ceiling, recovery_seconds;
    float fade_seconds, volume_seconds;
    float ear_share, stereo_width, fastest_speed, danger_reach;
    float speech_gain, speech_reach;
    float beat_seconds;
    uint32_t phrase_notes;
    float echo_seconds, echo, dream_echo, dream_cutoff;

    struct effect *effects;
    size_t effect_count;
    const struct effect *occasions[OCCASIONS]; /* each may be NULL */
    const struct effect *steps[UINT8_MAX + 1]; /* by terrain; likewise */
    bool is_door[UINT8_MAX + 1];
    LIST(struct bed) beds;
    LIST(struct strain) strains;
};

void score_read(struct score *score, const thorp_rules *rules);
void score_release(struct score *score);

#endif
