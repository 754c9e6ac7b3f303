/* From wounds to stats, to going down and getting up, and to death. */
#include "life/health/parts.h"
#include "life/holds.h"

#include <math.h>

const struct event_kind CREATURE_DOWNED = {"downed"};
const struct event_kind CREATURE_RISEN = {"risen"};
const struct event_kind CREATURE_SLAIN = {"slain"};

/* Pain bears on stats in steps, so that slow healing seldom has them compiled again. */
static const float PAIN_STEPS = 40;

static void assess_parts(const struct patients *patients, size_t patient, const struct body *body)
{
    const struct body_plan *tree = &body->plan->tree;
    float left = 0;
    bool leg_lost = false;
    for (int32_t part = 0; part < (int32_t)tree->count; part++) {
        const struct body_part *own = &tree->parts[part];
        left += body->presence[part] == PART_OWN ? body_left(body, part) : 0;
        leg_lost |= body->presence[part] == PART_LOST && own->region == REGION_LEG && own->outer;
    }
    patients->health[patient] = MIN(left / body->plan->size, 1);
    patients->leg_lost[patient] = leg_lost;
}

/* Gives the damage that hurts, by how much it does. */
static double assess_wounds(const struct health *health, size_t patient)
{
    const struct patients *patients = &health->patients;
    const struct wounds *wounds = &health->wounds;
    double damage = 0, ache = 0, bleeding = 0;
    patients->fresh[patient] = patients->untended[patient] = 0;
    FOR_ROWS_OF (wound, wounds, patients->id[patient]) {
        if (!wound_is_fresh(wounds, wound))
            continue;
        damage += wounds->damage[wound];
        ache += wounds->damage[wound] * health->tuning->types[wounds->type[wound]].pain;
        bleeding += wound_bleeding(health, wound, patients->reckoned[patient]);
        patients->fresh[patient]++;
        patients->untended[patient] += !wounds->tended[wound];
    }
    patients->damage[patient] = (float)damage;
    patients->bleeding[patient] = (float)(bleeding * TICKS_PER_DAY);
    return ache;
}

static float lethal_damage(const struct health_tuning *tuning, struct creature creature)
{
    const float own =
        ilk_of(creature.id) == ILK_ANIMAL ? 0 : tuning->xenotypes[creature.kind].lethal_damage;
    return own > 0 ? own : tuning->lethal_damage;
}

struct verdict patient_assess(struct health *health, size_t patient)
{
    const struct health_tuning *tuning = health->tuning;
    const struct patients *patients = &health->patients;
    const struct ailments *ailments = &health->ailments;
    const struct creature creature = patient_creature(health, patient);
    struct body body;
    body_read(health, creature, &body);
    assess_parts(patients, patient, &body);
    double ache = assess_wounds(health, patient), worst = 0;
    FOR_ROWS_OF (row, ailments, creature.id) {
        ache += ailments->share[row] * FATAL_AILMENT * tuning->types[ailments->type[row]].pain;
        worst = MAX(worst, ailments->share[row]);
    }
    ache *= (double)tuning->pain_per_damage * creature_constitution(health, creature).pain;
    patients->pain[patient] = (float)CLAMP(ache, 0, 1);
    const float lethal = lethal_damage(tuning, creature);
    const float spared = MAX(1 - patients->damage[patient] / lethal, 0);
    patients->health[patient] = MIN(patients->health[patient], spared) * (float)(1 - worst);

    struct verdict verdict = {
        .stats = body_stats(health, &body),
        .fatal = worst >= 1 || patients->damage[patient] >= lethal || !body_is_viable(&body),
    };
    patients->moving[patient] = verdict.stats.of[STAT_MOVE_SPEED];
    const float felt = floorf(patients->pain[patient] * PAIN_STEPS + 0.5F) / PAIN_STEPS;
    if (felt > 0)
        modifiers_apply(health->life, &verdict.stats, tuning->pain_effects.items,
                        tuning->pain_effects.count, felt);
    return verdict;
}

static bool is_laid_low(const struct health *health, size_t patient)
{
    const struct health_tuning *tuning = health->tuning;
    const struct patients *patients = &health->patients;
    const bool down = patients->downed[patient] != 0;
    const bool crawls = ilk_of(patients->id[patient]) == ILK_HORDE;
    const float pain = patients->pain[patient], moving = patients->moving[patient];
    return (pain > 0 && pain >= (down ? tuning->pain.rise : tuning->pain.down)) ||
           patients->blood[patient] <= (down ? tuning->blood.rise : tuning->blood.down) ||
           (!crawls && moving <= (down ? tuning->moving.rise : tuning->moving.down));
}

static thorp_status set_downed(struct health *health, struct context *context, size_t patient,
                               bool downed, thorp_error *error)
{
    const int32_t id = health->patients.id[patient];
    if (health->patients.downed[patient] == downed)
        return THORP_OK;
    health->patients.downed[patient] = downed;
    const ptrdiff_t person = life_row_of_id(health->life, id);
    if (person >= 0)
        TRY(holds_set(health->bodies, context, (size_t)person, HOLD_DOWNED, downed, error));
    if (health->patients.slain[patient])
        return THORP_OK;
    const struct event event = {.kind = downed ? &CREATURE_DOWNED : &CREATURE_RISEN, .who = id};
    return events_emit(&context->events, &event, error);
}

static thorp_status slay(struct health *health, struct context *context, size_t patient,
                         int32_t cause, thorp_error *error)
{
    const int32_t id = health->patients.id[patient];
    health->patients.slain[patient] = 1;
    health->patients.due[patient] = AT_REST;
    TRY(set_downed(health, context, patient, true, error));
    const ptrdiff_t person = life_row_of_id(health->life, id);
    if (person >= 0)
        deaths_doom(context_system(context, &DEATHS_SYSTEM), context, (size_t)person, cause);
    const struct event slain = {.kind = &CREATURE_SLAIN, .who = id, .what = cause};
    return events_emit(&context->events, &slain, error);
}

thorp_status health_slay(struct health *health, struct context *context, struct creature creature,
                         int32_t cause, thorp_error *error)
{
    if (health_condition(health, creature.id).slain)
        return THORP_OK;
    size_t patient = 0;
    TRY(patient_admit(health, context, creature, &patient, error));
    (void)patient_assess(health, patient);
    return slay(health, context, patient, cause, error);
}

static bool has_rows(const struct table *table, const int32_t *ids, int32_t id)
{
    const struct span own = span_of(table, ids, id);
    return own.end > own.first;
}

/* A person's stats may change, but another creature that cannot heal now never will. */
static void schedule(struct health *health, struct context *context, size_t patient)
{
    const struct patients *patients = &health->patients;
    const struct creature creature = patient_creature(health, patient);
    const bool unwell = patients->fresh[patient] > 0 || patients->blood[patient] < 1 ||
                        has_rows(health->ailments.table, health->ailments.id, creature.id);
    if (!unwell && !has_rows(health->wounds.table, health->wounds.id, creature.id)) {
        records_remove(patients->table, one_row(patient));
        return;
    }
    const bool mends =
        ilk_of(creature.id) == ILK_PERSON || creature_constitution(health, creature).healing > 0;
    const bool changes = patients->bleeding[patient] > 0 || (unwell && mends);
    if (changes && patients->due[patient] == AT_REST)
        context_wake(context, &HEALTH_SYSTEM);
    patients->due[patient] = changes ? *context->tick + health->tuning->period : AT_REST;
}

thorp_status patient_judge(struct health *health, struct context *context, size_t patient,
                           int32_t cause, thorp_error *error)
{
    const struct verdict verdict = patient_assess(health, patient);
    const ptrdiff_t person = life_row_of_id(health->life, health->patients.id[patient]);
    if (person >= 0)
        TRY(modifiers_injure(health->life, context, (size_t)person, &verdict.stats, error));
    if (verdict.fatal || health->patients.blood[patient] <= 0)
        return slay(health, context, patient, verdict.fatal ? cause : DEATH_BLOOD_LOSS, error);
    TRY(set_downed(health, context, patient, is_laid_low(health, patient), error));
    schedule(health, context, patient);
    return THORP_OK;
}
