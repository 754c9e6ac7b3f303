/* What hazards do to people. Nobody has a body to wound: harm is counted, and it is felt in the
 * mood. */
#ifndef THORP_LIFE_HARM_H
#define THORP_LIFE_HARM_H

#include "life/life.h"

/* Each is the key of a row of Harms.csv. */
enum harm_kind {
    HARM_BURN,
    HARM_DROWNING,
    HARM_COLD,
    HARM_HEAT,
    HARM_POISONING,
    HARM_STARVATION,
    HARM_KINDS
};

#define HARM_NAME_LIST "Burn", "Drowning", "Cold", "Heat", "Poisoning", "Starvation"

struct harm;

extern const struct system HARM_SYSTEM;
extern const char *const HARM_NAMES[HARM_KINDS];

/* Not on a worker thread. */
thorp_status harm_person(struct harm *harm, struct context *context, size_t row,
                         enum harm_kind kind, float amount, thorp_error *error);

#endif
