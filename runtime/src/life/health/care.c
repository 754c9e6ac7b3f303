/* Tending, prostheses, and making whole. */
#include "life/health/parts.h"

void health_enrol_beds(struct health *health, bed_finder *is_in_bed, const void *owner)
{
    health->is_in_bed = is_in_bed;
    health->bed_owner = owner;
}

/* The one that bleeds most, and then the worst; among equals, the oldest. -1 for none. */
static ptrdiff_t neediest_wound(const struct health *health, int32_t id, int64_t now)
{
    const struct wounds *wounds = &health->wounds;
    ptrdiff_t best = -1;
    double most = 0;
    FOR_ROWS_OF (row, wounds, id) {
        if (!wound_is_fresh(wounds, row) || wounds->tended[row])
            continue;
        const double bleeding = wound_bleeding(health, row, now);
        if (best < 0 || bleeding > most ||
            (bleeding == most && wounds->damage[row] > wounds->damage[best])) {
            best = (ptrdiff_t)row;
            most = bleeding;
        }
    }
    return best;
}

thorp_status health_tend(struct health *health, struct context *context, int32_t id, int32_t most,
                         float quality, thorp_error *error)
{
    const ptrdiff_t patient = patient_find(health, id);
    if (patient < 0 || health->patients.slain[patient])
        return THORP_OK;
    TRY(patient_catch_up(health, context, (size_t)patient, error));
    for (int32_t done = 0; done < most; done++) {
        const ptrdiff_t wound = neediest_wound(health, id, *context->tick);
        if (wound < 0)
            break;
        health->wounds.tended[wound] = 1;
        health->wounds.quality[wound] = CLAMP(quality, 0, 1);
        health->wounds.flow[wound] = 0;
    }
    return patient_judge(health, context, (size_t)patient, DEATH_WOUNDS, error);
}

void health_relieve(struct health *health, int32_t id, int32_t type, double share)
{
    const struct ailments *ailments = &health->ailments;
    FOR_ROWS_OF (row, ailments, id) {
        if (ailments->type[row] == type)
            ailments->share[row] = MAX(ailments->share[row] - share, 0);
    }
}

int32_t care_prosthesis(const struct health *health, int32_t item, const struct body_part *part)
{
    const struct rules_file *file = health->tuning->prosthesis_rules;
    for (size_t row = 0; row < rules_rows(file); row++) {
        if (health->tuning->prostheses[row].item != item)
            continue;
        size_t count = 0;
        const struct rules_item *replaced = rules_list(file, row, "Replaces", &count);
        for (size_t i = 0; i < count; i++) {
            if (replaced[i].index == part->row)
                return (int32_t)row;
        }
    }
    return -1;
}

int32_t health_part_for(const struct health *health, struct creature creature, int32_t item)
{
    const struct wounds *wounds = &health->wounds;
    FOR_ROWS_OF (row, wounds, creature.id) {
        const int32_t part = wounds->part[row];
        if (wounds->kind[row] == WOUND_STUMP &&
            care_prosthesis(health, item, &health_plan(health, creature)->parts[part]) >= 0)
            return part;
    }
    return -1;
}

thorp_status health_fit(struct health *health, struct context *context, struct creature creature,
                        int32_t part, int32_t item, thorp_error *error)
{
    const struct body_part *replaced = &health_plan(health, creature)->parts[part];
    const int32_t prosthesis = care_prosthesis(health, item, replaced);
    if (prosthesis < 0 || health_condition(health, creature.id).slain)
        return THORP_OK;
    size_t patient = 0, row = 0;
    TRY(patient_admit(health, context, creature, &patient, error));
    wounds_clear(health, creature.id, part, replaced->end);
    TRY(wound_open(health, creature.id, part, WOUND_FITTED, -1, &row, error));
    health->wounds.prosthesis[row] = prosthesis;
    return patient_judge(health, context, patient, DEATH_WOUNDS, error);
}

thorp_status care_restore(struct health *health, struct context *context, struct creature creature,
                          int32_t part, thorp_error *error)
{
    const struct ailments *ailments = &health->ailments;
    size_t patient = 0;
    TRY(patient_admit(health, context, creature, &patient, error));
    if (part >= 0) {
        wounds_clear(health, creature.id, part, health_plan(health, creature)->parts[part].end);
    } else {
        wounds_clear(health, creature.id, 0, MAX_BODY_PARTS);
        records_remove(ailments->table, span_of(ailments->table, ailments->id, creature.id));
        health->patients.blood[patient] = 1;
    }
    return patient_judge(health, context, patient, DEATH_WOUNDS, error);
}
