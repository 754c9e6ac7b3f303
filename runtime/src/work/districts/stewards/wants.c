/* Reading Wants.csv. */
#include "work/districts/stewards/parts.h"

const struct policy *const POLICIES[AIM_KINDS] = {
    &FOOD_POLICY,    &STOCK_POLICY,     &FIELDS_POLICY, &STORAGE_POLICY,
    &HOUSING_POLICY, &FURNITURE_POLICY, &BILL_POLICY,   &GRAVES_POLICY,
};

static thorp_status read_order(const struct rules_file *file, size_t row, uint64_t *after,
                               thorp_error *error)
{
    size_t count = 0;
    const struct rules_item *earlier = rules_list(file, row, "After", &count);
    for (size_t i = 0; i < count; i++) {
        if ((size_t)earlier[i].index >= row)
            return FAIL(error, THORP_ERR_RULES,
                        "Wants.%s.After names %s; name only rows that are above it",
                        rules_key(file, row), earlier[i].name);
        *after |= UINT64_C(1) << earlier[i].index;
    }
    return THORP_OK;
}

static bool places_pieces(const struct aim *aim)
{
    return aim->kind == AIM_FURNITURE || aim->kind == AIM_GRAVES;
}

/* A column that its kind needs and that is empty, or NULL. */
static const char *gap_in(const struct aim *aim)
{
    if ((aim->kind == AIM_FOOD || aim->kind == AIM_STOCK) && aim->job < 0)
        return "Job";
    if (aim->kind == AIM_STOCK && aim->good < 0)
        return "Good or Item";
    if (aim->kind == AIM_BILL && aim->item < 0)
        return "Item";
    if (aim->kind == AIM_HOUSING && aim->design_count == 0)
        return "Designs";
    return places_pieces(aim) && aim->furniture_count == 0 ? "Furniture" : NULL;
}

static thorp_status check(const struct stewards *stewards, size_t row, thorp_error *error)
{
    const struct aim *aim = &stewards->aims[row];
    const struct job_kinds *kinds = &stewards->board->kinds;
    const char *key = rules_key(stewards->wants, row);
    if (gap_in(aim) != NULL)
        return FAIL(error, THORP_ERR_RULES, "Wants.%s has no %s, which its Kind needs; fill it in",
                    key, gap_in(aim));
    if (aim->job >= 0 && !gathering_has_effect(kinds->list[aim->job].effect))
        return FAIL(error, THORP_ERR_RULES,
                    "Wants.%s.Job is %s; name a job whose Effect is Cut, Forage, Fish or Hunt", key,
                    rules_key(kinds->rules, (size_t)aim->job));
    if (aim->kind == AIM_HOUSING && aim->furniture_count > 0 &&
        stewards->furniture->kinds[aim->furniture[0].index].use != USE_BED)
        return FAIL(error, THORP_ERR_RULES,
                    "Wants.%s.Furniture is %s; name a piece whose Use is Bed, or none", key,
                    aim->furniture[0].name);
    if (aim->kind == AIM_GRAVES &&
        stewards->furniture->kinds[aim->furniture[0].index].use != USE_GRAVE)
        return FAIL(error, THORP_ERR_RULES,
                    "Wants.%s.Furniture is %s; name a piece whose Use is Grave", key,
                    aim->furniture[0].name);
    if (aim->item >= 0 && !catalogue_fits(&stewards->items->catalogue, aim->good, aim->item))
        return FAIL(error, THORP_ERR_RULES,
                    "Wants.%s.Item is not of its Good; name one that is, or leave the Good out",
                    key);
    return THORP_OK;
}

static enum job_effect effect_of(const struct stewards *stewards, const struct aim *aim)
{
    if (aim->kind == AIM_FOOD || aim->kind == AIM_STOCK)
        return stewards->board->kinds.list[aim->job].effect;
    return aim->kind == AIM_HOUSING || places_pieces(aim) ? JOB_BUILD : JOB_EFFECTS;
}

thorp_status wants_read(struct stewards *stewards, const thorp_rules *rules, thorp_error *error)
{
    const struct rules_file *file = stewards->wants = rules_file(rules, "Wants");
    stewards->aim_count = rules_rows(file);
    for (size_t row = 0; row < stewards->aim_count; row++) {
        struct aim *aim = &stewards->aims[row];
        *aim = (struct aim){
            .kind = (enum aim_kind)rules_index(file, row, "Kind"),
            .amount = rules_number(file, row, "Amount"),
            .per_head = rules_number(file, row, "PerHead"),
            .food_days = rules_number(file, row, "FoodDays"),
            .as_guest = rules_number(file, row, "bAsGuest") != 0,
            .good = catalogue_read_group(&stewards->items->catalogue, file, row, "Good"),
            .item = rules_index(file, row, "Item"),
            .job = rules_index(file, row, "Job"),
            .per_job = rules_number(file, row, "PerJob"),
            .crew = rules_number(file, row, "Crew"),
            .side = (int32_t)rules_number(file, row, "Side"),
            .land_per_head = rules_number(file, row, "LandPerHead"),
            .quick_share = rules_number(file, row, "QuickShare"),
        };
        if (aim->good < 0)
            aim->good = aim->item;
        aim->designs = rules_list(file, row, "Designs", &aim->design_count);
        aim->furniture = rules_list(file, row, "Furniture", &aim->furniture_count);
        TRY(read_order(file, row, &aim->after, error));
        TRY(check(stewards, row, error));
        aim->effect = effect_of(stewards, aim);
    }
    return THORP_OK;
}
