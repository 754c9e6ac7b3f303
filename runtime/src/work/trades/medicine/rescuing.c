/* A rescue is done twice over: lifting the patient, and laying them down. */
#include "work/trades/medicine/parts.h"

static thorp_status lift(struct medicine *medicine, struct context *context, size_t person,
                         struct outcome *outcome, thorp_error *error)
{
    const size_t job = (size_t)job_of(medicine->taskmaster, person);
    const size_t patient = patient_of_job(medicine, job);
    const bool unasked = medicine->board->tasks.automatic[task_of_job(medicine, job)];
    if (burdens_of_patient(medicine, patient) >= 0) {
        *outcome = (struct outcome){.refused = OBSTACLE_OCCUPIED, .passing = true};
        return THORP_OK;
    }
    if (unasked && triage_is_due(medicine, CARE_TEND, patient))
        return THORP_OK; /* they have worsened, and are tended where they lie */
    sleeping_claim_bed(medicine->sleeping, patient);
    struct cell refuge;
    if (!refuges_find(medicine, patient, !unasked, &refuge)) {
        outcome->refused = unasked ? OBSTACLE_NO_FOOTING : OBSTACLE_NONE;
        return THORP_OK;
    }
    outcome->again = outcome->passing = true;
    return burdens_take_up(medicine, context, person, refuge, error);
}

static thorp_status lay_down(struct medicine *medicine, struct context *context, size_t person,
                             size_t burden, struct outcome *outcome, thorp_error *error)
{
    const struct bodies *bodies = medicine->bodies;
    struct cell *place = &medicine->burdens.bound_for[burden];
    struct cell other;
    if (refuges_is_perilous(medicine, bodies->map[person], *place) &&
        refuges_find(medicine, patient_of(medicine, person), false, &other)) {
        *place = other;
        outcome->again = true;
        return THORP_OK;
    }
    const bool is_firm = nav_standable(bodies_nav(bodies, person), *place);
    TRY(burdens_put_down(medicine, burden, is_firm ? *place : bodies->cell[person], error));
    const struct event deed = {.kind = &DEED_DONE,
                               .who = life_id(medicine->life, person),
                               .what = medicine->rules.rescue_event};
    return deed.what < 0 ? THORP_OK : events_emit(&context->events, &deed, error);
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)target;
    struct medicine *medicine = self;
    const ptrdiff_t burden = burdens_of_patient(medicine, patient_of(medicine, person));
    const bool carries =
        burden >= 0 && medicine->burdens.bearer[burden] == life_id(medicine->life, person);
    return !carries ? lift(medicine, context, person, outcome, error)
                    : lay_down(medicine, context, person, (size_t)burden, outcome, error);
}

const struct trade RESCUING = {
    .approach = triage_approach, .locate = triage_locate, .finish = finish, .any_order = true};
