/* The old scars and lost fingers with which founders come. None of it changes a stat. */
#include "life/health/parts.h"

enum {
    SCAR_TRIES = 4 /* repeats the schema's limit on OldScars */
};

enum {
    LUCK_HAS,
    LUCK_PART,
    LUCK_TYPE,
    LUCK_DEPTH
};

struct past {
    struct creature creature;
    const float *type_weights;
    uint64_t luck;
};

static bool is_dispensable(const struct plan *plan, int32_t top)
{
    bool dispensable = plan->details[top].bears == 0;
    for (int32_t part = top; part < plan->tree.parts[top].end; part++) {
        const struct part_detail *detail = &plan->details[part];
        dispensable &= !plan->tree.parts[part].vital;
        for (size_t capacity = 0; capacity < MAX_CAPACITIES; capacity++)
            dispensable &= detail->provides[capacity] == 0 && detail->supports[capacity] == 0;
    }
    return dispensable;
}

static int32_t pick_type(const struct health *health, const struct past *past, uint64_t luck)
{
    return pick_by_weight(past->type_weights, rules_rows(health->tuning->type_rules),
                          draw_within(luck, LUCK_TYPE));
}

static thorp_status lose_parts(struct health *health, const struct context *context,
                               const struct past *past, thorp_error *error)
{
    const struct health_tuning *tuning = health->tuning;
    const struct plan *plan = &tuning->plans[creature_plan(health, past->creature)];
    for (int32_t part = 0; part < (int32_t)plan->tree.count; part++) {
        const uint64_t luck = draw_within(past->luck, draw_address_of(plan->details[part].key));
        if (draw_unit(luck) >= plan->details[part].lost_chance || !is_dispensable(plan, part))
            continue;
        size_t row = 0;
        TRY(patient_admit(health, context, past->creature, &row, error));
        TRY(wound_open(health, past->creature.id, part, WOUND_STUMP, pick_type(health, past, luck),
                       &row, error));
        part = plan->tree.parts[part].end - 1;
    }
    return THORP_OK;
}

static thorp_status add_scar(struct health *health, const struct context *context,
                             const struct past *past, uint64_t luck, thorp_error *error)
{
    size_t patient = 0;
    TRY(patient_admit(health, context, past->creature, &patient, error));
    const int32_t part = health_pick_part(health, past->creature, draw_within(luck, LUCK_PART));
    const float size = health_plan(health, past->creature)->parts[part].max_health;
    const float worst = size * (float)(1 + 3 * draw_unit(draw_within(luck, LUCK_DEPTH))) / 4;
    return wound_scar(health, past->creature, part, pick_type(health, past, luck), worst, error);
}

static thorp_status write_history(struct health *health, const struct context *context,
                                  const struct past *past, double scars, thorp_error *error)
{
    TRY(lose_parts(health, context, past, error));
    for (uint64_t try = 0; try < SCAR_TRIES; try++) {
        const uint64_t luck = draw_within(past->luck, try);
        if (draw_unit(draw_within(luck, LUCK_HAS)) < scars / SCAR_TRIES)
            TRY(add_scar(health, context, past, luck, error));
    }
    const ptrdiff_t patient = patient_find(health, past->creature.id);
    if (patient >= 0)
        (void)patient_assess(health, (size_t)patient);
    return THORP_OK;
}

thorp_status health_write_histories(void *self, struct context *context, thorp_error *error)
{
    struct health *health = self;
    const struct life *life = health->life;
    const double scars = rules_number(rules_file(context->rules, "Health"), 0, "OldScars");
    float weights[MAX_DAMAGE_TYPES] = {0};
    bool any = false;
    for (size_t row = 0; row < rules_rows(health->tuning->type_rules); row++) {
        const struct damage_type *type = &health->tuning->types[row];
        weights[row] = type->wounds && !type->whole_body ? type->scar_chance : 0;
        any |= weights[row] > 0;
    }
    for (size_t row = 0; any && scars > 0 && row < life->people->rows; row++) {
        const struct past past = {creature_of_person(life, row), weights,
                                  draw(*context->seed, DRAW_HISTORY, life_key(life, row), 0)};
        if (ages_stage_is_adult(&life->ages, life->ages.stage[row]))
            TRY(write_history(health, context, &past, scars, error));
    }
    return THORP_OK;
}
