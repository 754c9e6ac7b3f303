#include "speech/recordings.h"

#include "common/files.h"
#include "common/memory.h"
#include "common/sheet.h"
#include "common/words.h"

#include <SDL_audio.h>
#include <cjson/cJSON.h>
#include <string.h>
#include <unistd.h>

enum {
    LEAST_RATE = 8000,
    MOST_RATE = 192000 /* stretching a clip takes time by the square of its rate */
};

struct recordings {
    char *folder;
    cJSON *index;
};

static cJSON *read_index(const char *path, thorp_error *error)
{
    char *text = access(path, F_OK) == 0 ? file_read_text(path, error) : NULL;
    if (text == NULL)
        return NULL;
    cJSON *index = cJSON_Parse(text);
    free(text);
    if (index == NULL)
        refuse(error, "%s is damaged; delete it, and run thorp voices", path);
    return index;
}

struct recordings *recordings_open(const char *home, thorp_error *error)
{
    char *path = words_make("%s/voices/index.json", home);
    cJSON *index = read_index(path, error);
    free(path);
    if (index == NULL)
        return NULL;
    struct recordings *recordings = NEW(struct recordings);
    *recordings = (struct recordings){words_make("%s/voices", home), index};
    return recordings;
}

void recordings_close(struct recordings *recordings)
{
    if (recordings == NULL)
        return;
    cJSON_Delete(recordings->index);
    free(recordings->folder);
    free(recordings);
}

/* Only the form that is baked is read: 16 bits in one channel. */
static struct clip read_clip(const char *path)
{
    SDL_AudioSpec form;
    Uint8 *bytes = NULL;
    Uint32 length = 0;
    struct clip clip = {0};
    if (SDL_LoadWAV(path, &form, &bytes, &length) == NULL)
        return clip;
    const bool has_usual_rate = form.freq >= LEAST_RATE && form.freq <= MOST_RATE;
    if (form.format == AUDIO_S16LSB && form.channels == 1 && has_usual_rate && length > 0) {
        clip.count = length / sizeof(int16_t);
        clip.rate = (float)form.freq;
        clip.samples = allocate(clip.count, sizeof *clip.samples);
    }
    for (size_t i = 0; i < clip.count; i++)
        clip.samples[i] = (float)(int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8) / -INT16_MIN;
    SDL_FreeWAV(bytes);
    return clip;
}

/* The index's entry for whoever speaks for a voice, or NULL. */
static const cJSON *speaker_of(const struct recordings *recordings, const thorp_rules *rules,
                               const char *voice)
{
    const struct sheet voices = sheet_open(rules, "Voices");
    size_t row = 0;
    if (recordings == NULL || !sheet_find(voices, voice, &row))
        return NULL;
    return cJSON_GetObjectItem(recordings->index, sheet_text(voices, row, "Speaker"));
}

static struct clip load(const struct recordings *recordings, const cJSON *speaker, const char *text)
{
    const cJSON *entry =
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(speaker, "clips"), text);
    const char *file = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "file"));
    if (file == NULL || strchr(file, '/') != NULL)
        return (struct clip){0};
    char *path = words_make("%s/%s", recordings->folder, file);
    const struct clip clip = read_clip(path);
    free(path);
    return clip;
}

float recordings_say(const struct recordings *recordings, const thorp_rules *rules,
                     struct sound *sound, struct timbre timbre, const char *text, v3 at)
{
    const cJSON *speaker = speaker_of(recordings, rules, timbre.voice);
    if (speaker == NULL)
        return 0;
    const struct clip clip = load(recordings, speaker, text);
    const float recorded = (float)cJSON_GetNumberValue(cJSON_GetObjectItem(speaker, "pitch"));
    const float pitch = recorded > 0 ? timbre.hertz / recorded : 1;
    const float speed =
        timbre.words_a_minute / sheet_number(sheet_open(rules, "Speech"), 0, "UsualSpeed");
    const bool is_heard = clip.samples != NULL && sound_play_clip(sound, &clip, at, pitch, speed);
    free(clip.samples);
    return is_heard ? (float)clip.count / clip.rate / sound_factor(speed) : 0;
}

const char *recordings_pick(const struct recordings *recordings, const thorp_rules *rules,
                            const char *voice, size_t number)
{
    const cJSON *clips = cJSON_GetObjectItem(speaker_of(recordings, rules, voice), "clips");
    const size_t count = (size_t)cJSON_GetArraySize(clips);
    return count > 0 ? cJSON_GetArrayItem(clips, (int)(number % count))->string : NULL;
}
