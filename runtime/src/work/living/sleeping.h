/* Beds: who has which, sleeping in them, and who is housed. */
#ifndef THORP_WORK_LIVING_SLEEPING_H
#define THORP_WORK_LIVING_SLEEPING_H

#include "base/system.h"
#include "nav/maps.h"

struct sleeping;

extern const struct system SLEEPING_SYSTEM;

/* The job by which a person would go to bed in their sleep hours, or -1 if they are rested. Any
 * thread may ask. */
int32_t sleeping_bedtime_job(const struct sleeping *sleeping, size_t person);

/* The row of the best free bed, if it is better than the person's own, or else -1; and taking it.
 * Somebody who is down and can get no other has one from an owner who is up and about. */
ptrdiff_t sleeping_better_bed(const struct sleeping *sleeping, size_t person);
void sleeping_claim_bed(struct sleeping *sleeping, size_t person);

/* The row of a person's bed, or -1; and giving them a free one to keep. */
ptrdiff_t sleeping_own_bed(const struct sleeping *sleeping, size_t person);
void sleeping_give_bed(struct sleeping *sleeping, size_t person, size_t bed);

/* Where they would go from `from` to sleep: their bed, or in bad weather a floor indoors if that is
 * in the open. It leaves `out` alone if they have no bed, or no way there. Any thread may ask. */
bool sleeping_find_place(const struct sleeping *sleeping, size_t person, struct cell from,
                         struct cell *out);

/* The row of their own bed if somebody in this cell lies in it, or else -1. */
ptrdiff_t sleeping_bed_at(const struct sleeping *sleeping, size_t person, struct cell feet);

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
