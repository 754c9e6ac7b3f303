/* What the files of medicine share. A job of care is `about` its patient's id; see quarry.h. */
#ifndef THORP_WORK_TRADES_MEDICINE_PARTS_H
#define THORP_WORK_TRADES_MEDICINE_PARTS_H

#include "base/error.h"
#include "combat/combatants.h"
#include "elements/rooms.h"
#include "life/holds.h"
#include "work/furniture.h"
#include "work/taskmaster/parts.h"
#include "work/trades/medicine.h"
#include "work/trades/quarry.h"

/* The effects from JOB_RESCUE on, in their order. */
enum care {
    CARE_RESCUE,
    CARE_TEND,
    CARE_FEED,
    CARE_FIT,
    CARES
};

extern const char *const CARE_NAMES[CARES];

static inline enum job_effect effect_of_care(enum care care)
{
    return (enum job_effect)(JOB_RESCUE + care);
}

/* CARES for an effect that is none. */
static inline enum care care_of_effect(enum job_effect effect)
{
    return effect >= JOB_RESCUE && effect <= JOB_FIT ? (enum care)(effect - JOB_RESCUE) : CARES;
}

/* Medicine.csv. */
struct medicine_rules {
    int32_t jobs[CARES];          /* rows of Jobs.csv, or -1 */
    int32_t remedies, prostheses; /* goods, or -1 */
    int64_t survey_ticks;
    int32_t call_radius, foe_radius, skill_walk;
    float spare_seconds;
    int32_t wounds_per_round;
    float base_quality, skill_quality, potency_quality;
    float ground_factor, self_factor;
    float rest_above_pain, rest_below_blood;
    int32_t rescue_event; /* a row of SocialEvents.csv, or -1 */
};

/* A row for each person who is carrying somebody. */
struct burdens {
    struct table *table;
    int32_t *bearer, *load; /* ids */
    struct cell *bound_for;
};

struct medicine {
    struct life *life;
    struct bodies *bodies;
    struct health *health;
    struct items *items;
    struct board *board;
    struct trips *trips;
    struct eating *eating;
    struct sleeping *sleeping;
    const struct furniture *furniture;
    const struct rooms *rooms;
    const struct combatants *combatants;
    const struct taskmaster *taskmaster;
    struct medicine_rules rules;

    struct burdens burdens;

    /* By a person's row. */
    uint8_t *unaided;    /* at the last call for a doctor, nobody else could come */
    int32_t *prosthesis; /* one more than the item that was last ordered for them, or 0 */
};

static inline struct condition condition_of(const struct medicine *medicine, size_t person)
{
    return health_condition(medicine->health, life_id(medicine->life, person));
}

static inline size_t task_of_job(const struct medicine *medicine, size_t job)
{
    return (size_t)board_task_row(medicine->board, medicine->board->jobs.task[job]);
}

static inline enum care care_of_job(const struct medicine *medicine, size_t job)
{
    return care_of_effect(board_effect(medicine->board, task_of_job(medicine, job)));
}

/* The row of the patient of a job that is not closed. */
static inline size_t patient_of_job(const struct medicine *medicine, size_t job)
{
    return (size_t)life_row_of_id(medicine->life, medicine->board->jobs.about[job]);
}

/* The same for the job that a person has taken. */
static inline size_t patient_of(const struct medicine *medicine, size_t person)
{
    return patient_of_job(medicine, (size_t)job_of(medicine->taskmaster, person));
}

/* The job, unless closed, that is to give somebody this care; or -1. */
static inline ptrdiff_t job_on_patient(const struct medicine *medicine, enum care care,
                                       size_t patient)
{
    return quarry_job_on(medicine->board, job_subject_of(effect_of_care(care)),
                         life_id(medicine->life, patient));
}

static inline struct quarry quarry_of_patient(const struct medicine *medicine, size_t patient)
{
    return (struct quarry){medicine->bodies->cell[patient], life_id(medicine->life, patient)};
}

/* Whether they are at nothing that an order, a need or urgent work has put them to. */
static inline bool is_at_leisure_or_chores(const struct medicine *medicine, size_t person)
{
    return medicine->taskmaster->brains.rung[person] >= RUNG_WHIM &&
           !kind_of(medicine->taskmaster, person)->urgent;
}

#define FOR_JOBS_OF(job, board, task)                                                         \
    for (size_t job = (size_t)(board)->tasks.first_job[task];                                 \
         (job) < (size_t)(board)->tasks.first_job[task] + (size_t)(board)->tasks.total[task]; \
         (job)++)

/* system.c: the jobs of care that are not closed. Start from -1, which also ends them. */
ptrdiff_t care_next_job(const struct medicine *medicine, ptrdiff_t after);

/* triage.c. Any thread may ask these. */

/* Whether care could do anything for somebody, and whether it is to be given now and unasked. */
bool triage_applies(const struct medicine *medicine, enum care care, size_t patient);
bool triage_is_due(const struct medicine *medicine, enum care care, size_t patient);

/* Whether a foe stands over them. */
bool triage_is_threatened(const struct medicine *medicine, size_t patient);

/* Until they bleed to death, which may be INFINITY. */
float triage_seconds_left(const struct medicine *medicine, size_t patient);

/* Whether they could not wait for a walk of so many columns. */
bool triage_cannot_wait(const struct medicine *medicine, size_t patient, int32_t columns);

/* The least is the most pressing, and no two are equal. */
uint64_t triage_rank(const struct medicine *medicine, enum care care, size_t patient);
uint64_t triage_rank_of_job(const struct medicine *medicine, size_t job);

/* Whether a person would take an open job if there were no other. */
bool triage_could_take(const struct medicine *medicine, size_t person, struct cell from,
                       size_t job);

/* Those of each trade of care. */
enum obstacle triage_approach(const void *self, size_t person, struct cell from, size_t job,
                              struct cell *stand);
bool triage_locate(const void *self, size_t job, struct whereabouts *where);

/* refuges.c. Any thread may ask these. */
bool refuges_is_perilous(const struct medicine *medicine, int32_t map, struct cell cell);

/* A better place for somebody to lie than where they are. False if there is none. For a rescue that
 * is `asked` for, their home will do unless they are under a roof or in bed. */
bool refuges_find(const struct medicine *medicine, size_t patient, bool asked, struct cell *out);

/* burdens.c. The first gives a row, or -1. */
ptrdiff_t burdens_of_patient(const struct medicine *medicine, size_t patient);
thorp_status burdens_take_up(struct medicine *medicine, struct context *context, size_t bearer,
                             struct cell bound_for, thorp_error *error);
thorp_status burdens_put_down(struct medicine *medicine, size_t burden, struct cell cell,
                              thorp_error *error);

/* Puts down each whose bearer has left their job, or whose job is over. */
thorp_status burdens_review(struct medicine *medicine, struct context *context, thorp_error *error);
thorp_status burdens_forget(struct medicine *medicine, int32_t who, thorp_error *error);
bool burdens_are_sound(const struct medicine *medicine);

/* rescuing.c, tending.c and nursing.c */
extern const struct trade RESCUING, TENDING, FEEDING, FITTING;

/* The part that an item could replace, and the dearest item in stock that could replace any; or -1.
 */
int32_t fitting_part_for(const struct medicine *medicine, size_t patient, int32_t item);
int32_t fitting_best_item(const struct medicine *medicine, size_t patient);

/* rounds.c: finds the patients, and keeps the districts' standing tasks for them. */
thorp_status rounds_make(struct medicine *medicine, struct context *context, thorp_error *error);

/* calling.c: has the best doctor who is free think again, for each job that nobody has taken. */
thorp_status calling_send_for_doctors(struct medicine *medicine, thorp_error *error);

/* orders.c: takes a job off the board as not done. */
thorp_status care_cancel_job(struct medicine *medicine, struct context *context, size_t job,
                             thorp_error *error);

/* requests.c */
extern const struct request *const MEDICINE_REQUESTS[];

#endif
