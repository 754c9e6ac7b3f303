/* A batch of conversations that is put to the user's own rule. Nobody is in it twice. */
#ifndef THORP_SOCIAL_HEARING_H
#define THORP_SOCIAL_HEARING_H

#include "social/encounters.h"

#include <string.h>
#include <thorp/hooks.h>

/* Each array has room for a vector more than the conversations. */
struct hearing {
    size_t count;
    size_t trait_count;
    int32_t *rows[ROLES];
    int32_t *luck;
    thorp_talk *talks;
    thorp_change *changes;
};

/* Lists at most MAX_ENCOUNTERS of them as one batch. */
static inline void hearing_list(const struct hearing *hearing, struct block part,
                                struct encounters *encounters)
{
    const size_t count = part.end - part.first;
    encounters_clear(encounters);
    for (int role = ACTOR; role < ROLES; role++)
        memcpy(encounters->rows[role], hearing->rows[role] + part.first, count * sizeof(int32_t));
    memcpy(encounters->luck, hearing->luck + part.first, count * sizeof(int32_t));
    encounters->open.end = count;
    encounters_end_batch(encounters);
}

#endif
