/* What a loaded save must keep to. Labelled columns are known to be in range, or -1. */
#include "life/health/parts.h"
#include "life/holds.h"

static bool is_within(double value, double most)
{
    return value >= 0 && value <= most;
}

static bool judgement_is_sound(const struct patients *patients, size_t row)
{
    return is_within(patients->blood[row], 1) && is_within(patients->health[row], 1) &&
           is_within(patients->pain[row], 1) && is_within(patients->bleeding[row], 1e15) &&
           is_within(patients->moving[row], 1e30) && is_within(patients->damage[row], 1e15) &&
           is_within(patients->untended[row], patients->fresh[row]) && patients->downed[row] <= 1 &&
           patients->slain[row] <= patients->downed[row];
}

static bool patients_are_sound(const struct health *health, int64_t now)
{
    const struct patients *patients = &health->patients;
    for (size_t row = 0; row < patients->table->rows; row++) {
        const struct creature creature = patient_creature(health, row);
        if (creature.id <= (row > 0 ? patients->id[row - 1] : 0) || creature.kind < 0 ||
            creature.kind != creature_kind(health, creature.id) ||
            patients->plan[row] != creature_plan(health, creature) || patients->reckoned[row] < 0 ||
            patients->reckoned[row] > now || !judgement_is_sound(patients, row))
            return false;
    }
    for (size_t row = 0; row < health->life->people->rows; row++) {
        if (holds_have(health->bodies, row, HOLD_DOWNED) !=
            health_condition(health, life_id(health->life, row)).downed)
            return false;
    }
    return true;
}

/* The patient that a row belongs to, or -1 if there is none or the row is out of order. */
static ptrdiff_t owner_of(const struct health *health, const int32_t *ids, size_t row)
{
    return row > 0 && ids[row] < ids[row - 1] ? -1 : patient_find(health, ids[row]);
}

static bool wound_is_sound(const struct health *health, size_t row, int64_t now)
{
    const struct wounds *wounds = &health->wounds;
    const ptrdiff_t patient = owner_of(health, wounds->id, row);
    if (patient < 0)
        return false;
    const size_t parts = health->tuning->plans[health->patients.plan[patient]].tree.count;
    const bool fitted = wounds->kind[row] == WOUND_FITTED;
    return wounds->part[row] >= 0 && (size_t)wounds->part[row] < parts && wounds->kind[row] >= 0 &&
           (wounds->prosthesis[row] >= 0) == fitted && (wounds->type[row] < 0) == fitted &&
           is_within(wounds->damage[row], MOST_DAMAGE) &&
           is_within(wounds->worst[row], MOST_DAMAGE) && is_within(wounds->flow[row], 1) &&
           is_within(wounds->quality[row], 1) && wounds->opened[row] >= 0 &&
           wounds->opened[row] <= now;
}

thorp_status health_verify(void *self, const struct context *context)
{
    const struct health *health = self;
    const struct ailments *ailments = &health->ailments;
    const struct hurt_queue *queue = &health->queue;
    bool sound = patients_are_sound(health, *context->tick);
    for (size_t row = 0; sound && row < health->wounds.table->rows; row++)
        sound = wound_is_sound(health, row, *context->tick);
    for (size_t row = 0; sound && row < ailments->table->rows; row++)
        sound = owner_of(health, ailments->id, row) >= 0 && ailments->type[row] >= 0 &&
                is_within(ailments->share[row], 1);
    for (size_t row = 0; sound && row < queue->table->rows; row++)
        sound = queue->type[row] >= 0 && queue->cause[row] >= 0 &&
                is_within(queue->amount[row], MOST_DAMAGE);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}
