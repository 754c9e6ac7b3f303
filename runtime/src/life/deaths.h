/* Dying, and the log of it. The dead lose their rows as those who leave do. */
#ifndef THORP_LIFE_DEATHS_H
#define THORP_LIFE_DEATHS_H

#include "life/harm.h"

/* The kinds of harm come first. */
enum death_cause {
    DEATH_OLD_AGE = HARM_KINDS,
    DEATH_WOUNDS,
    DEATH_BLOOD_LOSS,
    DEATH_ILLNESS,
    DEATH_CAUSES
};

struct deaths;

extern const char *const DEATH_NAMES[DEATH_CAUSES];

extern const struct system DEATHS_SYSTEM;

/* It is heard just before their PERSON_LEAVING. `what` is the cause. */
extern const struct event_kind PERSON_DIED;

/* In a colony the person dies at the end of this tick, and those who would die together do so a
 * tick apart, in the order of their ids. Not on a worker thread. */
void deaths_doom(struct deaths *deaths, struct context *context, size_t row, int32_t cause);

/* In a society they all die at once, at a reckoning: every PERSON_DIED is heard before the first
 * PERSON_LEAVING. It leaves room for `more_events`. If memory runs out, nobody is doomed. */
thorp_status deaths_take_doomed(struct deaths *deaths, struct context *context, size_t more_events,
                                thorp_error *error);

size_t deaths_count(const struct deaths *deaths, int32_t cause);

#endif
