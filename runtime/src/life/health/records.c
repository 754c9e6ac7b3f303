/* Keeping the tables of patients, wounds and ailments in the order of ids. */
#include "base/ordering.h"
#include "life/health/parts.h"

struct span span_of(const struct table *table, const int32_t *ids, int32_t id)
{
    const size_t first = first_row_from_id(ids, table->rows, id);
    size_t end = first;
    while (end < table->rows && ids[end] == id)
        end++;
    return (struct span){first, end};
}

thorp_status records_insert(struct table *table, size_t row, thorp_error *error)
{
    TRY(table_grow(table, 1, error));
    table_shift_row(table, table->rows - 1, row);
    return THORP_OK;
}

void records_remove(struct table *table, struct span rows)
{
    if (rows.first == rows.end)
        return;
    /* Only a view needs memory here. Without any, it sees the rows move instead of freezing. */
    (void)table_reserve(table, 0, NULL);
    table_append(table, 0);
    table_copy_rows(table, rows.end, rows.first, table->rows - rows.end);
    table_truncate(table, table->rows - (rows.end - rows.first));
}

ptrdiff_t patient_find(const struct health *health, int32_t id)
{
    return row_of_rising_id(health->patients.id, health->patients.table->rows, id);
}

thorp_status patient_admit(struct health *health, const struct context *context,
                           struct creature creature, size_t *out, thorp_error *error)
{
    const struct patients *patients = &health->patients;
    const struct span known = span_of(patients->table, patients->id, creature.id);
    const size_t row = *out = known.first;
    if (known.end > row)
        return patient_catch_up(health, context, row, error);
    TRY(records_insert(patients->table, row, error));
    patients->id[row] = creature.id;
    patients->kind[row] = creature.kind;
    patients->plan[row] = creature_plan(health, creature);
    patients->reckoned[row] = *context->tick;
    patients->blood[row] = 1;
    return THORP_OK;
}

void wounds_clear(struct health *health, int32_t id, int32_t first, int32_t end)
{
    const struct wounds *wounds = &health->wounds;
    const struct span own = span_of(wounds->table, wounds->id, id);
    for (size_t row = own.end; row-- > own.first;) {
        if (wounds->part[row] >= first && wounds->part[row] < end)
            records_remove(wounds->table, one_row(row));
    }
}

thorp_status wound_open(struct health *health, int32_t id, int32_t part, enum wound_kind kind,
                        int32_t type, size_t *out, thorp_error *error)
{
    const struct wounds *wounds = &health->wounds;
    const struct span own = span_of(wounds->table, wounds->id, id);
    for (*out = own.first; *out < own.end; ++*out) {
        if (wounds->part[*out] == part && wounds->kind[*out] == (int32_t)kind &&
            wounds->type[*out] == type)
            return THORP_OK;
    }
    TRY(records_insert(wounds->table, *out, error));
    wounds->id[*out] = id;
    wounds->part[*out] = part;
    wounds->kind[*out] = (int32_t)kind;
    wounds->type[*out] = type;
    wounds->prosthesis[*out] = -1;
    return THORP_OK;
}

void health_forget(struct health *health, int32_t id)
{
    const struct patients *patients = &health->patients;
    const struct wounds *wounds = &health->wounds;
    const struct ailments *ailments = &health->ailments;
    records_remove(patients->table, span_of(patients->table, patients->id, id));
    records_remove(wounds->table, span_of(wounds->table, wounds->id, id));
    records_remove(ailments->table, span_of(ailments->table, ailments->id, id));
    for (size_t row = 0; row < health->queue.table->rows; row++) {
        if (health->queue.id[row] == id)
            health->queue.id[row] = 0;
    }
}

struct condition health_condition(const struct health *health, int32_t id)
{
    const struct patients *patients = &health->patients;
    const ptrdiff_t row = patient_find(health, id);
    if (row < 0)
        return (struct condition){.health = 1, .blood = 1, .moving = 1};
    return (struct condition){
        .health = patients->health[row],
        .pain = patients->pain[row],
        .blood = (float)patients->blood[row],
        .bleeding = patients->bleeding[row],
        .moving = patients->moving[row],
        .damage = patients->damage[row],
        .untended = patients->untended[row],
        .fresh = patients->fresh[row],
        .leg_lost = patients->leg_lost[row] != 0,
        .downed = patients->downed[row] != 0,
        .slain = patients->slain[row] != 0,
    };
}

double health_ailment(const struct health *health, int32_t id, int32_t type)
{
    FOR_ROWS_OF (row, &health->ailments, id) {
        if (health->ailments.type[row] == type)
            return health->ailments.share[row];
    }
    return 0;
}

int32_t health_next_patient(const struct health *health, int32_t after)
{
    const struct patients *patients = &health->patients;
    for (size_t row = span_of(patients->table, patients->id, after).end;
         row < patients->table->rows && ilk_of(patients->id[row]) == ILK_PERSON; row++) {
        if (!patients->slain[row] && (patients->downed[row] || patients->fresh[row] > 0))
            return patients->id[row];
    }
    return 0;
}
