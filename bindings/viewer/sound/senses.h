/* Where the player listens from, and the values that the faders are sent to. */
#ifndef VIEWER_SOUND_SENSES_H
#define VIEWER_SOUND_SENSES_H

#include "control/control.h"
#include "sound/voices.h"

struct senses {
    struct ear ear;
    float values[FADER_VOLUME];
};

/* Without a game it is a still day. */
struct senses senses_read(struct game *game, const struct control *control,
                          const struct score *score);

#endif
