/* The habit of sleeping: going to bed, and what a night on the ground does to a mood. */
#include "work/living/sleeping/parts.h"
#include "work/reach.h"

enum {
    IN_BED_WITHIN = 3 /* columns of its middle, where somebody may be standing */
};

int32_t sleeping_bedtime_job(const struct sleeping *sleeping, size_t person)
{
    const int32_t job = sleeping->rules.job;
    if (job < 0)
        return job;
    const struct need *rest = &sleeping->needs->list[sleeping->board->kinds.list[job].need];
    const bool tires = rest->decay > 0;
    return tires && rest->level[person] < sleeping->rules.rested_above ? job : -1;
}

static bool is_any(void *visitor, size_t piece)
{
    (void)visitor;
    (void)piece;
    return true;
}

bool nights_is_in_a_bed(const void *self, size_t person)
{
    const struct sleeping *sleeping = self;
    const thorp_box feet = box_of_cell(sleeping->bodies->cell[person]);
    const thorp_box near = box_grown(&feet, IN_BED_WITHIN, 1, 1);
    return furniture_visit(sleeping->furniture, sleeping->bodies->map[person], &near, USE_BED,
                           is_any, NULL);
}

bool sleeping_find_place(const struct sleeping *sleeping, size_t person, struct cell from,
                         struct cell *out)
{
    const ptrdiff_t bed = sleeping_own_bed(sleeping, person);
    if (bed < 0)
        return false;
    const uint64_t usual_corner = life_key(sleeping->bodies->life, person);
    return (!beds_is_indoors(sleeping, (size_t)bed) &&
            comfort_find_shelter(sleeping->comfort, person, from, usual_corner, out)) ||
           beds_find_spot(sleeping, (size_t)bed, from, out);
}

ptrdiff_t sleeping_bed_at(const struct sleeping *sleeping, size_t person, struct cell feet)
{
    const ptrdiff_t bed = sleeping_own_bed(sleeping, person);
    return bed >= 0 && is_within_reach(feet, sleeping->furniture->cell[bed], IN_BED_WITHIN) ? bed
                                                                                            : -1;
}

static bool aim(const void *self, size_t person, int32_t job, struct cell from, struct cell *place)
{
    (void)job;
    (void)sleeping_find_place(self, person, from, place);
    return true;
}

static thorp_status begin(void *self, struct context *context, size_t person, int32_t job,
                          bool returned, struct cell *place, bool *failed, thorp_error *error)
{
    (void)context;
    (void)returned;
    (void)error;
    struct sleeping *sleeping = self;
    sleeping_claim_bed(sleeping, person);
    *failed = !aim(self, person, job, sleeping->bodies->cell[person], place);
    return THORP_OK;
}

static thorp_status start(void *self, struct context *context, size_t person, int32_t job,
                          thorp_error *error)
{
    (void)job;
    (void)error;
    struct sleeping *sleeping = self;
    const struct sleeping_rules *rules = &sleeping->rules;
    const struct cell feet = sleeping->bodies->cell[person];
    const ptrdiff_t bed = sleeping_bed_at(sleeping, person, feet);
    const bool in_bed = bed >= 0;
    const bool indoors = rooms_at(sleeping->rooms, sleeping->bodies->map[person], feet) >= 0;
    if (in_bed)
        needs_hasten(sleeping->needs, person,
                     rules->bed_pace * furniture_factor(sleeping->furniture, (size_t)bed));
    needs_renew_moodlet(sleeping->needs, person,
                        (in_bed ? 0 : rules->ground_mood) + (indoors ? 0 : rules->open_mood),
                        rules->mood_ticks, *context->tick);
    return THORP_OK;
}

const struct habit SLEEPING_HABIT = {.aim = aim, .begin = begin, .start = start};
