/* What the files of sleeping share. */
#ifndef THORP_WORK_LIVING_SLEEPING_PARTS_H
#define THORP_WORK_LIVING_SLEEPING_PARTS_H

#include "combat/combatants.h"
#include "elements/rooms.h"
#include "life/comfort.h"
#include "life/needs.h"
#include "social/families.h"
#include "work/furniture.h"
#include "work/habit.h"
#include "work/living/sleeping.h"
#include "work/town/residents.h"
#include "work/trips.h"

/* Sleeping.csv. */
struct sleeping_rules {
    int64_t period;
    int32_t bed_radius;
    float bed_pace;
    double rested_above;
    float ground_mood, open_mood;
    int32_t mood_ticks;
    int32_t job; /* the first that has the effect Sleep, or -1 */
};

/* Arrays are by a person's row. */
struct sleeping {
    struct sleeping_rules rules;
    struct bodies *bodies;
    const struct combatants *combatants;
    struct needs *needs;
    struct furniture *furniture;
    struct board *board;
    const struct families *families;
    const struct residents *residents;
    const struct rooms *rooms;
    const struct comfort *comfort;
    const struct alarms *alarms;

    int32_t *bed;      /* the id of the piece that they own, or 0 */
    uint8_t *assigned; /* it was given to them, so they look for no other */
    double *housed_by_day;
};

/* beds.c */
bool beds_is_indoors(const struct sleeping *sleeping, size_t bed);

/* Where to lie in a bed, if that is near, safe and has a route from `from`. A resident's own is
 * never too far. */
bool beds_find_spot(const struct sleeping *sleeping, size_t bed, struct cell from,
                    struct cell *out);

/* Gives up a person's bed, for another unless that is -1. */
void beds_own(struct sleeping *sleeping, size_t person, ptrdiff_t bed);

/* nights.c */
extern const struct habit SLEEPING_HABIT;
bool nights_is_in_a_bed(const void *self, size_t person);

/* requests.c */
extern const struct request ASSIGN_BED_ACTION, LODGINGS_QUERY, HOUSING_QUERY;

#endif
