/* Tunes that are made up as they play: the rows of Music.csv, all to one beat. */
#include "sound/mixer.h"

enum {
    REPEATS = 2,    /* of each phrase, which is what makes it a tune */
    WIDEST_LEAP = 2 /* notes of the scale */
};

enum purpose {
    PURPOSE_REST,
    PURPOSE_FIRST,
    PURPOSE_LEAP,
    PURPOSE_SOUNDS
};

/* A phrase walks up and down its scale, and turns back at the ends. */
static int note_of(const struct strain *strain, uint32_t phrase, uint32_t place)
{
    const int top = strain->note_count - 1;
    int note = (int)(chance_of(phrase, PURPOSE_FIRST) * (float)strain->note_count);
    for (uint32_t i = 1; i <= place; i++) {
        note += (int)(chance_of(phrase + i, PURPOSE_LEAP) * (2 * WIDEST_LEAP + 1)) - WIDEST_LEAP;
        note = abs(top - abs(top - note)) % strain->note_count;
    }
    return note;
}

static void play_beat(struct mixer *mixer, uint32_t row, uint32_t beat)
{
    const struct strain *strain = &mixer->score.strains.items[row];
    if (beat % strain->beats != 0 || strain->effect == NULL || strain->note_count == 0)
        return;
    const uint32_t count = beat / strain->beats, length = mixer->score.phrase_notes;
    const uint32_t phrase = scramble(scramble(row + 1) + count / (length * REPEATS));
    const uint32_t place = count % length;
    const bool is_opening = count < length * REPEATS;
    if ((!is_opening && chance_of(phrase, PURPOSE_REST) < strain->rests) ||
        (place > 0 && chance_of(phrase + place, PURPOSE_SOUNDS) >= strain->chance))
        return;
    const int note = note_of(strain, phrase, place);
    struct voice voice = mixer_vary(mixer, strain->effect);
    voice.gain *= strain->gain * faders_weigh(&mixer->faders, strain->condition);
    voice.pitch *= strain->notes[note];
    voice.pan = ((float)note + 0.5F) / (float)strain->note_count - 0.5F;
    mixer_start(mixer, BUS_MUSIC, voice);
}

void music_play(struct mixer *mixer, size_t frames)
{
    const uint64_t beat_frames = (uint64_t)(mixer->score.beat_seconds * SOUND_RATE);
    const uint64_t beat = (mixer->frame + frames) / beat_frames;
    if (beat == mixer->frame / beat_frames)
        return;
    for (uint32_t row = 0; row < mixer->score.strains.count; row++)
        play_beat(mixer, row, (uint32_t)beat - 1);
}
