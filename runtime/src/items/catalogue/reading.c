/* Reads items, materials and qualities. */
#include "items/catalogue.h"

#include "base/error.h"
#include "base/text.h"
#include "items/catalogue/goods.h"
#include "rules/keys.h"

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

/* They follow each other in one buffer, the most strictly aligned first. */
static thorp_status make_arrays(struct catalogue *catalogue, thorp_error *error)
{
    const size_t items = catalogue->item_count;
    const size_t groups = rules_rows(catalogue->groups);
    const size_t words = groups * catalogue->set_words;
    const size_t materials = rules_rows(catalogue->materials);
    const size_t qualities = rules_rows(catalogue->qualities);
    const size_t size = words * sizeof(uint64_t) + items * sizeof(struct item_kind) +
                        materials * sizeof(struct material_kind) +
                        qualities * sizeof(struct quality_kind) + items * groups;
    catalogue->members = buffer_renew(&catalogue->memory, size);
    if (catalogue->members == NULL)
        return OUT_OF_MEMORY(error);
    catalogue->kinds = (void *)(catalogue->members + words);
    catalogue->material_kinds = (void *)(catalogue->kinds + items);
    catalogue->quality_kinds = (void *)(catalogue->material_kinds + materials);
    catalogue->memberships = (void *)(catalogue->quality_kinds + qualities);
    return THORP_OK;
}

thorp_status catalogue_load(struct catalogue *catalogue, const thorp_rules *rules,
                            thorp_error *error)
{
    catalogue->items = rules_file(rules, "Items");
    catalogue->materials = rules_file(rules, "Materials");
    catalogue->qualities = rules_file(rules, "Qualities");
    catalogue->groups = rules_file(rules, "Goods");
    catalogue->workmanship = rules_file(rules, "Workmanship");
    catalogue->item_count = rules_rows(catalogue->items);
    catalogue->good_count = catalogue->item_count + rules_rows(catalogue->groups);
    catalogue->set_words = catalogue->item_count / 64 + 1;
    TRY(make_arrays(catalogue, error));

    for (size_t row = 0; row < catalogue->item_count; row++)
        catalogue->kinds[row] = read_item(catalogue->items, row);
    for (size_t row = 0; row < rules_rows(catalogue->materials); row++)
        TRY(read_material(catalogue, row, error));
    for (size_t row = 0; row < rules_rows(catalogue->qualities); row++)
        catalogue->quality_kinds[row] = read_quality(catalogue->qualities, row);
    for (size_t row = 0; row < catalogue->item_count; row++)
        TRY(check_default_stuff(catalogue, row, error));
    goods_read(catalogue);
    return THORP_OK;
}

void catalogue_share(struct catalogue *catalogue, const struct catalogue *source)
{
    *catalogue = *source;
    buffer_retain(catalogue->memory);
}

void catalogue_release(struct catalogue *catalogue)
{
    buffer_release(catalogue->memory);
}
