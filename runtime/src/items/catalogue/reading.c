/* Reads items, materials and qualities. */
#include "items/catalogue.h"

#include "base/error.h"
#include "base/text.h"
#include "items/catalogue/goods.h"
#include "rules/keys.h"

#include <stdlib.h>

static float figure(const struct rules_file *file, size_t row, const char *column)
{
    return (float)rules_number(file, row, column);
}

static struct item_kind read_item(const struct rules_file *file, size_t row)
{
    const float nutrition = figure(file, row, "Nutrition");
    return (struct item_kind){
        .stack_limit = (int32_t)rules_number(file, row, "StackLimit"),
        .material = -1,
        .mass = figure(file, row, "Mass"),
        .nutrition = nutrition,
        .value = figure(file, row, "MarketValue"),
        .beauty = figure(file, row, "Beauty"),
        .hit_points = figure(file, row, "MaxHitPoints"),
        .rot_days = figure(file, row, "RotDays"),
        .weathering = figure(file, row, "DeteriorationRate"),
        .stuff_cost = (int32_t)rules_number(file, row, "StuffCost"),
        .stuff_categories = (uint8_t)choices_as_bits(file, row, "StuffCategories"),
        .has_quality = rules_number(file, row, "QualityAllowed") != 0,
        .edible = nutrition > 0 && rules_number(file, row, "Edible") != 0,
    };
}

static thorp_status read_material(struct catalogue *catalogue, size_t row, thorp_error *error)
{
    const struct rules_file *file = catalogue->materials;
    const int32_t item = keys_find(catalogue->items, rules_key(file, row));
    if (item < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Materials.%s is not an item; add a row with that Id to Items.csv, or remove "
                    "this one",
                    EXCERPT(rules_key(file, row)));
    catalogue->kinds[item].material = (int32_t)row;
    catalogue->material_kinds[row] = (struct material_kind){
        .item = item,
        .categories = (uint8_t)choices_as_bits(file, row, "Categories"),
        .hit_points = figure(file, row, "HitPointsFactor"),
        .beauty = figure(file, row, "BeautyFactor"),
        .work = figure(file, row, "WorkFactor"),
    };
    return THORP_OK;
}

static struct quality_kind read_quality(const struct rules_file *file, size_t row)
{
    return (struct quality_kind){
        .value = figure(file, row, "ValueFactor"),
        .stat = figure(file, row, "StatFactor"),
        .beauty = figure(file, row, "BeautyFactor"),
    };
}

static thorp_status check_default_stuff(const struct catalogue *catalogue, size_t item,
                                        thorp_error *error)
{
    const int32_t material = rules_index(catalogue->items, item, "DefaultStuff");
    if (material < 0 || catalogue_accepts(catalogue, (int32_t)item, material))
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "Items.%s.DefaultStuff is %s, which is in none of its StuffCategories; name "
                "another material, or add its category",
                EXCERPT(rules_key(catalogue->items, item)),
                EXCERPT(rules_key(catalogue->materials, (size_t)material)));
}

thorp_status catalogue_read(struct catalogue *catalogue, const thorp_rules *rules,
                            thorp_error *error)
{
    catalogue->items = rules_file(rules, "Items");
    catalogue->materials = rules_file(rules, "Materials");
    catalogue->qualities = rules_file(rules, "Qualities");
    catalogue->groups = rules_file(rules, "Goods");
    catalogue->workmanship = rules_file(rules, "Workmanship");
    catalogue->item_count = rules_rows(catalogue->items);
    const size_t materials = rules_rows(catalogue->materials);
    const size_t qualities = rules_rows(catalogue->qualities);
    catalogue->kinds = calloc(catalogue->item_count + 1, sizeof *catalogue->kinds);
    catalogue->material_kinds = calloc(materials + 1, sizeof *catalogue->material_kinds);
    catalogue->quality_kinds = calloc(qualities + 1, sizeof *catalogue->quality_kinds);
    if (catalogue->kinds == NULL || catalogue->material_kinds == NULL ||
        catalogue->quality_kinds == NULL)
        return OUT_OF_MEMORY(error);

    for (size_t row = 0; row < catalogue->item_count; row++)
        catalogue->kinds[row] = read_item(catalogue->items, row);
    for (size_t row = 0; row < materials; row++)
        TRY(read_material(catalogue, row, error));
    for (size_t row = 0; row < qualities; row++)
        catalogue->quality_kinds[row] = read_quality(catalogue->qualities, row);
    for (size_t row = 0; row < catalogue->item_count; row++)
        TRY(check_default_stuff(catalogue, row, error));
    return goods_read(catalogue, error);
}

void catalogue_free(struct catalogue *catalogue)
{
    free(catalogue->kinds);
    free(catalogue->material_kinds);
    free(catalogue->quality_kinds);
    free(catalogue->members);
    free(catalogue->memberships);
}
