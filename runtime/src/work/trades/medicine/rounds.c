/* The rounds: finding the patients, sending them to bed, and keeping the standing tasks for them.
 */
#include "work/trades/medicine/parts.h"

enum {
    MOST_CASES = 16 /* of one care in a district; the others wait for a later round */
};

struct find {
    size_t list; /* of its home and its care */
    uint64_t rank;
    size_t patient;
};

struct finds {
    struct find *of;
    size_t count;
};

/* Where somebody is to be tended, they keep still for it. */
static bool awaits_doctor(const struct medicine *medicine, enum care care, size_t patient)
{
    const ptrdiff_t job =
        triage_applies(medicine, care, patient) ? job_on_patient(medicine, care, patient) : -1;
    return job >= 0 && medicine->board->jobs.state[job] == JOB_TAKEN;
}

static bool needs_bed_rest(const struct medicine *medicine, size_t person)
{
    const struct condition condition = condition_of(medicine, person);
    const bool is_weak = condition.pain > medicine->rules.rest_above_pain ||
                         condition.blood < medicine->rules.rest_below_blood;
    return !holds_leave_helpless(medicine->bodies, person) &&
           ((condition.fresh > 0 && is_weak) || awaits_doctor(medicine, CARE_TEND, person) ||
            awaits_doctor(medicine, CARE_FIT, person));
}

static void mind_bed(const struct medicine *medicine, size_t person)
{
    const struct brains *brains = &medicine->taskmaster->brains;
    const bool rests = needs_bed_rest(medicine, person);
    const bool would_change = rests ? is_at_leisure_or_chores(medicine, person)
                                    : brains->job[person] == medicine->taskmaster->rules.bed_rest &&
                                          brains->rung[person] == RUNG_NEED;
    if (rests != brains->bed_rest[person] && would_change)
        medicine->board->claims.recalled[person] |= RECALL;
    brains->bed_rest[person] = rests;
    if (triage_applies(medicine, CARE_RESCUE, person))
        sleeping_claim_bed(medicine->sleeping, person);
}

static bool has_able_crew(const struct medicine *medicine, size_t task)
{
    const struct board *board = medicine->board;
    const struct assignments *assignments = &board->assignments;
    for (size_t row = 0; row < assignments->table->rows; row++) {
        if (assignments->task[row] == board->tasks.id[task] &&
            !holds_leave_helpless(medicine->bodies,
                                  (size_t)life_row_of_id(medicine->life, assignments->who[row])))
            return true;
    }
    return board->tasks.assigned[task] == 0;
}

/* Nobody may bleed to death waiting for an order that cannot be carried out, and nobody walks on
 * unasked to a patient whom foes have come to. */
static bool is_hopeless(const struct medicine *medicine, size_t job)
{
    const struct board *board = medicine->board;
    const size_t task = task_of_job(medicine, job);
    const size_t patient = patient_of_job(medicine, job);
    if (!triage_applies(medicine, care_of_job(medicine, job), patient))
        return board->jobs.state[job] >= JOB_ASIDE;
    if (board->tasks.automatic[task])
        return burdens_of_patient(medicine, patient) < 0 && triage_is_threatened(medicine, patient);
    return board->jobs.state[job] == JOB_BLOCKED || !has_able_crew(medicine, task);
}

static ptrdiff_t find_hopeless(const struct medicine *medicine)
{
    ptrdiff_t job = care_next_job(medicine, -1);
    while (job >= 0 && !is_hopeless(medicine, (size_t)job))
        job = care_next_job(medicine, job);
    return job;
}

static int compare_finds(const void *a, const void *b)
{
    const struct find *left = a;
    const struct find *right = b;
    if (left->list != right->list)
        return left->list < right->list ? -1 : 1;
    return (left->rank > right->rank) - (left->rank < right->rank);
}

static void find_patients(const struct medicine *medicine, struct finds *finds)
{
    const struct bodies *bodies = medicine->bodies;
    for (size_t person = 0; person < medicine->life->people->rows; person++) {
        mind_bed(medicine, person);
        for (enum care care = 0; care < CARES; care++) {
            if (!triage_is_due(medicine, care, person))
                continue;
            const size_t home =
                homes_nearest(medicine->board->homes, bodies->map[person], bodies->cell[person]);
            if (medicine->board->homes->map[home] == bodies->map[person])
                finds->of[finds->count++] =
                    (struct find){home * CARES + care, triage_rank(medicine, care, person), person};
        }
    }
    qsort(finds->of, finds->count, sizeof *finds->of, compare_finds);
}

static thorp_status keep_tasks(const struct medicine *medicine, struct context *context,
                               const struct finds *finds, thorp_error *error)
{
    struct board *board = medicine->board;
    const struct find *find = finds->of;
    for (size_t list = 0; list < board->homes->table->rows * CARES; list++) {
        struct quarry patients[MOST_CASES];
        size_t count = 0;
        for (; find < finds->of + finds->count && find->list == list; find++) {
            if (count < MOST_CASES)
                patients[count++] = quarry_of_patient(medicine, find->patient);
        }
        const struct standing_work work = {.kind = medicine->rules.jobs[list % CARES],
                                           .home = list / CARES,
                                           .max_workers = MOST_CASES};
        if (count > 0 || (work.kind >= 0 && board_standing_task(board, work.kind, work.home) >= 0))
            TRY(quarry_keep_standing(board, context, work, patients, count, error));
    }
    return THORP_OK;
}

static bool is_all_well(const struct medicine *medicine)
{
    const int32_t prostheses = medicine->rules.prostheses;
    bool ails = health_next_patient(medicine->health, 0) != 0 ||
                (prostheses >= 0 && items_available(medicine->items, prostheses) > 0);
    for (enum care care = 0; care < CARES; care++)
        ails |= medicine->board->tasks_of_effect[effect_of_care(care)] > 0;
    for (size_t person = 0; person < medicine->life->people->rows; person++)
        ails |= medicine->taskmaster->brains.bed_rest[person];
    return !ails;
}

thorp_status rounds_make(struct medicine *medicine, struct context *context, thorp_error *error)
{
    if (is_all_well(medicine))
        return THORP_OK;
    for (ptrdiff_t job; (job = find_hopeless(medicine)) >= 0;)
        TRY(care_cancel_job(medicine, context, (size_t)job, error));
    struct finds finds = {malloc((medicine->life->people->rows * CARES + 1) * sizeof *finds.of), 0};
    if (finds.of == NULL)
        return OUT_OF_MEMORY(error);
    find_patients(medicine, &finds);
    const thorp_status status = keep_tasks(medicine, context, &finds, error);
    free(finds.of);
    return status == THORP_OK ? calling_send_for_doctors(medicine, error) : status;
}
