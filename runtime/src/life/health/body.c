/* What a body's wounds make of its parts, and its parts of its stats. */
#include "life/health/parts.h"

static bool is_fitted(const struct body *body, int32_t part)
{
    return body->presence[part] == PART_FITTED || body->presence[part] == PART_REPLACED;
}

static void add_wound(const struct health *health, size_t row, struct body *body)
{
    const struct wounds *wounds = &health->wounds;
    const int32_t part = wounds->part[row];
    const struct body_part *own = &body->plan->tree.parts[part];
    const float damage = (float)wounds->damage[row];
    if (wounds->kind[row] == WOUND_OPEN) {
        body->fresh[part] += damage;
        body->efficiency[part] = MAX(1 - body->fresh[part] / own->max_health, 0);
        return;
    }
    if (wounds->kind[row] == WOUND_SCAR) {
        body->scarred[part] += damage;
        return;
    }
    const bool fitted = wounds->kind[row] == WOUND_FITTED;
    const float whole = fitted ? health->tuning->prostheses[wounds->prosthesis[row]].efficiency : 0;
    for (int32_t under = part; under < own->end; under++) {
        body->presence[under] = fitted ? PART_REPLACED : PART_GONE;
        body->efficiency[under] = whole * MAX(1 - damage / own->max_health, 0);
    }
    body->presence[part] = fitted ? PART_FITTED : PART_LOST;
    body->fresh[part] = fitted ? damage : 0;
}

void body_read(const struct health *health, struct creature creature, struct body *out)
{
    const ptrdiff_t patient = patient_find(health, creature.id);
    const struct plan *plan = out->plan =
        &health->tuning->plans[patient < 0 ? creature_plan(health, creature)
                                           : health->patients.plan[patient]];
    for (size_t part = 0; part < plan->tree.count; part++) {
        out->presence[part] = PART_OWN;
        out->fresh[part] = out->scarred[part] = 0;
        out->efficiency[part] = 1;
    }
    if (patient < 0)
        return;
    FOR_ROWS_OF (row, &health->wounds, creature.id)
        add_wound(health, row, out);
    for (size_t part = plan->tree.count; part-- > 1;) {
        const int32_t parent = plan->tree.parts[part].parent;
        if (out->efficiency[part] < 1 && !is_fitted(out, parent))
            out->efficiency[parent] *= 1 - plan->details[part].bears * (1 - out->efficiency[part]);
    }
}

static bool is_missing(const struct body *body, size_t part)
{
    return body->presence[part] == PART_LOST || body->presence[part] == PART_GONE;
}

static bool has_a_copy(const struct body *body, int32_t row)
{
    for (size_t part = 0; part < body->plan->tree.count; part++) {
        if (body->plan->tree.parts[part].row == row && !is_missing(body, part))
            return true;
    }
    return false;
}

bool body_is_viable(const struct body *body)
{
    const struct body_plan *tree = &body->plan->tree;
    for (size_t part = 0; part < tree->count; part++) {
        if (is_missing(body, part) && tree->parts[part].vital &&
            !has_a_copy(body, tree->parts[part].row))
            return false;
    }
    return true;
}

struct stats body_stats(const struct health *health, const struct body *body)
{
    const struct plan *plan = body->plan;
    float lacking[MAX_CAPACITIES] = {0}, supported[MAX_CAPACITIES];
    for (size_t capacity = 0; capacity < MAX_CAPACITIES; capacity++)
        supported[capacity] = 1;
    for (size_t part = 0; part < plan->tree.count; part++) {
        const float loss = 1 - body->efficiency[part];
        for (size_t capacity = 0; loss > 0 && capacity < MAX_CAPACITIES; capacity++) {
            lacking[capacity] += plan->details[part].provides[capacity] * loss;
            supported[capacity] *= 1 - plan->details[part].supports[capacity] * loss;
        }
    }
    struct stats stats = stats_neutral();
    for (size_t capacity = 0; capacity < health->tuning->capacity_count; capacity++) {
        const struct effects *effects = &health->tuning->capacities[capacity];
        const float short_by =
            lacking[capacity] > 0 ? lacking[capacity] / plan->provided[capacity] : 0;
        const float degree = 1 - MAX(1 - short_by, 0) * supported[capacity];
        if (degree > 0)
            modifiers_apply(health->life, &stats, effects->items, effects->count, degree);
    }
    return stats;
}

int32_t pick_by_weight(const float *weights, size_t count, uint64_t luck)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    double left = draw_unit(luck) * total;
    int32_t picked = -1;
    for (size_t i = 0; i < count && left >= 0; i++) {
        picked = weights[i] > 0 ? (int32_t)i : picked;
        left -= weights[i];
    }
    return picked;
}

int32_t body_pick_part(const struct health *health, const struct body *body, uint64_t luck)
{
    const struct body_plan *tree = &body->plan->tree;
    float regions[REGIONS] = {0}, sizes[MAX_BODY_PARTS] = {0};
    for (size_t part = 0; part < tree->count; part++) {
        const struct body_part *own = &tree->parts[part];
        if (own->outer && body_has(body, (int32_t)part)) {
            regions[own->region] = health->tuning->hit_weights[own->region];
            sizes[part] = own->max_health;
        }
    }
    const int32_t region = pick_by_weight(regions, REGIONS, draw_within(luck, 0));
    for (size_t part = 0; region >= 0 && part < tree->count; part++) {
        if ((int32_t)tree->parts[part].region != region)
            sizes[part] = 0;
    }
    const int32_t picked = pick_by_weight(sizes, tree->count, draw_within(luck, 1));
    return MAX(picked, 0);
}

int32_t health_pick_part(const struct health *health, struct creature creature, uint64_t luck)
{
    struct body body;
    body_read(health, creature, &body);
    return body_pick_part(health, &body, luck);
}

struct part_set health_lost(const struct health *health, int32_t id)
{
    struct part_set lost = {0};
    const ptrdiff_t patient = patient_find(health, id);
    if (patient < 0)
        return lost;
    const struct body_part *parts =
        health->tuning->plans[health->patients.plan[patient]].tree.parts;
    FOR_ROWS_OF (row, &health->wounds, id) {
        const int32_t top = health->wounds.part[row];
        if (health->wounds.kind[row] != WOUND_STUMP)
            continue;
        for (int32_t part = top; part < parts[top].end; part++)
            lost.words[part / 64] |= (uint64_t)1 << part % 64;
    }
    return lost;
}
