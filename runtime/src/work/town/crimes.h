/* Theft, lock-picking and assault in a town, and the guards who answer them. */
#ifndef THORP_WORK_TOWN_CRIMES_H
#define THORP_WORK_TOWN_CRIMES_H

#include "life/bodies.h"

/* Each is the row of Crimes.csv of its name, if the rules have it. */
enum crime {
    CRIME_THEFT,
    CRIME_LOCK_PICKING,
    CRIME_ASSAULT,
    CRIMES
};

struct offence {
    enum crime crime;
    size_t culprit;                  /* a row */
    int32_t victim, building, piece; /* ids, or 0 */
    int32_t item, count;             /* taken from that piece, unless the count is 0 */
    bool in_the_dark;
};

struct crimes;

extern const struct system CRIMES_SYSTEM;

/* `who` has been arrested by the guard `what`, and what they took is back in its chests. */
extern const struct event_kind CULPRIT_CAUGHT;

/* Logs it. If anybody saw it, the culprit is wanted. Not on a worker thread. */
thorp_status crimes_commit(struct crimes *crimes, struct context *context,
                           const struct offence *offence, thorp_error *error);

/* Whether no wall or shut door is between a person's eyes and a cell of their map. */
bool is_in_plain_sight(const struct bodies *bodies, size_t person, struct cell cell);

#endif
