/* The options and sliders that looks are made of. */
#include "base/draw.h"
#include "base/error.h"
#include "life/looks/parts.h"
#include "rules/keys.h"

#include <math.h>

const char *const PICK_NAMES[PICKS] = {"eyes",    "hair_color", "hair_style", "facial_hair",
                                       "clothes", "body_type",  "ancestry",   "voice"};

const struct look_menu *looks_menu(const struct looks *looks, enum pick pick)
{
    if (pick == PICK_ANCESTRY)
        return &looks->ancestries;
    return pick == PICK_VOICE ? &looks->voices : &looks->options;
}

bool looks_is_plain(const struct looks *looks, int32_t xenotype)
{
    return rules_number(looks->xenotypes, (size_t)xenotype, "bPlainLook") != 0;
}

struct column *looks_add_sliders(const struct looks *looks, struct table *table)
{
    const thorp_column about = {.name = "slider",
                                .type = THORP_FLOAT32,
                                .width = looks->slider_count,
                                .parts = looks->slider_names};
    return table_declare(table, &about);
}

static void open_menu(struct look_menu *menu, const struct rules_file *file, enum pick pick)
{
    menu->file = file;
    menu->count = rules_rows(file);
    for (size_t row = 0; row < menu->count; row++) {
        menu->options[row] = (struct look_option){
            .pick = (int32_t)pick,
            .sex = pick == PICK_ANCESTRY ? ANY_SEX : rules_index(file, row, "Sex") - 1,
            .to_years = INFINITY,
            .weight = rules_number(file, row, "Weight"),
        };
    }
}

static void read_menus(struct looks *looks, const thorp_rules *rules)
{
    open_menu(&looks->ancestries, rules_file(rules, "Ancestries"), PICK_ANCESTRY);
    open_menu(&looks->options, rules_file(rules, "AppearanceOptions"), PICK_EYES);
    open_menu(&looks->voices, rules_file(rules, "Voices"), PICK_VOICE);
    for (size_t row = 0; row < looks->options.count; row++) {
        struct look_option *option = &looks->options.options[row];
        option->pick = rules_index(looks->options.file, row, "Slot");
        option->adult_only = rules_number(looks->options.file, row, "bAdultOnly") != 0;
    }
    for (size_t row = 0; row < looks->voices.count; row++) {
        struct look_option *voice = &looks->voices.options[row];
        voice->from_years = (float)rules_number(looks->voices.file, row, "FromYears");
        voice->to_years = (float)rules_number(looks->voices.file, row, "ToYears");
    }
}

static void read_sliders(struct looks *looks, const struct rules_file *file)
{
    looks->slider_file = file;
    looks->slider_count = rules_rows(file);
    for (size_t row = 0; row < looks->slider_count; row++) {
        looks->slider_names[row] = rules_key(file, row);
        looks->sliders[row] = (struct slider){
            .address = draw_address_of(rules_key(file, row)),
            .least = (float)rules_number(file, row, "Min"),
            .most = (float)rules_number(file, row, "Max"),
            .usual = (float)rules_number(file, row, "Usual"),
            .spread = (float)rules_number(file, row, "Spread"),
            .male_shift = (float)rules_number(file, row, "MaleShift"),
            .heredity = (float)rules_number(file, row, "Heredity"),
            .young = (float)rules_number(file, row, "YoungShift"),
            .old = (float)rules_number(file, row, "OldShift"),
        };
    }
    looks->height = keys_find(file, "Height");
    looks->greying = keys_find(file, "Greying");
    looks->pitch = keys_find(file, "VoicePitch");
    looks->speed = keys_find(file, "VoiceSpeed");
}

/* So that there is always something to roll, and everybody is clothed. */
static thorp_status check_slot(const struct look_menu *menu, enum pick pick, int32_t sex,
                               thorp_error *error)
{
    for (size_t row = 0; row < menu->count; row++) {
        const struct look_option *option = &menu->options[row];
        const bool suits = option->sex == ANY_SEX || option->sex == sex;
        if (option->pick == (int32_t)pick && suits && !option->adult_only)
            return THORP_OK;
    }
    return FAIL(error, THORP_ERR_RULES,
                "AppearanceOptions.csv has no %s for a %s child; add a row for that Slot whose Sex "
                "is Any and whose bAdultOnly is False",
                PICK_NAMES[pick], SEX_NAMES[sex]);
}

thorp_status looks_read_rules(struct looks *looks, const thorp_rules *rules, thorp_error *error)
{
    looks->tuning = rules_file(rules, "Appearance");
    looks->tones = rules_file(rules, "SkinTones");
    looks->xenotypes = rules_file(rules, "Xenotypes");
    read_menus(looks, rules);
    read_sliders(looks, rules_file(rules, "AppearanceSliders"));
    for (enum pick pick = 0; pick < PICK_ANCESTRY; pick++) {
        for (int32_t sex = 0; sex < SEXES; sex++)
            TRY(check_slot(&looks->options, pick, sex, error));
    }
    return THORP_OK;
}
