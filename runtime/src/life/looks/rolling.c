/* Looks from luck, and from parents. */
#include "base/draw.h"
#include "life/looks/parts.h"

#include <math.h>

enum {
    ADDRESS_SKIN = PICKS /* a pick's address is its number, and a slider's follows from its name */
};

struct look look_open(void)
{
    struct look look = {.skin_tone = LOOK_OPEN};
    for (size_t pick = 0; pick < PICKS; pick++)
        look.picks[pick] = LOOK_OPEN;
    for (size_t slider = 0; slider < MAX_SLIDERS; slider++)
        look.sliders[slider] = LOOK_OPEN;
    return look;
}

float look_number(double value, float least, float most)
{
    const float rounded = (float)(floor(CLAMP(value, least, most) * 1000 + 0.5) / 1000);
    return CLAMP(rounded, least, most);
}

static bool suits_age(const struct looks *looks, const struct look_option *option,
                      const struct sitter *sitter)
{
    return sitter->years >= option->from_years && sitter->years < option->to_years &&
           (!option->adult_only || ages_stage_is_adult(&looks->life->ages, sitter->stage));
}

static bool suits_sex(const struct look_option *option, const struct sitter *sitter)
{
    return option->sex == ANY_SEX || option->sex == sitter->sex;
}

/* The rows that could be drawn, with their running totals. */
struct lottery {
    size_t count;
    int32_t rows[MAX_LOOK_ROWS];
    double totals[MAX_LOOK_ROWS];
};

struct choosing {
    const struct looks *looks;
    const struct sitter *sitter;
    enum pick pick;
    const struct look_menu *menu;
    struct lottery *lottery;
};

static void offer(const struct choosing *choosing, int32_t row, double weight)
{
    const struct look_option *option = &choosing->menu->options[row];
    struct lottery *lottery = choosing->lottery;
    if (option->pick != (int32_t)choosing->pick || weight <= 0 ||
        !suits_sex(option, choosing->sitter) ||
        !suits_age(choosing->looks, option, choosing->sitter))
        return;
    const double before = lottery->count > 0 ? lottery->totals[lottery->count - 1] : 0;
    lottery->rows[lottery->count] = row;
    lottery->totals[lottery->count++] = before + weight;
}

/* Each of these three is heeded only if those before it offered nothing. */
static void offer_odds(const struct choosing *choosing, const struct rules_file *file, int32_t row)
{
    if (choosing->lottery->count > 0 || row < 0 || choosing->pick >= PICK_ANCESTRY)
        return;
    size_t count = 0;
    const struct rules_item *odds = rules_list(file, (size_t)row, "LookOdds", &count);
    for (size_t i = 0; i < count; i++)
        offer(choosing, odds[i].index, odds[i].number);
}

static void offer_by_weight(const struct choosing *choosing)
{
    if (choosing->lottery->count > 0)
        return;
    for (size_t row = 0; row < choosing->menu->count; row++)
        offer(choosing, (int32_t)row, choosing->menu->options[row].weight);
}

static void offer_first(const struct choosing *choosing)
{
    for (size_t row = 0; row < choosing->menu->count && choosing->lottery->count == 0; row++)
        offer(choosing, (int32_t)row, 1);
}

static uint64_t luck_of(const struct sitter *sitter, uint32_t purpose, uint64_t address)
{
    return draw(0, purpose, sitter->key, address);
}

/* -1 if no row suits them, as may be so of voices. */
static int32_t roll_pick(const struct looks *looks, const struct sitter *sitter, enum pick pick,
                         int32_t ancestry, bool plain)
{
    struct lottery lottery;
    lottery.count = 0;
    const struct choosing choosing = {looks, sitter, pick, looks_menu(looks, pick), &lottery};
    if (!(plain && pick == PICK_BODY_TYPE)) {
        offer_odds(&choosing, looks->xenotypes, sitter->xenotype);
        offer_odds(&choosing, looks->ancestries.file, ancestry);
        offer_by_weight(&choosing);
    }
    offer_first(&choosing);
    if (lottery.count == 0)
        return -1;
    const double ticket =
        draw_unit(luck_of(sitter, DRAW_LOOK, pick)) * lottery.totals[lottery.count - 1];
    size_t drawn = 0;
    while (drawn + 1 < lottery.count && lottery.totals[drawn] <= ticket)
        drawn++;
    return lottery.rows[drawn];
}

/* From -1 to 1, and most often near 0. */
static double stray(const struct sitter *sitter, uint32_t purpose, uint64_t address)
{
    const uint64_t luck = luck_of(sitter, purpose, address);
    return draw_unit(luck) - draw_unit(draw_within(luck, 0));
}

static double usual_for(const struct slider *slider, const struct sitter *sitter)
{
    return slider->usual + (sitter->sex == SEX_MALE ? slider->male_shift : -slider->male_shift);
}

static float roll_skin(const struct looks *looks, const struct sitter *sitter, int32_t ancestry)
{
    if (ancestry < 0)
        return look_number(rules_number(looks->tuning, 0, "PlainSkinTone"), 0, 1);
    const double least = rules_number(looks->ancestries.file, (size_t)ancestry, "SkinToneMin");
    const double most = rules_number(looks->ancestries.file, (size_t)ancestry, "SkinToneMax");
    const double share = draw_unit(luck_of(sitter, DRAW_LOOK, ADDRESS_SKIN));
    return look_number(least + (most - least) * share, 0, 1);
}

static void make_plain(const struct looks *looks, struct look *look)
{
    look->picks[PICK_ANCESTRY] = look->picks[PICK_BODY_TYPE] = LOOK_OPEN;
    look->skin_tone = LOOK_OPEN;
    for (size_t i = 0; i < looks->slider_count; i++)
        look->sliders[i] = looks->sliders[i].usual;
}

struct look looks_complete(const struct looks *looks, const struct sitter *sitter, struct look kept)
{
    const bool plain = looks_is_plain(looks, sitter->xenotype);
    int32_t *ancestry = &kept.picks[PICK_ANCESTRY];
    if (plain)
        make_plain(looks, &kept);
    else if (*ancestry == LOOK_OPEN)
        *ancestry = roll_pick(looks, sitter, PICK_ANCESTRY, -1, false);
    for (enum pick pick = 0; pick < PICKS; pick++) {
        const int32_t row = kept.picks[pick];
        const bool stands =
            row != LOOK_OPEN && suits_age(looks, &looks_menu(looks, pick)->options[row], sitter);
        if (!stands && pick != PICK_ANCESTRY)
            kept.picks[pick] = roll_pick(looks, sitter, pick, *ancestry, plain);
    }
    if (kept.skin_tone == LOOK_OPEN)
        kept.skin_tone = roll_skin(looks, sitter, *ancestry);
    for (size_t i = 0; i < looks->slider_count; i++) {
        const struct slider *slider = &looks->sliders[i];
        double value = kept.sliders[i];
        if (value == LOOK_OPEN)
            value = usual_for(slider, sitter) +
                    slider->spread * stray(sitter, DRAW_LOOK, slider->address);
        kept.sliders[i] = look_number(value, slider->least, slider->most);
    }
    return kept;
}

struct look looks_roll(const struct looks *looks, const struct sitter *sitter)
{
    return looks_complete(looks, sitter, look_open());
}

static int32_t inherit_pick(const struct looks *looks, const struct sitter *child, enum pick pick,
                            const struct look theirs[2], double chance)
{
    const uint64_t luck = luck_of(child, DRAW_LOOK_HANDED_ON, pick);
    const int32_t row = theirs[draw_within(luck, 0) & 1].picks[pick];
    const bool takes = row >= 0 && draw_unit(luck) < chance &&
                       suits_sex(&looks_menu(looks, pick)->options[row], child);
    return takes ? row : LOOK_OPEN;
}

/* The child's own luck makes up the variety that the parents' mean has lost. */
static float inherit_slider(const struct looks *looks, size_t index, const struct sitter *child,
                            const struct sitter parents[2], const struct look theirs[2])
{
    const struct slider *slider = &looks->sliders[index];
    const double heredity = slider->heredity;
    double handed = 0;
    for (size_t parent = 0; parent < 2; parent++)
        handed += (theirs[parent].sliders[index] - usual_for(slider, &parents[parent])) / 2;
    const double own = slider->spread * stray(child, DRAW_LOOK_HANDED_ON, slider->address);
    const double value =
        usual_for(slider, child) + heredity * handed + sqrt(1 - heredity * heredity / 2) * own;
    return look_number(value, slider->least, slider->most);
}

struct look looks_inherit(const struct looks *looks, const struct sitter *child,
                          const struct sitter parents[2], const struct look theirs[2])
{
    static const enum pick IN_THE_BLOOD[] = {PICK_EYES, PICK_HAIR_COLOR, PICK_BODY_TYPE};
    const double chance = rules_number(looks->tuning, 0, "InheritChance");
    struct look look = look_open();
    look.picks[PICK_ANCESTRY] = inherit_pick(looks, child, PICK_ANCESTRY, theirs, 1);
    for (size_t i = 0; i < COUNT_OF(IN_THE_BLOOD); i++)
        look.picks[IN_THE_BLOOD[i]] = inherit_pick(looks, child, IN_THE_BLOOD[i], theirs, chance);
    const double own = rules_number(looks->tuning, 0, "SkinToneSpread") *
                       stray(child, DRAW_LOOK_HANDED_ON, ADDRESS_SKIN);
    look.skin_tone = look_number((theirs[0].skin_tone + theirs[1].skin_tone) / 2 + own, 0, 1);
    for (size_t i = 0; i < looks->slider_count; i++) {
        if (looks->sliders[i].heredity > 0)
            look.sliders[i] = inherit_slider(looks, i, child, parents, theirs);
    }
    return look;
}
