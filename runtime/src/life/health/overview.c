/* Reading everyone at once, cheaply enough for each frame. */
#include "life/health/parts.h"
#include "rules/keys.h"

static thorp_status list_conditions(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct health *health = self;
    TRY(table_grow(out, health->life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    float *whole = TABLE_VALUES(out, "health", float);
    float *pain = TABLE_VALUES(out, "pain", float);
    float *blood = TABLE_VALUES(out, "blood", float);
    float *bleeding = TABLE_VALUES(out, "bleeding", float);
    uint8_t *downed = TABLE_VALUES(out, "downed", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = life_id(health->life, row);
        const struct condition condition = health_condition(health, id[row]);
        whole[row] = condition.health;
        pain[row] = condition.pain;
        blood[row] = condition.blood;
        bleeding[row] = condition.bleeding;
        downed[row] = condition.downed;
    }
    return THORP_OK;
}

const struct request CONDITIONS_QUERY = {
    .name = "conditions",
    .description = "Each person's health, pain, blood and bleeding, and whether they are down.",
    .answer = list_conditions,
};

static bool marks_a_loss(const struct wounds *wounds, size_t row)
{
    return wounds->kind[row] == WOUND_STUMP || wounds->kind[row] == WOUND_FITTED;
}

static bool heads_region(const struct plan *plan, int32_t part)
{
    const struct body_part *parts = plan->tree.parts;
    return part > 0 && parts[part].region != parts[parts[part].parent].region;
}

/* 0 and 1 for the first left and right of its region, and so on; -1 for a finger or the like. */
static int32_t limb_of(const struct plan *plan, int32_t part)
{
    if (!heads_region(plan, part))
        return -1;
    const bool is_right = plan->details[part].side < 0;
    int32_t pairs = 0;
    for (int32_t other = 0; other < part; other++)
        pairs += plan->tree.parts[other].region == plan->tree.parts[part].region &&
                 (plan->details[other].side < 0) == is_right && heads_region(plan, other);
    return 2 * pairs + is_right;
}

static thorp_status list_lost_parts(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct health *health = self;
    const struct health_tuning *tuning = health->tuning;
    const struct wounds *wounds = &health->wounds;
    size_t count = 0;
    for (size_t row = 0; row < wounds->table->rows; row++)
        count += marks_a_loss(wounds, row);
    TRY(table_grow(out, count, error));
    int32_t *who = TABLE_VALUES(out, "who", int32_t);
    struct column *key = table_add(out, "part", THORP_TEXT);
    int32_t *region = TABLE_LABELLED_VALUES(out, "region", REGION_NAMES);
    int32_t *fitted = column_values(keys_add_column(out, "prosthesis", tuning->prosthesis_rules));
    int32_t *limb = TABLE_VALUES(out, "limb", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0, at = 0; row < wounds->table->rows; row++) {
        if (!marks_a_loss(wounds, row))
            continue;
        const struct body_part *part = &wound_plan(health, row)->tree.parts[wounds->part[row]];
        who[at] = wounds->id[row];
        region[at] = (int32_t)part->region;
        limb[at] = limb_of(wound_plan(health, row), wounds->part[row]);
        fitted[at] = wounds->prosthesis[row];
        if (!column_set_text(key, at++, part->key))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request LOST_PARTS_QUERY = {
    .name = "lost_parts",
    .description = "The topmost part of each loss of every creature, any prosthesis there, and "
                   "which limb it is.",
    .answer = list_lost_parts,
};
