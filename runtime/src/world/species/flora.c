/* A species for each row of Plants.csv. */
#include "base/error.h"
#include "rules/keys.h"
#include "world/species/parts.h"

#include <string.h>

enum family {
    FAMILY_TREE,
    FAMILY_COLUMN,
    FAMILY_TANGLE,
    FAMILY_CARPET,
    FAMILY_SMALL
};

/* The columns of PlantShapes.csv. */
static const char *const FAMILY_ODDS[] = {"Tree", "Column", "Tangle", "Carpet", "Small"};

/* These two are in the order of the choices of Plants.Category and Plants.Accent. */
static const char *const VARY_FLAGS[] = {"VaryTree", "VaryWild", "VaryCrop", "VaryDecorative",
                                         "VaryObject"};
static const char *const ACCENTS[] = {"none", "blossom", "fruit"};

void flora_species_declare(struct flora_species *flora, thorp_world *world)
{
    species_declare_list(&flora->list, world, "flora_species", "plant", "Plants");
    struct table *table = flora->list.table;
    TABLE_BIND(table, "varies", flora->varies);
    column_bind(keys_add_column(table, "shape", rules_file(world->rules, "PlantShapes")),
                &flora->shape);
    TABLE_BIND_LABELLED(table, "accent", flora->accent, ACCENTS);
    column_bind(species_add_colours(table, "foliage_color"), &flora->foliage_color);
    column_bind(species_add_colours(table, "stem_color"), &flora->stem_color);
    column_bind(species_add_colours(table, "accent_color"), &flora->accent_color);
}

static enum family family_of(const struct rules_file *plants, size_t row,
                             const struct rules_file *tuning)
{
    if (strcmp(rules_text(plants, row, "Category"), "Tree") == 0)
        return FAMILY_TREE;
    if (rules_number(plants, row, "bBlocksMovement") != 0)
        return FAMILY_COLUMN;
    if (rules_number(plants, row, "MoveSpeed") < rules_number(tuning, 0, "TangleBelowSpeed"))
        return FAMILY_TANGLE;
    const bool common =
        rules_number(plants, row, "WildDensity") >= rules_number(tuning, 0, "CarpetDensity");
    return common ? FAMILY_CARPET : FAMILY_SMALL;
}

/* The first row of a family that has this Shape, or -1. */
static int32_t find_shape(const struct rules_file *shapes, enum family family, const char *shape)
{
    for (size_t row = 0; row < rules_rows(shapes); row++) {
        if (rules_number(shapes, row, FAMILY_ODDS[family]) > 0 &&
            strcmp(rules_text(shapes, row, "Shape"), shape) == 0)
            return (int32_t)row;
    }
    return -1;
}

static void draw_form(const struct flora_species *flora, const struct invention *invention,
                      size_t row, enum family family, uint64_t luck)
{
    const struct rules_file *plants = flora->list.functions;
    const struct rules_file *shapes = rules_file(invention->rules, "PlantShapes");
    flora->shape[row] = find_shape(shapes, family, rules_text(plants, row, "Shape"));
    flora->accent[row] = rules_index(plants, row, "Accent");
    if (flora->shape[row] >= 0 && draw_between(luck, TRAIT_OWN_SHAPE, 0, 1) <
                                      rules_number(invention->tuning, 0, "OwnShapeShare"))
        return;
    flora->shape[row] =
        species_draw_row(shapes, FAMILY_ODDS[family], draw_within(luck, TRAIT_FORM));
    const double roll = draw_between(luck, TRAIT_ACCENT, 0, 1);
    const double share = rules_number(invention->tuning, 0, "AccentShare");
    flora->accent[row] = (roll < share) + (roll < share / 2);
}

/* Without an AccentColor, Color may be that of flowers, which are lighter than any leaf. */
static double lightness_of_leaves(const struct rules_file *plants, size_t row)
{
    const double own = hsv_of_rgb(rgb_in(plants, row, "Color")).value;
    const bool has_accent_colour = rules_colour(plants, row, "AccentColor")[3] > 0;
    return has_accent_colour ? own : MIN(own, hsv_of_rgb(rgb_in(plants, row, "LeafColor")).value);
}

static void draw_colours(const struct flora_species *flora, const struct invention *invention,
                         const struct palette *palette, size_t row, enum family family,
                         uint64_t luck)
{
    static const double SECOND_CANOPY[COUNT_OF(FAMILY_ODDS)] = {
        [FAMILY_TREE] = 1, [FAMILY_COLUMN] = 1, [FAMILY_TANGLE] = 0.5};
    const struct plant_traits plant = {
        .luck = luck,
        .second_canopy =
            SECOND_CANOPY[family] * rules_number(invention->tuning, 0, "SecondCanopyShare"),
        .tall = family <= FAMILY_COLUMN,
        .exotic = family != FAMILY_CARPET && species_is_exotic(invention, luck),
        .lightness = lightness_of_leaves(flora->list.functions, row),
    };
    const struct plant_colours colours = palette_paint(palette, &plant);
    flora->list.color[row] = flora->foliage_color[row] = colours.foliage;
    flora->stem_color[row] = colours.stem;
    flora->accent_color[row] = colours.accent;
}

static thorp_status invent(const struct flora_species *flora, const struct invention *invention,
                           const struct palette *palette, size_t row, thorp_error *error)
{
    static const enum word_kind halves[] = {WORD_GENUS_START, WORD_FLORA_LEFT};
    const struct species_list *list = &flora->list;
    const struct rules_file *shapes = rules_file(invention->rules, "PlantShapes");
    const enum family family = family_of(list->functions, row, invention->tuning);
    const uint64_t luck = species_begin(invention, list, DRAW_FLORA_SPECIES, row);
    draw_form(flora, invention, row, family, luck);
    draw_colours(flora, invention, palette, row, family, luck);
    const char *noun = "plant";
    if (flora->shape[row] >= 0) {
        noun = keys_name(shapes, (size_t)flora->shape[row], "Noun");
        if (rules_number(shapes, (size_t)flora->shape[row], "bShowy") != 0)
            list->color[row] = flora->accent_color[row];
    }
    TRY(words_name(invention, list, row, luck, halves, COUNT_OF(halves), error));
    return words_describe(invention, list, row, luck, noun, error);
}

thorp_status flora_species_invent(const struct flora_species *flora,
                                  const struct invention *invention, thorp_error *error)
{
    const struct species_list *list = &flora->list;
    const struct palette palette = palette_draw(invention);
    for (size_t row = 0; row < list->table->rows; row++) {
        const char *flag = VARY_FLAGS[rules_index(list->functions, row, "Category")];
        flora->varies[row] = rules_number(invention->tuning, 0, flag) != 0;
        flora->shape[row] = -1;
        list->size[row] = 1;
        if (flora->varies[row])
            TRY(invent(flora, invention, &palette, row, error));
    }
    return THORP_OK;
}
