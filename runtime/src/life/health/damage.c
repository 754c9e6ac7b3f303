/* What a hit does to the part that takes it. */
#include "life/health/parts.h"

enum {
    LUCK_PART,
    LUCK_DEPTH,
    LUCK_INNER
};

/* A hurt on its way in. Its damage is over the creature's toughness. */
struct hit {
    const struct hurt *hurt;
    const struct damage_type *type;
    struct body body;
    int32_t part;
    float damage, bleeding;
    int64_t now;
};

enum damage_class health_damage_class(const struct health *health, int32_t type)
{
    return health->tuning->types[type].armour;
}

/* A bone or an organ of the part itself, not of the flesh that hangs from it; or else the part. */
static int32_t reach_inside(const struct hit *hit, uint64_t luck)
{
    const struct plan *plan = hit->body.plan;
    const double depth = draw_unit(draw_within(luck, LUCK_DEPTH));
    if (depth >= hit->type->organ_chance + hit->type->bone_chance)
        return hit->part;
    const enum tissue tissue = depth < hit->type->organ_chance ? TISSUE_ORGAN : TISSUE_BONE;
    float sizes[MAX_BODY_PARTS] = {0};
    for (int32_t part = hit->part + 1; part < plan->tree.parts[hit->part].end;) {
        const struct body_part *inner = &plan->tree.parts[part];
        if (plan->details[part].tissue == tissue && body_left(&hit->body, part) > 0)
            sizes[part] = inner->max_health;
        part = inner->outer ? inner->end : part + 1;
    }
    const int32_t inner = pick_by_weight(sizes, plan->tree.count, draw_within(luck, LUCK_INNER));
    return inner >= 0 ? inner : hit->part;
}

static bool severs(const struct hit *hit)
{
    return hit->hurt->severs && hit->body.plan->tree.parts[hit->part].severable;
}

/* A hit on what is gone lands on what is left above it. One that takes a part off goes no deeper.
 */
static void aim(const struct health *health, struct hit *hit, uint64_t luck)
{
    const struct body_plan *tree = &hit->body.plan->tree;
    hit->part = hit->hurt->part;
    if (hit->part < 0 || hit->part >= (int32_t)tree->count)
        hit->part = body_pick_part(health, &hit->body, draw_within(luck, LUCK_PART));
    while (hit->part > 0 && !body_has(&hit->body, hit->part))
        hit->part = tree->parts[hit->part].parent;
    if (!hit->hurt->exact && !severs(hit) && hit->damage < body_left(&hit->body, hit->part))
        hit->part = reach_inside(hit, luck);
}

static thorp_status add_wound(struct health *health, const struct hit *hit, enum wound_kind kind,
                              float damage, thorp_error *error)
{
    const struct health_tuning *tuning = health->tuning;
    const struct wounds *wounds = &health->wounds;
    const struct part_detail *detail = &hit->body.plan->details[hit->part];
    size_t row = 0;
    TRY(wound_open(health, hit->hurt->creature.id, hit->part, kind, hit->hurt->type, &row, error));
    const bool bleeds = detail->tissue != TISSUE_BONE && hit->body.presence[hit->part] == PART_OWN;
    const double to_shed =
        bleeds ? (double)damage * tuning->blood_per_damage * hit->bleeding * detail->bleeding : 0;
    const double flow =
        wound_bleeding(health, row, hit->now) + 2 * to_shed / (double)tuning->clot_ticks;
    wounds->flow[row] = (float)CLAMP(flow, 0, 1);
    wounds->opened[row] = hit->now;
    wounds->damage[row] += damage;
    wounds->worst[row] = MAX(wounds->worst[row], (float)wounds->damage[row]);
    wounds->tended[row] = 0;
    wounds->quality[row] = 0;
    return THORP_OK;
}

static void dent_prosthesis(const struct wounds *wounds, const struct hit *hit)
{
    FOR_ROWS_OF (row, wounds, hit->hurt->creature.id) {
        if (wounds->part[row] == hit->part && wounds->kind[row] == WOUND_FITTED)
            wounds->damage[row] += hit->damage;
    }
}

static thorp_status wound_part(struct health *health, const struct hit *hit,
                               struct hurt_report *report, thorp_error *error)
{
    const struct body_part *part = &hit->body.plan->tree.parts[hit->part];
    const bool own = hit->body.presence[hit->part] == PART_OWN;
    const bool cracks = own && hit->body.plan->details[hit->part].tissue == TISSUE_BONE;
    const float left = body_left(&hit->body, hit->part);
    report->part = hit->part;
    report->severed = severs(hit);
    report->destroyed = report->severed || (!cracks && hit->damage >= left);
    if (report->destroyed) {
        wounds_clear(health, hit->hurt->creature.id, hit->part, part->end);
        return add_wound(health, hit, WOUND_STUMP, own ? part->max_health : 0, error);
    }
    if (!own)
        dent_prosthesis(&health->wounds, hit);
    if (!own || left <= 0)
        return THORP_OK;
    return add_wound(health, hit, WOUND_OPEN, MIN(hit->damage, left), error);
}

static thorp_status strike(struct health *health, const struct context *context, size_t patient,
                           const struct hurt *hurt, struct hurt_report *report, thorp_error *error)
{
    const struct constitution constitution = creature_constitution(health, hurt->creature);
    struct hit hit = {
        .hurt = hurt,
        .type = &health->tuning->types[hurt->type],
        .damage = MIN(hurt->amount, (float)MOST_DAMAGE) / constitution.toughness,
        .now = *context->tick,
    };
    hit.bleeding = hit.type->bleeding * constitution.bleeding;
    body_read(health, hurt->creature, &hit.body);
    const uint64_t luck = draw(*context->seed, DRAW_HIT,
                               creature_subject(health, hurt->creature.id), (uint64_t)hit.now);
    aim(health, &hit, draw_within(luck, health->patients.hits[patient]++));
    return wound_part(health, &hit, report, error);
}

static thorp_status afflict(const struct ailments *ailments, const struct hurt *hurt,
                            thorp_error *error)
{
    const struct span own = span_of(ailments->table, ailments->id, hurt->creature.id);
    size_t row = own.first;
    while (row < own.end && ailments->type[row] != hurt->type)
        row++;
    if (row == own.end) {
        TRY(records_insert(ailments->table, row, error));
        ailments->id[row] = hurt->creature.id;
        ailments->type[row] = hurt->type;
    }
    ailments->share[row] = MIN(ailments->share[row] + (double)hurt->amount / FATAL_AILMENT, 1);
    return THORP_OK;
}

thorp_status health_hurt(struct health *health, struct context *context, const struct hurt *hurt,
                         struct hurt_report *report, thorp_error *error)
{
    struct hurt_report unwanted;
    report = report != NULL ? report : &unwanted;
    *report = (struct hurt_report){.part = hurt->part};
    const struct damage_type *type = &health->tuning->types[hurt->type];
    const struct condition before = health_condition(health, hurt->creature.id);
    if (before.slain || !type->wounds || !(hurt->amount > 0))
        return THORP_OK;
    size_t patient = 0;
    TRY(patient_admit(health, context, hurt->creature, &patient, error));
    TRY(type->whole_body ? afflict(&health->ailments, hurt, error)
                         : strike(health, context, patient, hurt, report, error));
    TRY(patient_judge(health, context, patient, hurt->cause, error));
    const struct condition after = health_condition(health, hurt->creature.id);
    report->slain = after.slain;
    report->downed = after.downed && !before.downed && !after.slain;
    return THORP_OK;
}

thorp_status health_queue(struct health *health, struct context *context, const struct hurt *hurt,
                          thorp_error *error)
{
    const struct hurt_queue *queue = &health->queue;
    const size_t row = queue->table->rows;
    TRY(table_grow(queue->table, 1, error));
    queue->id[row] = hurt->creature.id;
    queue->part[row] = hurt->part;
    queue->type[row] = hurt->type;
    queue->amount[row] = MIN(hurt->amount, (float)MOST_DAMAGE);
    queue->severs[row] = hurt->severs;
    queue->exact[row] = hurt->exact;
    queue->cause[row] = hurt->cause;
    context_wake(context, &HEALTH_SYSTEM);
    return THORP_OK;
}

thorp_status hurts_apply(struct health *health, struct context *context, thorp_error *error)
{
    const struct hurt_queue *queue = &health->queue;
    for (size_t row = 0; row < queue->table->rows; row++) {
        const struct hurt hurt = {
            .creature = {queue->id[row], creature_kind(health, queue->id[row])},
            .part = queue->part[row],
            .type = queue->type[row],
            .amount = queue->amount[row],
            .severs = queue->severs[row] != 0,
            .exact = queue->exact[row] != 0,
            .cause = queue->cause[row],
        };
        if (hurt.creature.kind >= 0)
            TRY(health_hurt(health, context, &hurt, NULL, error));
    }
    records_remove(queue->table, (struct span){0, queue->table->rows});
    return THORP_OK;
}
