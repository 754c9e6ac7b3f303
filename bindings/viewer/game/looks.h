/* What a creature looks like, as the colony's queries of looks tell it. */
#ifndef VIEWER_GAME_LOOKS_H
#define VIEWER_GAME_LOOKS_H

#include "common/colour.h"

#include <thorp/thorp.h>

/* In the order of the choices of AppearanceOptions.Cut. */
enum hair_style {
    HAIR_SHORT,
    HAIR_TOUSLED,
    HAIR_BOB,
    HAIR_LONG,
    HAIR_BUN,
    HAIR_PONYTAIL,
    HAIR_BUNCHES,
    HAIR_CURLS,
    HAIR_BRAIDS,
    HAIR_CREST,
    HAIR_BALD, /* but for the back and sides */
    HAIR_SHAVED,
    HAIR_STYLES
};

/* Of its Beard. */
enum beard {
    BEARD_NONE,
    BEARD_MOUSTACHE,
    BEARD_GOATEE,
    BEARD_SHORT,
    BEARD_FULL,
    BEARD_LONG,
    BEARDS
};

/* Of its Garb, and of Professions.Garb. */
enum garb {
    GARB_TUNIC,
    GARB_APRON,
    GARB_ROBE,
    GARB_DRESS,
    GARB_VEST,
    GARB_RAGS,
    GARBS,
    GARB_OF_TRADE = GARBS
};

/* Of Professions.Hat, and then those that are only ever items. */
enum hat {
    HAT_NONE,
    HAT_BRIMMED,
    HAT_CAP,
    HAT_WOOLLY,
    HAT_POINTED,
    HAT_HOOD,
    HAT_HELMET,
    HATS
};

enum overcoat {
    OVERCOAT_NONE,
    OVERCOAT_SHAWL,
    OVERCOAT_CLOAK,
    OVERCOAT_LONG,
    OVERCOAT_ARMOUR,
    OVERCOATS
};

/* What a hand holds. These two are in the order of the last choices of WornLooks.Shape. */
enum implement {
    IMPLEMENT_NONE,
    IMPLEMENT_PICK,
    IMPLEMENT_AXE,
    IMPLEMENT_HOE,
    IMPLEMENT_SICKLE,
    IMPLEMENT_HAMMER,
    IMPLEMENT_SPOON,
    IMPLEMENT_ROD,
    IMPLEMENT_BOW,
    IMPLEMENT_SWORD,
    IMPLEMENT_DAGGER,
    IMPLEMENT_SPEAR,
    IMPLEMENT_HALBERD,
    IMPLEMENT_CLUB,
    IMPLEMENT_MACE,
    IMPLEMENT_STAFF,
    IMPLEMENT_CROSSBOW,
    IMPLEMENT_GUN,
    IMPLEMENT_POT,
    IMPLEMENT_SLING,
    IMPLEMENTS
};

enum shield {
    SHIELD_NONE,
    SHIELD_LARGE,
    SHIELD_SMALL
};

/* The rows of AppearanceSliders.csv that are drawn. */
enum slider {
    SLIDER_GIRTH,
    SLIDER_HEAD,
    SLIDER_LEGS,
    SLIDER_FACE_WIDTH,
    SLIDER_EYES,
    SLIDER_EYE_SPACING,
    SLIDER_BROWS,
    SLIDER_NOSE,
    SLIDER_NOSE_LENGTH,
    SLIDER_MOUTH,
    SLIDER_EARS,
    SLIDER_STOOP, /* those before this are factors, and the rest are shares */
    SLIDER_EAR_POINT,
    SLIDER_TUSKS,
    SLIDER_FRECKLES,
    SLIDER_WRINKLES,
    SLIDER_SCOWL,
    SLIDER_HOLLOWNESS,
    SLIDER_DYE,
    SLIDERS
};

struct looks {
    struct colour skin, eyes, hair, clothes;
    struct colour trim; /* of a collar, an apron or a hat */
    struct colour legwear, boots, hands, coat_colour, headgear;
    enum hair_style hair_style;
    enum beard beard;
    enum garb garb;
    enum hat hat;
    enum overcoat coat;
    enum implement weapon;
    enum shield shield;
    int legs;
    float height; /* a factor on the usual, or 0 if the look has yet to be read */
    float sliders[SLIDERS];
};

static inline bool looks_have_pointed_ears(const struct looks *looks)
{
    return looks->sliders[SLIDER_EAR_POINT] > 0.1F;
}

/* What a game keeps of the rules for looks. It is freed with free. */
struct wardrobe *wardrobe_create(const thorp_rules *rules);

/* From a row of `looks`, `sample_looks` or any query with their columns. A profession's row gives
 * the clothes their colours and perhaps a hat; -1 is none. */
struct looks looks_read(const struct wardrobe *wardrobe, const thorp_frame *frame, size_t row,
                        int32_t profession);

/* Puts a row of Items.csv on them, or in their hand. */
void looks_wear(struct looks *looks, const struct wardrobe *wardrobe, int32_t item);

#endif
