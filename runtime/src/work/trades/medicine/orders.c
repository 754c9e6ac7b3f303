/* Care that is asked for: checking it, and posting it. */
#include "base/text.h"
#include "work/trades/medicine/parts.h"

struct check {
    const struct medicine *medicine;
    const struct care_order *order;
    const struct posting *crew;
    const char *what;
    thorp_status refusal;
    thorp_error *error;
};

#define REFUSE(check, format, ...) \
    FAIL((check)->error, (check)->refusal, "%s: " format, (check)->what, __VA_ARGS__)
#define NAME_OF(medicine, person) EXCERPT(column_text((medicine)->life->name, (person)))

static thorp_status check_rescue(const struct check *check, size_t patient)
{
    const struct medicine *medicine = check->medicine;
    struct cell refuge;
    if (!triage_applies(medicine, CARE_RESCUE, patient))
        return REFUSE(check, "%s is not down, and needs no carrying; choose somebody who is",
                      NAME_OF(medicine, patient));
    if (burdens_of_patient(medicine, patient) < 0 &&
        sleeping_better_bed(medicine->sleeping, patient) < 0 &&
        !refuges_find(medicine, patient, true, &refuge))
        return REFUSE(check,
                      "there is no better place for %s than where they lie; build a bed that "
                      "can be reached from there",
                      NAME_OF(medicine, patient));
    return THORP_OK;
}

static thorp_status check_fitting(const struct check *check, size_t patient)
{
    const struct medicine *medicine = check->medicine;
    const int32_t item = check->order->item;
    if (!triage_applies(medicine, CARE_FIT, patient))
        return REFUSE(check, "%s has lost no part; choose somebody who has",
                      NAME_OF(medicine, patient));
    if (item < 0 && fitting_best_item(medicine, patient) < 0)
        return REFUSE(check, "no prosthesis that %s could use is in stock; make one first",
                      NAME_OF(medicine, patient));
    if (item >= 0 && fitting_part_for(medicine, patient, item) < 0)
        return REFUSE(check, "%s replaces no part that %s has lost; choose another item",
                      EXCERPT(catalogue_good_key(&medicine->items->catalogue, item)),
                      NAME_OF(medicine, patient));
    return THORP_OK;
}

static bool has_route(const struct check *check, size_t person, size_t patient)
{
    const struct medicine *medicine = check->medicine;
    const struct bodies *bodies = medicine->bodies;
    const int32_t kind = medicine->rules.jobs[care_of_effect(check->order->effect)];
    struct cell from, stand;
    return bodies->map[person] == bodies->map[patient] && !holds_leave_helpless(bodies, person) &&
           bodies_footing(bodies, person, &from) &&
           reach_find_vantage(&bodies->maps->list[bodies->map[person]], from, bodies->cell[patient],
                              medicine->board->kinds.list[kind].radius, &stand);
}

static thorp_status check_route(const struct check *check, size_t patient)
{
    const struct posting *crew = check->crew;
    const size_t count =
        crew->people_count > 0 ? crew->people_count : check->medicine->life->people->rows;
    for (size_t i = 0; i < count; i++) {
        if (has_route(check, crew->people_count > 0 ? crew->people[i] : i, patient))
            return THORP_OK;
    }
    return REFUSE(check, "nobody who could do it has a route to %s; open a way, or send others",
                  NAME_OF(check->medicine, patient));
}

static thorp_status check_patient(const struct check *check, size_t patient)
{
    const enum care care = care_of_effect(check->order->effect);
    if (check->medicine->bodies->map[patient] != check->crew->map)
        return REFUSE(check, "%s is on another map; choose somebody who is here",
                      NAME_OF(check->medicine, patient));
    if (!combatants_is_colonist(check->medicine->combatants, patient))
        return REFUSE(check, "%s is not of the colony; use Combat.SetFaction first",
                      NAME_OF(check->medicine, patient));
    if (care == CARE_RESCUE)
        TRY(check_rescue(check, patient));
    else if (care == CARE_FIT)
        TRY(check_fitting(check, patient));
    else if (!triage_applies(check->medicine, care, patient))
        return REFUSE(check, "%s has no wound that wants tending; choose somebody who has",
                      NAME_OF(check->medicine, patient));
    return check_route(check, patient);
}

/* Those whom the order names, or else all for whom it would not be refused. `out` may be NULL. */
static size_t list_patients(const struct medicine *medicine, const struct care_order *order,
                            const struct posting *crew, size_t *out)
{
    const struct check check = {medicine, order, crew, "", THORP_ERR_ACTION, NULL};
    const bool is_named = order->patient_count > 0;
    size_t count = 0;
    for (size_t i = 0; i < (is_named ? order->patient_count : medicine->life->people->rows); i++) {
        const size_t patient = is_named ? order->patients[i] : i;
        if (!is_named && check_patient(&check, patient) != THORP_OK)
            continue;
        if (out != NULL)
            out[count] = patient;
        count++;
    }
    return count;
}

thorp_status medicine_check(const struct medicine *medicine, const struct care_order *order,
                            const struct posting *crew, const char *what, thorp_status refusal,
                            thorp_error *error)
{
    const struct check check = {medicine, order, crew, what, refusal, error};
    const enum care care = care_of_effect(order->effect);
    if (medicine->rules.jobs[care] < 0)
        return REFUSE(&check, "no row of Jobs.csv has the Effect %s; add one", CARE_NAMES[care]);
    if (crew->people_count == 1)
        TRY(holds_check_able(medicine->bodies, crew->people[0], what, refusal, error));
    for (size_t i = 0; i < order->patient_count; i++)
        TRY(check_patient(&check, order->patients[i]));
    const size_t count = list_patients(medicine, order, crew, NULL);
    if (count == 0)
        return FAIL(error, refusal,
                    "%s: nobody who can be reached needs that; name somebody to learn why", what);
    return board_check_room(medicine->board, 1, count, error);
}

thorp_status care_cancel_job(struct medicine *medicine, struct context *context, size_t job,
                             thorp_error *error)
{
    struct board *board = medicine->board;
    const size_t task = task_of_job(medicine, job);
    const thorp_box name = box_of_cell(board->jobs.target[job]);
    return board_cancel_jobs(board, context, board_effect(board, task), board->tasks.map[task],
                             &name, error);
}

static thorp_status post(struct medicine *medicine, struct context *context,
                         const struct care_order *order, struct posting crew, size_t *rows,
                         struct quarry *patients, int32_t *id, thorp_error *error)
{
    const enum care care = care_of_effect(order->effect);
    const size_t count = list_patients(medicine, order, &crew, rows);
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t job = job_on_patient(medicine, care, rows[i]);
        if (job >= 0 && medicine->board->tasks.automatic[task_of_job(medicine, (size_t)job)])
            TRY(board_close_job(medicine->board, context, (size_t)job, 0, error));
        if (care == CARE_FIT)
            medicine->prosthesis[rows[i]] = order->item + 1;
        medicine->unaided[rows[i]] = 0;
        patients[i] = quarry_of_patient(medicine, rows[i]);
    }
    crew.kind = medicine->rules.jobs[care];
    if (crew.max_workers == 0)
        crew.max_workers = (int32_t)count;
    return quarry_post(medicine->board, context, crew, patients, count, id, error);
}

thorp_status medicine_post(struct medicine *medicine, struct context *context,
                           const struct care_order *order, struct posting crew, int32_t *id,
                           thorp_error *error)
{
    size_t *rows = malloc(medicine->life->people->rows * sizeof *rows);
    struct quarry *patients = malloc(medicine->life->people->rows * sizeof *patients);
    const thorp_status status =
        rows == NULL || patients == NULL
            ? OUT_OF_MEMORY(error)
            : post(medicine, context, order, crew, rows, patients, id, error);
    free(rows);
    free(patients);
    return status;
}
