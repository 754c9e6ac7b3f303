#include "sound/wav.h"

#include "common/files.h"
#include "common/memory.h"
#include "common/words.h"

#include <SDL_endian.h>
#include <stdio.h>

enum {
    HEADER_BYTES = 44,
    FRAME_BYTES = CHANNELS * sizeof(int16_t),
    MOST_FRAMES = (UINT32_MAX - HEADER_BYTES) / FRAME_BYTES
};

struct wav {
    FILE *file;
    char *path;
    uint32_t frames;
};

#define TAG(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)

static bool write_header(const struct wav *wav)
{
    const uint32_t bytes = wav->frames * FRAME_BYTES;
    uint32_t words[HEADER_BYTES / 4] = {TAG('R', 'I', 'F', 'F'),
                                        HEADER_BYTES - 8 + bytes,
                                        TAG('W', 'A', 'V', 'E'),
                                        TAG('f', 'm', 't', ' '),
                                        16,                 /* bytes of format: */
                                        1 | CHANNELS << 16, /* whole numbers, in stereo */
                                        SOUND_RATE,
                                        SOUND_RATE * FRAME_BYTES,
                                        FRAME_BYTES | 16 << 16, /* and bits in a sample */
                                        TAG('d', 'a', 't', 'a'),
                                        bytes};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = SDL_SwapLE32(words[i]);
    return fseek(wav->file, 0, SEEK_SET) == 0 && fwrite(words, sizeof words, 1, wav->file) == 1 &&
           fseek(wav->file, 0, SEEK_END) == 0;
}

struct wav *wav_create(const char *path, thorp_error *error)
{
    struct wav *wav = NEW(struct wav);
    wav->path = words_make("%s", path);
    wav->file = fopen(path, "wb");
    if (wav->file != NULL && write_header(wav))
        return wav;
    refuse_file(error, "write", path);
    wav_close(wav);
    return NULL;
}

void wav_close(struct wav *wav)
{
    if (wav == NULL)
        return;
    if (wav->file != NULL)
        (void)fclose(wav->file); /* each seek has flushed it */
    free(wav->path);
    free(wav);
}

bool wav_append(struct wav *wav, int16_t (*samples)[CHANNELS], size_t frames, thorp_error *error)
{
    if (wav->frames + frames > MOST_FRAMES)
        return refuse(error, "%s is full: a WAV file holds six hours; capture less", wav->path);
    for (size_t i = 0; i < frames; i++) {
        for (int side = 0; side < CHANNELS; side++)
            samples[i][side] = (int16_t)SDL_SwapLE16((uint16_t)samples[i][side]);
    }
    wav->frames += (uint32_t)frames;
    return (fwrite(samples, FRAME_BYTES, frames, wav->file) == frames && write_header(wav)) ||
           refuse_file(error, "write", wav->path);
}
