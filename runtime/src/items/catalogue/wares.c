/* What a material and a quality make of an item. */
#include "base/draw.h"
#include "base/macros.h"
#include "base/text.h"
#include "items/catalogue.h"
#include "rules/keys.h"

#include <stdio.h>
#include <string.h>

bool catalogue_accepts(const struct catalogue *catalogue, int32_t item, int32_t material)
{
    return material >= 0 && (catalogue->kinds[item].stuff_categories &
                             catalogue->material_kinds[material].categories) != 0;
}

static int32_t default_material(const struct catalogue *catalogue, int32_t item)
{
    if (catalogue->kinds[item].stuff_categories == 0)
        return -1;
    const int32_t named = rules_index(catalogue->items, (size_t)item, "DefaultStuff");
    if (named >= 0)
        return named;
    for (int32_t material = 0; (size_t)material < rules_rows(catalogue->materials); material++) {
        if (catalogue_accepts(catalogue, item, material))
            return material;
    }
    return -1;
}

struct ware catalogue_plain(const struct catalogue *catalogue, int32_t item)
{
    /* Of seven it is the third, since there are more ways to excel than to fail. */
    const int32_t usual = (int32_t)rules_rows(catalogue->qualities) / 3;
    return (struct ware){item, default_material(catalogue, item),
                         catalogue->kinds[item].has_quality ? usual : -1};
}

int32_t catalogue_roll_quality(const struct catalogue *catalogue, float mastery, uint64_t luck)
{
    /* Three uniform draws add up to a bell whose standard deviation is a half. */
    double bell = -1.5;
    for (uint64_t i = 0; i < 3; i++)
        bell += draw_unit(draw_within(luck, i));
    const double novice = rules_number(catalogue->workmanship, 0, "NoviceQuality");
    const double master = rules_number(catalogue->workmanship, 0, "MasterQuality");
    const double spread = rules_number(catalogue->workmanship, 0, "QualitySpread");
    const double share = novice + (master - novice) * (double)mastery + 2 * bell * spread;
    const double best = (double)rules_rows(catalogue->qualities) - 1;
    return (int32_t)(CLAMP(share, 0, 1) * best + 0.5);
}

static struct material_kind material_of(const struct catalogue *catalogue, struct ware ware)
{
    const struct material_kind none = {.item = -1, .hit_points = 1, .beauty = 1, .work = 1};
    return ware.material >= 0 ? catalogue->material_kinds[ware.material] : none;
}

static struct quality_kind quality_of(const struct catalogue *catalogue, struct ware ware)
{
    const struct quality_kind none = {.value = 1, .stat = 1, .beauty = 1};
    return ware.quality >= 0 ? catalogue->quality_kinds[ware.quality] : none;
}

static float material_factor(const struct catalogue *catalogue, struct ware ware,
                             const char *column)
{
    if (ware.material < 0 || column == NULL)
        return 1;
    return (float)rules_number(catalogue->materials, (size_t)ware.material, column);
}

float ware_value(const struct catalogue *catalogue, struct ware ware)
{
    const struct item_kind *kind = &catalogue->kinds[ware.item];
    const int32_t stuff = material_of(catalogue, ware).item;
    const float in_stuff = stuff >= 0 ? (float)kind->stuff_cost * catalogue->kinds[stuff].value : 0;
    return (kind->value + in_stuff) * quality_of(catalogue, ware).value;
}

float ware_beauty(const struct catalogue *catalogue, struct ware ware)
{
    const float beauty = catalogue->kinds[ware.item].beauty;
    if (beauty <= 0)
        return beauty;
    return beauty * material_of(catalogue, ware).beauty * quality_of(catalogue, ware).beauty;
}

float ware_hit_points(const struct catalogue *catalogue, struct ware ware)
{
    return catalogue->kinds[ware.item].hit_points * material_of(catalogue, ware).hit_points;
}

float ware_flammability(const struct catalogue *catalogue, struct ware ware)
{
    return (float)rules_number(catalogue->items, (size_t)ware.item, "Flammability") *
           material_factor(catalogue, ware, "Flammability");
}

float ware_work_factor(const struct catalogue *catalogue, struct ware ware)
{
    return material_of(catalogue, ware).work;
}

static float scaled(const struct catalogue *catalogue, struct ware ware, const char *stat,
                    float plain)
{
    static const struct {
        const char *stat, *material_column;
        float fixed; /* the part that nothing scales */
    } scalings[] = {
        {"Damage", NULL, 0},
        {"SharpDamage", "SharpDamage", 0},
        {"BluntDamage", "BluntDamage", 0},
        {"ArmorSharp", "SharpArmor", 0},
        {"ArmorBlunt", "BluntArmor", 0},
        {"ArmorHeat", "HeatArmor", 0},
        {"Parry", NULL, 0},
        {"Insulation", "InsulationFactor", 0},
        {"ToolSpeed", "ToolFactor", 1},
    };
    for (size_t i = 0; i < COUNT_OF(scalings); i++) {
        if (strcmp(scalings[i].stat, stat) != 0 || plain <= scalings[i].fixed)
            continue;
        const float factor = material_factor(catalogue, ware, scalings[i].material_column) *
                             quality_of(catalogue, ware).stat;
        return scalings[i].fixed + (plain - scalings[i].fixed) * factor;
    }
    return plain;
}

float ware_stat(const struct catalogue *catalogue, struct ware ware, const char *stat)
{
    size_t count = 0;
    const struct rules_item *stats =
        rules_list(catalogue->items, (size_t)ware.item, "Stats", &count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(stats[i].name, stat) == 0)
            return scaled(catalogue, ware, stat, (float)stats[i].number);
    }
    return 0;
}

static char *add_label(char *end, const struct rules_file *file, int32_t row)
{
    return stpcpy(end, EXCERPT(keys_name(file, (size_t)row, "Label")));
}

const char *ware_describe(const struct catalogue *catalogue, struct ware ware, int32_t count,
                          char out[DESCRIPTION_SIZE])
{
    _Static_assert(DESCRIPTION_SIZE >= (size_t)3 * EXCERPT_SIZE + sizeof "  () x2147483647",
                   "too short");
    char *name = out;
    if (ware.material >= 0)
        name = stpcpy(add_label(out, catalogue->materials, ware.material), " ");
    char *end = add_label(name, catalogue->items, ware.item);
    if (name != out && *name >= 'A' && *name <= 'Z')
        *name += 'a' - 'A';
    if (ware.quality >= 0)
        end = stpcpy(add_label(stpcpy(end, " ("), catalogue->qualities, ware.quality), ")");
    if (count != 1)
        (void)snprintf(end, (size_t)(out + DESCRIPTION_SIZE - end), " x%d", count);
    return out;
}
