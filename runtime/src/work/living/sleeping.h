/* Beds: who has which, sleeping in them, and who is housed. */
#ifndef THORP_WORK_LIVING_SLEEPING_H
#define THORP_WORK_LIVING_SLEEPING_H

#include "base/system.h"

struct sleeping;

extern const struct system SLEEPING_SYSTEM;

/* The job by which a person would go to bed in their sleep hours, or -1 if they are rested. Any
 * thread may ask. */
int32_t sleeping_bedtime_job(const struct sleeping *sleeping, size_t person);

/* Whether they own a bed that is inside a room. */
bool sleeping_is_housed(const struct sleeping *sleeping, size_t person);

/* Of one district. The beds are those in its territory, and a free one has no owner. */
struct housing {
    size_t people, unhoused, bedless;
    size_t beds, beds_indoors, free_beds, free_beds_indoors;
};

/* It looks at each person once, so it is for a survey and not for every tick. */
struct housing sleeping_count_housing(const struct sleeping *sleeping, size_t home);

#endif
