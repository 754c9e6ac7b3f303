/* What people, zombies and doors are heard to do. It only reads the game. */
#ifndef VIEWER_SOUND_FOLEY_H
#define VIEWER_SOUND_FOLEY_H

#include "game/game.h"
#include "sound/score.h"

/* Someone, as they were in the last frame. */
struct track {
    int32_t id;
    float stride; /* the share of a step that they have taken */
    enum gesture gesture;
    enum act act;
    float progress;
    bool in_doorway;
};

struct noise {
    const struct effect *effect;
    v3 at;
};

/* Starts as zeros. */
struct foley {
    LIST(struct noise) noises; /* of this frame */
    LIST(struct track) tracks; /* of the people and then the zombies */
    LIST(bool) closures;       /* whether each of a town's doors is open, and each gate moving */
    uint32_t next_impact;      /* by its number */
    double seconds;            /* the game's */
};

/* Lists the noises since the last call. The first call, and one after a seek, finds none. */
void foley_listen(struct foley *foley, struct game *game, const struct score *score);
void foley_release(struct foley *foley);

#endif
