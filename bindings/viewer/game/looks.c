#include "game/looks.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "game/game.h"

enum {
    LEAST_CONTRAST = 85,
    MOST_ROWS = 255 /* as the schemas say */
};

/* Each is a table with a Weight, from which every person draws one row. */
enum feature {
    FEATURE_SKIN,
    FEATURE_HAIR,
    FEATURE_STYLE,
    FEATURE_BUILD,
    FEATURES
};

/* The purposes of a person's other draws. */
enum {
    DRAW_HAT = FEATURES,
    DRAW_DYE
};

static const char *const FILES[FEATURES] = {"SkinTones", "HairColors", "HairStyles", "Builds"};

struct lottery {
    float totals[MOST_ROWS]; /* of the weights, up to and with each row */
    size_t rows;
};

struct outfit {
    struct colour clothes, other_clothes, trim;
    enum garb garb;
    enum hat hat;
    float hat_share;
};

struct wardrobe {
    struct lottery lotteries[FEATURES];
    struct colour skins[MOST_ROWS], hairs[MOST_ROWS];
    struct {
        int cut;
        bool bearded;
    } styles[MOST_ROWS];
    struct {
        float height, girth, head;
    } builds[MOST_ROWS];
    struct outfit outfits[MOST_ROWS];
};

static void read_row(struct wardrobe *wardrobe, enum feature feature, struct sheet sheet,
                     size_t row)
{
    if (feature == FEATURE_SKIN) {
        wardrobe->skins[row] = sheet_colour(sheet, row, "Color");
    } else if (feature == FEATURE_HAIR) {
        wardrobe->hairs[row] = sheet_colour(sheet, row, "Color");
    } else if (feature == FEATURE_STYLE) {
        wardrobe->styles[row].cut = sheet_integer(sheet, row, "Cut");
        wardrobe->styles[row].bearded = sheet_integer(sheet, row, "bBeard");
    } else {
        wardrobe->builds[row].height = sheet_number(sheet, row, "Height");
        wardrobe->builds[row].girth = sheet_number(sheet, row, "Girth");
        wardrobe->builds[row].head = sheet_number(sheet, row, "Head");
    }
}

struct wardrobe *wardrobe_create(const thorp_rules *rules)
{
    struct wardrobe *wardrobe = NEW(struct wardrobe);
    for (enum feature feature = 0; feature < FEATURES; feature++) {
        const struct sheet sheet = sheet_open(rules, FILES[feature]);
        float total = 0;
        for (size_t row = 0; row < sheet.rows; row++) {
            total += sheet_number(sheet, row, "Weight");
            wardrobe->lotteries[feature].totals[row] = total;
            read_row(wardrobe, feature, sheet, row);
        }
        wardrobe->lotteries[feature].rows = sheet.rows;
    }
    const struct sheet professions = sheet_open(rules, "Professions");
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
    return wardrobe;
}

/* The first row, if no row has any weight. */
static size_t draw_row(const struct wardrobe *wardrobe, enum feature feature, uint32_t key)
{
    const struct lottery *lottery = &wardrobe->lotteries[feature];
    const float ticket = chance_of(key, feature) * lottery->totals[lottery->rows - 1];
    for (size_t row = 0; row < lottery->rows; row++) {
        if (ticket < lottery->totals[row])
            return row;
    }
    return 0;
}

/* The first, for someone who has left. */
static size_t profession_of(struct game *game, int32_t id)
{
    const struct person *person = people_find(&game->people, id);
    thorp_frame *view = NULL;
    if (person == NULL ||
        thorp_sim_view(game->colony, "people", "profession", &view, NULL) != THORP_OK)
        return 0;
    const size_t row = people_row(&game->people, person);
    const size_t profession =
        row < thorp_frame_rows(view) ? (size_t)cell_number(view, "profession", row) : 0;
    thorp_frame_release(view);
    return profession;
}

/* Hair of nearly the skin's own colour is darkened, or the two would run together. */
static struct colour set_off(struct colour hair, struct colour skin)
{
    const int gap = abs(hair.r - skin.r) + abs(hair.g - skin.g) + abs(hair.b - skin.b);
    return gap < LEAST_CONTRAST ? colour_mix(hair, RGB(0x24140C), 0.45F) : hair;
}

struct looks looks_of(struct game *game, int32_t id)
{
    const struct wardrobe *wardrobe = game->wardrobe;
    const uint32_t key = scramble((uint32_t)thorp_world_seed(game->world)) + (uint32_t)id;
    const struct outfit *outfit = &wardrobe->outfits[profession_of(game, id)];
    const size_t style = draw_row(wardrobe, FEATURE_STYLE, key);
    const size_t build = draw_row(wardrobe, FEATURE_BUILD, key);
    const struct colour skin = wardrobe->skins[draw_row(wardrobe, FEATURE_SKIN, key)];
    return (struct looks){
        .skin = skin,
        .hair = set_off(wardrobe->hairs[draw_row(wardrobe, FEATURE_HAIR, key)], skin),
        .clothes = colour_mix(outfit->clothes, outfit->other_clothes, chance_of(key, DRAW_DYE)),
        .trim = outfit->trim,
        .hair_style = wardrobe->styles[style].cut,
        .bearded = wardrobe->styles[style].bearded,
        .garb = outfit->garb,
        .hat = chance_of(key, DRAW_HAT) < outfit->hat_share ? outfit->hat : HAT_NONE,
        .height = wardrobe->builds[build].height,
        .girth = wardrobe->builds[build].girth,
        .head = wardrobe->builds[build].head,
    };
}
