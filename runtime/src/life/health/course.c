/* What time does: wounds bleed, clot, heal and scar, and ailments pass. */
#include "life/health/parts.h"

static const float MOST_SCARRED = 0.5F; /* of a part, so that old injuries never destroy one */

double wound_bleeding(const struct health *health, size_t wound, int64_t tick)
{
    const double open_for = (double)(tick - health->wounds.opened[wound]);
    const double clotted = open_for / (double)health->tuning->clot_ticks;
    return health->wounds.flow[wound] * CLAMP(1 - clotted, 0, 1);
}

/* The flow falls along a line, so this is exact however the time is divided. */
static double blood_shed(const struct health *health, size_t wound, int64_t from, int64_t to)
{
    const int64_t until = MIN(to, health->wounds.opened[wound] + health->tuning->clot_ticks);
    if (until <= from)
        return 0;
    const double mean =
        (wound_bleeding(health, wound, from) + wound_bleeding(health, wound, until)) / 2;
    return mean * (double)(until - from);
}

thorp_status wound_scar(struct health *health, struct creature creature, int32_t part, int32_t type,
                        float worst, thorp_error *error)
{
    struct body body;
    body_read(health, creature, &body);
    const float room = body.plan->tree.parts[part].max_health * MOST_SCARRED - body.scarred[part];
    const float damage = MIN(worst * health->tuning->scar_share, room);
    if (damage <= 0)
        return THORP_OK;
    size_t scar = 0;
    TRY(wound_open(health, creature.id, part, WOUND_SCAR, type, &scar, error));
    health->wounds.damage[scar] += damage;
    return THORP_OK;
}

static thorp_status close_wound(struct health *health, const struct context *context,
                                size_t patient, size_t wound, thorp_error *error)
{
    const struct health_tuning *tuning = health->tuning;
    const struct wounds *wounds = &health->wounds;
    const struct creature creature = patient_creature(health, patient);
    const int32_t part = wounds->part[wound], type = wounds->type[wound];
    const float worst = wounds->worst[wound];
    const float chance = tuning->types[type].scar_chance *
                         (1 + (tuning->tended_scarring - 1) * wounds->quality[wound]);
    const uint64_t luck = draw(*context->seed, DRAW_SCAR, creature_subject(health, creature.id),
                               (uint64_t)wounds->opened[wound]);
    const bool scars =
        tuning->plans[health->patients.plan[patient]].tree.parts[part].outer &&
        worst > tuning->scar_above &&
        draw_unit(draw_within(draw_within(luck, (uint64_t)part), (uint64_t)type)) < chance;
    records_remove(wounds->table, one_row(wound));
    return scars ? wound_scar(health, creature, part, type, worst, error) : THORP_OK;
}

/* `mending` is the damage that a plain wound has lost meanwhile. */
static thorp_status heal_wounds(struct health *health, const struct context *context,
                                size_t patient, double mending, thorp_error *error)
{
    const struct health_tuning *tuning = health->tuning;
    const struct wounds *wounds = &health->wounds;
    const struct span own = span_of(wounds->table, wounds->id, health->patients.id[patient]);
    for (size_t wound = own.end; wound-- > own.first;) {
        if (!wound_is_fresh(wounds, wound))
            continue;
        const double care = 1 + (tuning->tended_healing - 1) * wounds->quality[wound];
        wounds->damage[wound] -= mending * care * tuning->types[wounds->type[wound]].healing;
        if (wounds->damage[wound] > 0)
            continue;
        wounds->damage[wound] = wounds->flow[wound] = 0;
        if (wounds->kind[wound] == WOUND_OPEN)
            TRY(close_wound(health, context, patient, wound, error));
    }
    return THORP_OK;
}

static void ease_ailments(struct health *health, int32_t id, double mending)
{
    const struct ailments *ailments = &health->ailments;
    const struct span own = span_of(ailments->table, ailments->id, id);
    for (size_t row = own.end; row-- > own.first;) {
        const float healing = health->tuning->types[ailments->type[row]].healing;
        ailments->share[row] -= mending * healing / FATAL_AILMENT;
        if (ailments->share[row] <= 0)
            records_remove(ailments->table, one_row(row));
    }
}

static float rest_factor(const struct health *health, size_t patient, size_t person)
{
    if (!health->bodies->asleep[person] && !health->patients.downed[patient])
        return 1;
    const bool in_bed = health->is_in_bed != NULL && health->is_in_bed(health->bed_owner, person);
    return in_bed ? health->tuning->bed_healing : health->tuning->lying_healing;
}

thorp_status patient_catch_up(struct health *health, const struct context *context, size_t patient,
                              thorp_error *error)
{
    const struct patients *patients = &health->patients;
    const struct creature creature = patient_creature(health, patient);
    const int64_t from = patients->reckoned[patient], now = *context->tick;
    const ptrdiff_t person = life_row_of_id(health->life, creature.id);
    patients->reckoned[patient] = now;
    if (from == now || patients->due[patient] == AT_REST ||
        (person >= 0 && health->life->ages.frozen[person]))
        return THORP_OK;

    const double mended = (double)(now - from) * creature_constitution(health, creature).healing;
    double shed = 0;
    FOR_ROWS_OF (wound, &health->wounds, creature.id)
        shed += blood_shed(health, wound, from, now);
    const double change = shed > 0 ? -shed : mended * health->tuning->blood_gain;
    patients->blood[patient] = CLAMP(patients->blood[patient] + change, 0, 1);

    const float rest = person < 0 ? 1 : rest_factor(health, patient, (size_t)person);
    const double mending = mended * health->tuning->healing * rest;
    ease_ailments(health, creature.id, mending);
    return heal_wounds(health, context, patient, mending, error);
}
