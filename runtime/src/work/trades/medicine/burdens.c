/* Who carries whom for a job, and where to. */
#include "work/trades/medicine/parts.h"

ptrdiff_t burdens_of_patient(const struct medicine *medicine, size_t patient)
{
    for (size_t burden = 0; burden < medicine->burdens.table->rows; burden++) {
        if (medicine->burdens.load[burden] == life_id(medicine->life, patient))
            return (ptrdiff_t)burden;
    }
    return -1;
}

static size_t bearer_of(const struct medicine *medicine, size_t burden)
{
    return (size_t)life_row_of_id(medicine->life, medicine->burdens.bearer[burden]);
}

static size_t load_of(const struct medicine *medicine, size_t burden)
{
    return (size_t)life_row_of_id(medicine->life, medicine->burdens.load[burden]);
}

thorp_status burdens_take_up(struct medicine *medicine, struct context *context, size_t bearer,
                             struct cell bound_for, thorp_error *error)
{
    const struct burdens *burdens = &medicine->burdens;
    const size_t burden = burdens->table->rows;
    const size_t patient = patient_of(medicine, bearer);
    TRY(table_grow(burdens->table, 1, error));
    burdens->bearer[burden] = life_id(medicine->life, bearer);
    burdens->load[burden] = life_id(medicine->life, patient);
    burdens->bound_for[burden] = bound_for;
    holds_pick_up(medicine->bodies, context, patient, bearer);
    context_wake(context, &MEDICINE_SYSTEM);
    return THORP_OK;
}

static thorp_status remove_row(struct medicine *medicine, size_t burden, thorp_error *error)
{
    TRY(table_reserve(medicine->burdens.table, 0, error));
    table_remove(medicine->burdens.table, burden);
    return THORP_OK;
}

thorp_status burdens_put_down(struct medicine *medicine, size_t burden, struct cell cell,
                              thorp_error *error)
{
    holds_put_down(medicine->bodies, load_of(medicine, burden), cell);
    return remove_row(medicine, burden, error);
}

/* The job for which it is carried, or -1 if the bearer has left that. */
static ptrdiff_t job_of_burden(const struct medicine *medicine, size_t burden)
{
    const ptrdiff_t job = job_of(medicine->taskmaster, bearer_of(medicine, burden));
    const bool is_at_it = job >= 0 && care_of_job(medicine, (size_t)job) == CARE_RESCUE &&
                          medicine->board->jobs.about[job] == medicine->burdens.load[burden];
    return is_at_it ? job : -1;
}

static thorp_status review(struct medicine *medicine, struct context *context, size_t burden,
                           thorp_error *error)
{
    const struct bodies *bodies = medicine->bodies;
    const size_t bearer = bearer_of(medicine, burden);
    const ptrdiff_t job = job_of_burden(medicine, burden);
    /* They are let go of without our doing when they can walk, or the bearer cannot. */
    if (bodies->carrier[load_of(medicine, burden)] != medicine->burdens.bearer[burden]) {
        TRY(remove_row(medicine, burden, error));
        return job < 0 ? THORP_OK
                       : board_close_job(medicine->board, context, (size_t)job, 0, error);
    }
    struct cell footing;
    if (job >= 0 || !bodies_footing(bodies, bearer, &footing))
        return THORP_OK;
    return burdens_put_down(medicine, burden, footing, error);
}

thorp_status burdens_review(struct medicine *medicine, struct context *context, thorp_error *error)
{
    for (size_t burden = medicine->burdens.table->rows; burden-- > 0;)
        TRY(review(medicine, context, burden, error));
    return THORP_OK;
}

thorp_status burdens_forget(struct medicine *medicine, int32_t who, thorp_error *error)
{
    const struct burdens *burdens = &medicine->burdens;
    for (size_t burden = burdens->table->rows; burden-- > 0;) {
        if (burdens->bearer[burden] == who || burdens->load[burden] == who)
            TRY(remove_row(medicine, burden, error));
    }
    return THORP_OK;
}

bool burdens_are_sound(const struct medicine *medicine)
{
    const struct burdens *burdens = &medicine->burdens;
    for (size_t burden = 0; burden < burdens->table->rows; burden++) {
        const ptrdiff_t bearer = life_row_of_id(medicine->life, burdens->bearer[burden]);
        if (bearer < 0 || life_row_of_id(medicine->life, burdens->load[burden]) < 0 ||
            burdens->bearer[burden] == burdens->load[burden] ||
            !maps_contain(medicine->bodies->maps, medicine->bodies->map[bearer],
                          burdens->bound_for[burden]))
            return false;
    }
    return true;
}
