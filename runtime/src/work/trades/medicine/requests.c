/* Asking for care, and listing who needs it. */
#include "work/trades/medicine/parts.h"

enum {
    CARE_PATIENT,
    CARE_WHO,
    CARE_WORKERS,
    CARE_ITEM
};

#define PATIENT_PARAMETER                                                                 \
    {                                                                                     \
        .name = "patient", .type = ARGUMENT_PEOPLE, .optional = true,                     \
        .description = "Whom it is for: a person or a list. Without it, all who need it." \
    }

static const struct request RESCUE_ACTION, TEND_ACTION, FIT_ACTION;

static thorp_status ask(struct medicine *medicine, struct context *context, const char *what,
                        struct care_order order, const struct argument *arguments,
                        thorp_error *error)
{
    order.patients = arguments[CARE_PATIENT].rows;
    order.patient_count = arguments[CARE_PATIENT].count;
    const struct posting crew = {
        .map = order.patient_count > 0 ? medicine->bodies->map[order.patients[0]]
                                       : medicine->board->homes->map[0],
        .people = arguments[CARE_WHO].rows,
        .people_count = arguments[CARE_WHO].count,
        .max_workers = (int32_t)arguments[CARE_WORKERS].number,
    };
    int32_t id = 0;
    TRY(medicine_check(medicine, &order, &crew, what, THORP_ERR_ACTION, error));
    TRY(medicine_post(medicine, context, &order, crew, &id, error));
    context->created = id;
    return THORP_OK;
}

static thorp_status rescue(void *self, struct context *context, const struct argument *arguments,
                           thorp_error *error)
{
    return ask(self, context, RESCUE_ACTION.name, (struct care_order){.effect = JOB_RESCUE},
               arguments, error);
}

static thorp_status tend(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    return ask(self, context, TEND_ACTION.name, (struct care_order){.effect = JOB_TEND}, arguments,
               error);
}

static thorp_status fit(void *self, struct context *context, const struct argument *arguments,
                        thorp_error *error)
{
    const struct argument *item = &arguments[CARE_ITEM];
    const struct care_order order = {.effect = JOB_FIT,
                                     .item = item->given ? (int32_t)item->row : -1};
    return ask(self, context, FIT_ACTION.name, order, arguments, error);
}

static const struct request RESCUE_ACTION = {
    .name = "Tasks.Rescue",
    .description = "Has somebody who is down carried to a bed or to shelter, even from among foes, "
                   "and gives the task's id.",
    .act = rescue,
    .parameters = {PATIENT_PARAMETER, CREW_PARAMETERS},
};

static const struct request TEND_ACTION = {
    .name = "Tasks.Tend",
    .description = "Has somebody's wounds tended where they are, and gives the task's id.",
    .act = tend,
    .parameters = {PATIENT_PARAMETER, CREW_PARAMETERS},
};

static const struct request FIT_ACTION = {
    .name = "Tasks.Fit",
    .description = "Has a prosthesis fitted in place of a lost part, and gives the task's id.",
    .act = fit,
    .parameters = {PATIENT_PARAMETER,
                   CREW_PARAMETERS,
                   {.name = "item",
                    .type = ARGUMENT_KEY,
                    .optional = true,
                    .file = "Items",
                    .description = "The prosthesis. Without it, the dearest in stock that fits."}},
};

static size_t count_jobs(const struct board *board)
{
    size_t count = 0;
    for (size_t task = 0; task < board->tasks.table->rows; task++) {
        if (care_of_effect(board_effect(board, task)) < CARES)
            count += (size_t)board->tasks.left[task];
    }
    return count;
}

static thorp_status list_care(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)context, (void)arguments;
    const struct medicine *medicine = self;
    const struct board *board = medicine->board;
    TRY(table_grow(out, count_jobs(board), error));
    int32_t *patient = TABLE_VALUES(out, "patient", int32_t);
    int32_t *care = TABLE_LABELLED_VALUES(out, "care", CARE_NAMES);
    int32_t *doctor = TABLE_VALUES(out, "doctor", int32_t);
    uint8_t *carried = TABLE_VALUES(out, "carried", uint8_t);
    float *seconds_left = TABLE_VALUES(out, "seconds_left", float);
    int32_t *task = TABLE_VALUES(out, "task", int32_t);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (ptrdiff_t job = -1; (job = care_next_job(medicine, job)) >= 0; row++) {
        const size_t person = patient_of_job(medicine, (size_t)job);
        patient[row] = board->jobs.about[job];
        care[row] = (int32_t)care_of_job(medicine, (size_t)job);
        doctor[row] = board->jobs.worker[job];
        carried[row] = burdens_of_patient(medicine, person) >= 0;
        seconds_left[row] = triage_seconds_left(medicine, person);
        task[row] = board->jobs.task[job];
    }
    return THORP_OK;
}

static const struct request CARE_QUERY = {
    .name = "care",
    .description = "Each job of care: its patient, who is at it or 0, and the game seconds until "
                   "the patient would bleed to death.",
    .answer = list_care,
};

const struct request *const MEDICINE_REQUESTS[] = {&RESCUE_ACTION, &TEND_ACTION, &FIT_ACTION,
                                                   &CARE_QUERY, NULL};
