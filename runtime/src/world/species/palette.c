/* The colours of a world's plants: one palette for the seed, and each species near it. */
#include "world/species/parts.h"

/* Leaves this light in Plants.csv get the palette's own value; others move part of the way. */
static const double USUAL_LIGHTNESS = 0.55;
static const double LIGHTNESS_KEPT = 0.35;

static struct hsv turned(const struct rules_file *file, size_t row, const char *column, double turn)
{
    struct hsv colour = hsv_of_rgb(rgb_in(file, row, column));
    colour.hue += turn;
    return colour;
}

struct palette palette_draw(const struct invention *invention)
{
    const struct rules_file *file = rules_file(invention->rules, "Palettes");
    const uint64_t luck = draw(invention->seed, DRAW_PALETTE, 0, 0);
    const int32_t drawn = species_draw_row(file, "Weight", draw_within(luck, 0));
    const size_t row = (size_t)MAX(drawn, 0);
    const double most = rules_number(invention->tuning, 0, "PaletteTurn");
    const double turn = draw_between(luck, 1, -most, most);
    return (struct palette){
        .canopies = {turned(file, row, "Canopy", turn), turned(file, row, "SecondCanopy", turn)},
        .undergrowth = turned(file, row, "Undergrowth", turn),
        .bark = turned(file, row, "Bark", turn),
        .blooms = {turned(file, row, "Bloom", turn), turned(file, row, "SecondBloom", turn)},
        .hue_spread = rules_number(invention->tuning, 0, "HueSpread"),
    };
}

static struct hsv near(struct hsv colour, double hue_spread, uint64_t luck)
{
    return (struct hsv){colour.hue + draw_between(luck, 0, -hue_spread, hue_spread),
                        colour.saturation * draw_between(luck, 1, 0.88, 1.08),
                        colour.value * draw_between(luck, 2, 0.9, 1.08)};
}

static struct hsv foliage_of(const struct palette *palette, const struct plant_traits *plant)
{
    const uint64_t luck = draw_within(plant->luck, TRAIT_COLOUR);
    if (plant->exotic)
        return near((struct hsv){0, 0.4, 0.7}, 180, luck);
    struct hsv colour = plant->tall ? palette->canopies[0] : palette->undergrowth;
    if (draw_between(luck, 3, 0, 1) < plant->second_canopy)
        colour = palette->canopies[1];
    colour.value += LIGHTNESS_KEPT * (plant->lightness - USUAL_LIGHTNESS);
    return near(colour, palette->hue_spread, luck);
}

struct plant_colours palette_paint(const struct palette *palette, const struct plant_traits *plant)
{
    const uint64_t stem_luck = draw_within(plant->luck, TRAIT_SECOND_COLOUR);
    const uint64_t accent_luck = draw_within(plant->luck, TRAIT_THIRD_COLOUR);
    const double spread = plant->exotic ? 180 : palette->hue_spread;
    struct hsv stem = near(palette->bark, spread / 2, stem_luck);
    stem.value *= draw_between(stem_luck, 3, 0.85, 1.15);
    const struct hsv bloom = palette->blooms[draw_within(accent_luck, 3) % 2];
    return (struct plant_colours){rgb_of_hsv(foliage_of(palette, plant)), rgb_of_hsv(stem),
                                  rgb_of_hsv(near(bloom, spread, accent_luck))};
}
