/* What hazards do: harm is counted, felt in the mood, and queued as damage to the body. */
#ifndef THORP_LIFE_HARM_H
#define THORP_LIFE_HARM_H

#include "life/creatures.h"

/* Each is the key of a row of Harms.csv. */
enum harm_kind {
    HARM_BURN,
    HARM_DROWNING,
    HARM_COLD,
    HARM_HEAT,
    HARM_POISONING,
    HARM_STARVATION,
    HARM_FALL,
    HARM_CRUSH,
    HARM_KINDS
};

#define HARM_NAME_LIST \
    "Burn", "Drowning", "Cold", "Heat", "Poisoning", "Starvation", "Fall", "Crush"

struct harm;

extern const struct system HARM_SYSTEM;
extern const char *const HARM_NAMES[HARM_KINDS];

/* Not on a worker thread. */
thorp_status harm_person(struct harm *harm, struct context *context, size_t row,
                         enum harm_kind kind, float amount, thorp_error *error);

/* Only the damage, for a creature of any ilk. */
thorp_status harm_creature(struct harm *harm, struct context *context, struct creature creature,
                           enum harm_kind kind, float amount, thorp_error *error);

/* The harm of a fall by so many voxels. */
float harm_of_fall(const struct harm *harm, int32_t height);

/* Where a kind's damage is an ailment: how far that has gone, from 0 to 1, and taking some off. */
double harm_ailment(const struct harm *harm, size_t row, enum harm_kind kind);
void harm_relieve(struct harm *harm, size_t row, enum harm_kind kind, double share);

#endif
