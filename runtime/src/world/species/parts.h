/* What the files of the catalogue share. */
#ifndef THORP_WORLD_SPECIES_PARTS_H
#define THORP_WORLD_SPECIES_PARTS_H

#include "base/draw.h"
#include "world/species.h"

enum {
    DRAW_PALETTE = 0x750,
    DRAW_FLORA_SPECIES,
    DRAW_FAUNA_SPECIES
};

/* What is drawn for one species. A trait's number never changes. */
enum species_trait {
    TRAIT_NAME,
    TRAIT_DESCRIPTION,
    TRAIT_SIZE,
    TRAIT_VARIANT,
    TRAIT_EXOTIC,
    TRAIT_FORM,
    TRAIT_COLOUR,
    TRAIT_SECOND_COLOUR,
    TRAIT_THIRD_COLOUR,
    TRAIT_COVERING,
    TRAIT_FEATURE,
    TRAIT_EYES,
    TRAIT_OWN_SHAPE,
    TRAIT_ACCENT
};

/* In the order of the schema's choices. */
enum word_kind {
    WORD_GENUS_START,
    WORD_GENUS_END,
    WORD_FLORA_LEFT,
    WORD_FLORA_RIGHT,
    WORD_FAUNA_LEFT,
    WORD_FAUNA_RIGHT,
    WORD_FEATURE,
    WORD_COLOUR,
    WORD_PALE,
    WORD_DARK
};

struct word {
    const char *text;
    uint64_t address;
    enum word_kind kind;
    double hue;
};

/* The hue is in degrees, and may lie outside 0 to 360; the others are from 0 to 1. */
struct hsv {
    double hue, saturation, value;
};

struct invention {
    uint64_t seed;
    const thorp_rules *rules;
    const struct rules_file *tuning; /* Species.csv */
    struct word *words;
    size_t word_count;
};

static inline double draw_between(uint64_t luck, uint64_t address, double low, double high)
{
    return low + (high - low) * draw_unit(draw_within(luck, address));
}

/* catalogue.c */
void species_declare_list(struct species_list *list, thorp_world *world, const char *table,
                          const char *key, const char *file);

/* Draws a row's size and variant, and gives the luck that its other traits come from. */
uint64_t species_begin(const struct invention *invention, const struct species_list *list,
                       uint32_t purpose, size_t row);
bool species_is_exotic(const struct invention *invention, uint64_t luck);

/* A row drawn by the odds in a column, or -1 if they are all 0. */
int32_t species_draw_row(const struct rules_file *file, const char *column, uint64_t luck);

/* colours.c */
struct rgb rgb_in(const struct rules_file *file, size_t row, const char *column);
struct rgb rgb_of_hsv(struct hsv colour);
struct hsv hsv_of_rgb(struct rgb colour);

/* The turn from one hue to another, from -180 to 180. */
double hue_turn(double from, double to);

/* words.c. The caller frees `words`. */
thorp_status words_read(struct invention *invention, thorp_error *error);

/* These give a row a text that no earlier row has. A name is made of pairs of words, of which
 * `halves` lists the first kinds. A description is the row's colour and then `noun`. */
thorp_status words_name(const struct invention *invention, const struct species_list *list,
                        size_t row, uint64_t luck, const enum word_kind *halves, size_t count,
                        thorp_error *error);
thorp_status words_describe(const struct invention *invention, const struct species_list *list,
                            size_t row, uint64_t luck, const char *noun, thorp_error *error);

/* palette.c */
struct palette {
    struct hsv canopies[2], undergrowth, bark, blooms[2];
    double hue_spread;
};

struct plant_colours {
    struct rgb foliage, stem, accent;
};

struct plant_traits {
    uint64_t luck;
    double second_canopy; /* its chance of that colour */
    bool tall, exotic;
    double lightness; /* the value of the leaves in Plants.csv */
};

struct palette palette_draw(const struct invention *invention);
struct plant_colours palette_paint(const struct palette *palette, const struct plant_traits *plant);

/* flora.c */
void flora_species_declare(struct flora_species *flora, thorp_world *world);
thorp_status flora_species_invent(const struct flora_species *flora,
                                  const struct invention *invention, thorp_error *error);

/* fauna.c */
void fauna_species_declare(struct fauna_species *fauna, thorp_world *world);
thorp_status fauna_species_invent(const struct fauna_species *fauna,
                                  const struct invention *invention, thorp_error *error);

#endif
