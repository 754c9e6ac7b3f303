/* A WAV file of the mix, which is whole after every call. */
#ifndef VIEWER_SOUND_WAV_H
#define VIEWER_SOUND_WAV_H

#include "sound/clips.h"

struct wav;

/* NULL if it cannot be written. */
struct wav *wav_create(const char *path, thorp_error *error);

/* It may be NULL. */
void wav_close(struct wav *wav);

/* Leaves the samples in the file's byte order. */
bool wav_append(struct wav *wav, int16_t (*samples)[CHANNELS], size_t frames, thorp_error *error);

#endif
