#include "game/looks.h"

#include "common/columns.h"
#include "common/maths.h"
#include "common/memory.h"
#include "common/sheet.h"
#include "common/words.h"

enum {
    LEAST_CONTRAST = 85,
    MOST_ROWS = 255, /* these two are as the schemas say */
    MOST_ITEMS = 2048
};

#define LINEN RGB(0xEADBB8)
#define LEATHER RGB(0x66422B)
#define DRAB RGB(0x55483F)

/* In the order of the choices of WornLooks.Shape. */
enum wear {
    WEAR_NONE,
    WEAR_GARB, /* these three are followed by the rest of their kind */
    WEAR_HAT = WEAR_GARB + GARBS,
    WEAR_COAT = WEAR_HAT + HATS - 1,
    WEAR_LEGWEAR = WEAR_COAT + OVERCOATS - 1,
    WEAR_BOOTS,
    WEAR_GLOVES,
    WEAR_WEAPON, /* and these two */
    WEAR_SHIELD = WEAR_WEAPON + IMPLEMENTS - 1
};

struct outfit {
    struct colour clothes, other_clothes, trim;
    enum garb garb;
    enum hat hat;
    float hat_share;
};

struct wardrobe {
    struct {
        struct colour colour;
        enum hair_style cut;
        enum beard beard;
        enum garb garb;
    } options[MOST_ROWS];
    struct outfit outfits[MOST_ROWS];
    struct worn {
        int wear;
        bool dyed;
        struct colour colour;
    } items[MOST_ITEMS];
    int sliders[SLIDERS]; /* the row of each, or -1 */
    size_t slider_count;
    float usual_height;
};

static void read_sliders(struct wardrobe *wardrobe, struct sheet sheet)
{
    static const char *const NAMES[SLIDERS] = {
        "Girth",    "HeadSize",   "LegLength",  "FaceWidth",  "EyeSize", "EyeSpacing", "BrowWeight",
        "NoseSize", "NoseLength", "MouthWidth", "EarSize",    "Stoop",   "EarPoint",   "Tusks",
        "Freckles", "Wrinkles",   "Scowl",      "Hollowness", "Dye"};
    wardrobe->slider_count = sheet.rows;
    for (size_t slider = 0; slider < SLIDERS; slider++) {
        size_t row = 0;
        wardrobe->sliders[slider] = sheet_find(sheet, NAMES[slider], &row) ? (int)row : -1;
    }
}

static void read_outfits(struct wardrobe *wardrobe, struct sheet professions)
{
    for (size_t row = 0; row < professions.rows; row++) {
        wardrobe->outfits[row] = (struct outfit){
            .clothes = sheet_colour(professions, row, "ClothesColor"),
            .other_clothes = sheet_colour(professions, row, "OtherClothesColor"),
            .trim = sheet_colour(professions, row, "TrimColor"),
            .garb = (enum garb)sheet_integer(professions, row, "Garb"),
            .hat = (enum hat)sheet_integer(professions, row, "Hat"),
            .hat_share = sheet_number(professions, row, "HatShare"),
        };
    }
}

static int wear_of_slot(const char *slot)
{
    if (words_equal(slot, "Weapon"))
        return WEAR_WEAPON + IMPLEMENT_CLUB - 1;
    if (words_equal(slot, "Shield"))
        return WEAR_SHIELD;
    if (words_equal(slot, "Coat"))
        return WEAR_COAT + OVERCOAT_LONG - 1;
    return words_equal(slot, "Head") ? WEAR_HAT + HAT_CAP - 1 : WEAR_NONE;
}

static void read_worn(struct wardrobe *wardrobe, struct sheet items, struct sheet shapes)
{
    for (size_t item = 0; item < items.rows; item++)
        wardrobe->items[item] = (struct worn){.wear = wear_of_slot(sheet_text(items, item, "Slot")),
                                              .colour = sheet_colour(items, item, "Color")};
    for (size_t row = 0; row < shapes.rows; row++) {
        size_t item = 0;
        if (sheet_find(items, sheet_key(shapes, row), &item)) {
            wardrobe->items[item].wear = sheet_integer(shapes, row, "Shape");
            wardrobe->items[item].dyed = sheet_integer(shapes, row, "bDyed");
        }
    }
}

struct wardrobe *wardrobe_create(const thorp_rules *rules)
{
    struct wardrobe *wardrobe = NEW(struct wardrobe);
    const struct sheet options = sheet_open(rules, "AppearanceOptions");
    for (size_t row = 0; row < options.rows; row++) {
        wardrobe->options[row].colour = sheet_colour(options, row, "Color");
        wardrobe->options[row].cut = (enum hair_style)sheet_integer(options, row, "Cut");
        wardrobe->options[row].beard = (enum beard)sheet_integer(options, row, "Beard");
        wardrobe->options[row].garb = (enum garb)sheet_integer(options, row, "Garb");
    }
    wardrobe->usual_height = sheet_number(sheet_open(rules, "Appearance"), 0, "UsualHeight");
    read_sliders(wardrobe, sheet_open(rules, "AppearanceSliders"));
    read_outfits(wardrobe, sheet_open(rules, "Professions"));
    read_worn(wardrobe, sheet_open(rules, "Items"), sheet_open(rules, "WornLooks"));
    return wardrobe;
}

/* Hair of nearly the skin's own colour is darkened, or the two would run together. */
static struct colour set_off(struct colour hair, struct colour skin)
{
    const int gap = abs(hair.r - skin.r) + abs(hair.g - skin.g) + abs(hair.b - skin.b);
    return gap < LEAST_CONTRAST ? colour_mix(hair, RGB(0x24140C), 0.45F) : hair;
}

static void put_on_garb(struct looks *looks, enum garb garb)
{
    const bool is_long = garb == GARB_ROBE || garb == GARB_DRESS;
    looks->garb = garb;
    looks->legwear = colour_mix(looks->clothes, DRAB, is_long ? 0.2F : 0.7F);
    looks->boots = garb == GARB_RAGS ? looks->skin : LEATHER;
}

/* Rags are nobody's uniform. */
static void clothe(struct looks *looks, const struct wardrobe *wardrobe, size_t option,
                   int32_t profession)
{
    const float dye = looks->sliders[SLIDER_DYE];
    const struct colour own = wardrobe->options[option].colour;
    const enum garb garb = wardrobe->options[option].garb;
    struct outfit outfit = {.clothes = own,
                            .other_clothes = colour_mix(own, LINEN, 0.3F),
                            .trim = LINEN,
                            .garb = GARB_TUNIC};
    if (profession >= 0 && garb != GARB_RAGS)
        outfit = wardrobe->outfits[profession];
    looks->clothes = colour_mix(outfit.clothes, outfit.other_clothes, dye);
    looks->trim = outfit.trim;
    /* Any numbers of their own will do for luck. */
    const float fancy = chance_of((uint32_t)(1000 * (dye + looks->sliders[SLIDER_MOUTH])), 0);
    looks->hat = garb == GARB_OF_TRADE && fancy < outfit.hat_share ? outfit.hat : HAT_NONE;
    put_on_garb(looks, garb == GARB_OF_TRADE ? outfit.garb : garb);
}

struct looks looks_read(const struct wardrobe *wardrobe, const thorp_frame *frame, size_t row,
                        int32_t profession)
{
    const struct colour skin = cell_colour(frame, "skin", row);
    struct looks looks = {
        .skin = skin,
        .hands = skin,
        .eyes = cell_colour(frame, "iris", row),
        .hair = set_off(cell_colour(frame, "hair", row), skin),
        .hair_style = wardrobe->options[column_integers(frame, "hair_style")[row]].cut,
        .beard = wardrobe->options[column_integers(frame, "facial_hair")[row]].beard,
        .legs = column_integers(frame, "legs")[row],
        .height = fmaxf(column_floats(frame, "height")[row] / wardrobe->usual_height, 0.05F),
    };
    const float *values = column_floats(frame, "slider") + row * wardrobe->slider_count;
    for (size_t slider = 0; slider < SLIDERS; slider++) {
        const bool is_factor = slider < SLIDER_STOOP;
        const int at = wardrobe->sliders[slider];
        const float value = at >= 0 ? values[at] : (float)is_factor;
        looks.sliders[slider] = is_factor ? glm_clamp(value, 0.1F, 4) : glm_clamp_zo(value);
    }
    clothe(&looks, wardrobe, (size_t)column_integers(frame, "clothes")[row], profession);
    if (!column_bytes(frame, "adult")[row])
        looks.hat = HAT_NONE;
    return looks;
}

void looks_wear(struct looks *looks, const struct wardrobe *wardrobe, int32_t item)
{
    const struct worn *worn = &wardrobe->items[item];
    const int wear = worn->wear;
    const struct colour colour =
        worn->dyed ? colour_mix(looks->clothes, RGB(0x2E2A38), 0.45F) : worn->colour;
    if (wear >= WEAR_SHIELD) {
        looks->shield = (enum shield)(wear - WEAR_SHIELD + 1);
    } else if (wear >= WEAR_WEAPON) {
        looks->weapon = (enum implement)(wear - WEAR_WEAPON + 1);
    } else if (wear == WEAR_GLOVES) {
        looks->hands = colour;
    } else if (wear == WEAR_BOOTS) {
        looks->boots = colour;
    } else if (wear == WEAR_LEGWEAR) {
        looks->legwear = colour;
    } else if (wear >= WEAR_COAT) {
        looks->coat = (enum overcoat)(wear - WEAR_COAT + 1);
        looks->coat_colour = colour;
    } else if (wear >= WEAR_HAT) {
        looks->hat = (enum hat)(wear - WEAR_HAT + 1);
        looks->headgear = colour;
    } else if (wear >= WEAR_GARB) {
        looks->clothes = worn->dyed ? looks->clothes : colour;
        put_on_garb(looks, (enum garb)(wear - WEAR_GARB));
    }
}
