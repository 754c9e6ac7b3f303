/* Sending for doctors: the worst case gets the best of those who are free. */
#include "work/trades/medicine/parts.h"

struct call {
    uint64_t rank;
    size_t job;
};

static bool is_in_dire_need(const struct taskmaster *taskmaster, size_t person)
{
    for (size_t need = 0; need < taskmaster->needs->count; need++) {
        if (taskmaster->needs->list[need].level[person] < taskmaster->rules.dire_below)
            return true;
    }
    return false;
}

/* Whether they would leave what they are doing, if need be by being woken. */
static bool is_free(const struct medicine *medicine, size_t person, enum care care)
{
    const struct taskmaster *taskmaster = medicine->taskmaster;
    const int32_t rung = taskmaster->brains.rung[person];
    const ptrdiff_t job = job_of(taskmaster, person);
    if (medicine->bodies->holds[person] != 0 || medicine->board->claims.recalled[person] != 0)
        return false;
    if (job >= 0 && care_of_job(medicine, (size_t)job) <= MAX(care, CARE_TEND))
        return false;
    return rung == RUNG_DIRE_NEED ? !is_in_dire_need(taskmaster, person) : rung > RUNG_ORDER;
}

static bool can_come(const struct medicine *medicine, size_t person, size_t job)
{
    struct cell footing;
    return is_free(medicine, person, care_of_job(medicine, job)) &&
           bodies_footing(medicine->bodies, person, &footing) &&
           triage_could_take(medicine, person, footing, job);
}

/* The nearest, with skill worth a longer walk and sleepers last; among equals, the first. */
static ptrdiff_t choose_doctor(const struct medicine *medicine, size_t job)
{
    const struct bodies *bodies = medicine->bodies;
    const struct board *board = medicine->board;
    const size_t patient = patient_of_job(medicine, job);
    const int32_t skill = board->kinds.list[board->tasks.kind[task_of_job(medicine, job)]].skill;
    const float skill_walk =
        care_of_job(medicine, job) == CARE_TEND && !triage_cannot_wait(medicine, patient, 0)
            ? (float)medicine->rules.skill_walk
            : 0;
    ptrdiff_t best = -1;
    float least = 0;
    for (size_t person = 0; person < medicine->life->people->rows; person++) {
        const float cost = (float)(cell_columns_apart(bodies->cell[person], bodies->cell[patient]) +
                                   (bodies->asleep[person] ? medicine->rules.call_radius : 0)) -
                           skill_walk * skills_mastery(medicine->taskmaster->skills, person, skill);
        if (person != patient && (best < 0 || cost < least) && can_come(medicine, person, job)) {
            best = (ptrdiff_t)person;
            least = cost;
        }
    }
    return best;
}

/* Sleep and meals are broken off only for somebody who bleeds or lies helpless. */
static bool is_worth_calling(const struct medicine *medicine, size_t person, size_t job)
{
    const struct condition condition = condition_of(medicine, patient_of_job(medicine, job));
    const enum care care = care_of_job(medicine, job);
    if (care <= CARE_TEND && (condition.bleeding > 0 || condition.downed))
        return true;
    return care != CARE_FIT && is_at_leisure_or_chores(medicine, person);
}

static void send_for_doctor(const struct medicine *medicine, size_t job)
{
    const size_t patient = patient_of_job(medicine, job);
    const enum care care = care_of_job(medicine, job);
    ptrdiff_t doctor = choose_doctor(medicine, job);
    if (care == CARE_TEND || care == CARE_FIT) {
        medicine->unaided[patient] = doctor < 0;
        if (doctor < 0 && can_come(medicine, patient, job))
            doctor = (ptrdiff_t)patient;
    }
    if (doctor >= 0 && is_worth_calling(medicine, (size_t)doctor, job))
        medicine->board->claims.recalled[doctor] |= RECALL;
}

static int compare_calls(const void *a, const void *b)
{
    const struct call *left = a;
    const struct call *right = b;
    return (left->rank > right->rank) - (left->rank < right->rank);
}

thorp_status calling_send_for_doctors(struct medicine *medicine, thorp_error *error)
{
    const struct board *board = medicine->board;
    const size_t room = medicine->life->people->rows * CARES;
    struct call *calls = malloc((room + 1) * sizeof *calls);
    if (calls == NULL)
        return OUT_OF_MEMORY(error);
    size_t count = 0;
    for (ptrdiff_t job = -1; count < room && (job = care_next_job(medicine, job)) >= 0;) {
        if (board->jobs.state[job] == JOB_OPEN &&
            !board->tasks.forced[task_of_job(medicine, (size_t)job)])
            calls[count++] = (struct call){triage_rank_of_job(medicine, (size_t)job), (size_t)job};
    }
    qsort(calls, count, sizeof *calls, compare_calls);
    for (size_t i = 0; i < count; i++)
        send_for_doctor(medicine, calls[i].job);
    free(calls);
    return THORP_OK;
}
