/* The designer's controls. Each choice and each slider is a row of the rules. */
#include "screens/designer/parts.h"

#include "common/sheet.h"
#include "common/words.h"

#include <string.h>

static const float LABEL_WIDTH = 104;
static const float READING_WIDTH = 52;
static const float CHIP_HEIGHT = 25;
static const float SLIDER_HEIGHT = 24;

enum {
    CHIPS_ACROSS = 4,
    SWATCHES_ACROSS = 9
};

/* One frame's pass over the form. */
struct pass {
    struct ui *ui;
    struct rect room;
    struct design *design;
    thorp_error *refusal;
    bool changed;
};

/* A field whose value is the key of a row. */
struct menu_of_rows {
    const char *label;
    enum design_part part;
    const char *field, *file;
    const char *slot; /* of AppearanceOptions.csv, or NULL */
    enum design_tab tab;
    bool has_colours;
};

static const struct menu_of_rows MENUS[] = {
    {"Xenotype", DESIGN_PERSON, "xenotype", "Xenotypes", NULL, TAB_PERSON, false},
    {"Profession", DESIGN_PERSON, "profession", "Professions", NULL, TAB_PERSON, false},
    {"Ancestry", DESIGN_LOOK, "ancestry", "Ancestries", NULL, TAB_BODY, false},
    {"Build", DESIGN_LOOK, "body_type", "AppearanceOptions", "BodyType", TAB_BODY, false},
    {"Clothes", DESIGN_LOOK, "clothes", "AppearanceOptions", "Clothes", TAB_BODY, false},
    {"Eyes", DESIGN_LOOK, "eyes", "AppearanceOptions", "Eyes", TAB_FACE, true},
    {"Colour", DESIGN_LOOK, "hair_color", "AppearanceOptions", "HairColor", TAB_HAIR, true},
    {"Style", DESIGN_LOOK, "hair_style", "AppearanceOptions", "HairStyle", TAB_HAIR, false},
    {"Beard", DESIGN_LOOK, "facial_hair", "AppearanceOptions", "FacialHair", TAB_HAIR, false},
    {"Voice", DESIGN_LOOK, "voice", "Voices", NULL, TAB_VOICE, false},
};

const char *spelt_out(struct ui *ui, const char *key)
{
    char words[2 * THORP_MAX_NAME_BYTES] = "";
    size_t length = 0;
    for (const char *at = key; *at != '\0' && length + 2 < sizeof words; at++) {
        const bool starts_word = at > key && SDL_isupper(*at) && SDL_islower(at[-1]);
        if (starts_word)
            words[length++] = ' ';
        words[length++] = (char)(starts_word ? SDL_tolower(*at) : *at);
    }
    return ui_format(ui, "%s", words);
}

static bool set_text(struct pass *pass, enum design_part part, const char *field, const char *text)
{
    pass->changed = true;
    *pass->refusal = (thorp_error){0};
    return design_set_text(pass->design, part, field, text, pass->refusal);
}

static struct rect labelled_row(struct pass *pass, const char *label, float height)
{
    return labelled(pass->ui, cut_top(&pass->room, height), LABEL_WIDTH, label);
}

/* Leaves out what the library would only replace. */
static bool is_offered(const struct design *design, const struct menu_of_rows *menu,
                       struct sheet sheet, size_t row)
{
    if (menu->slot != NULL)
        return words_equal(sheet_text(sheet, row, "Slot"), menu->slot) &&
               (design->is_adult || !sheet_integer(sheet, row, "bAdultOnly"));
    if (words_equal(menu->file, "Xenotypes"))
        return !sheet_integer(sheet, row, "bPlainLook");
    if (!words_equal(menu->file, "Voices"))
        return true;
    const float years = design_number(design, DESIGN_PERSON, "age") / design->lifespan;
    return years >= sheet_number(sheet, row, "FromYears") &&
           years < sheet_number(sheet, row, "ToYears");
}

static bool show_swatch(struct ui *ui, struct rect cell, const char *name, struct colour colour,
                        bool chosen)
{
    const struct touch touch = ui_touch(ui, cell);
    ui_frame(ui, cell, 6, RAISED, colour_mix(LINE, ui_accent(ui), chosen ? 1 : touch.shine));
    ui_frame(ui, rect_inset(cell, 4, 4), 3, colour, colour);
    ui_name(ui, cell, name);
    ui_tip(ui, cell, name);
    return touch.clicks > 0;
}

static void show_menu(struct pass *pass, const struct menu_of_rows *menu)
{
    struct ui *ui = pass->ui;
    const struct sheet sheet = sheet_open(pass->design->rules, menu->file);
    const size_t across = menu->has_colours ? SWATCHES_ACROSS : CHIPS_ACROSS;
    struct rect line = {0};
    for (size_t row = 0, shown = 0; row < sheet.rows; row++) {
        if (!is_offered(pass->design, menu, sheet, row))
            continue;
        if (shown % across == 0) {
            line = labelled_row(pass, shown == 0 ? menu->label : "", CHIP_HEIGHT);
            cut_top(&pass->room, GAP / 2);
        }
        const struct rect cell = rect_column(line, shown++ % across, across);
        const char *key = sheet_key(sheet, row);
        const char *name = spelt_out(ui, key);
        const bool chosen = words_equal(key, design_text(pass->design, menu->part, menu->field));
        const bool clicked =
            menu->has_colours
                ? show_swatch(ui, cell, name, sheet_colour(sheet, row, "Color"), chosen)
                : ui_button(ui, cell, name, LOOK_VERBATIM | look_if(chosen, LOOK_ACTIVE));
        if (clicked)
            set_text(pass, menu->part, menu->field, key);
    }
    cut_top(&pass->room, GAP);
}

struct scale {
    const char *label;
    enum design_part part;
    const char *field;
    float low, high;
    int decimals;
};

static void show_scale(struct pass *pass, struct scale scale)
{
    struct ui *ui = pass->ui;
    struct rect row = labelled_row(pass, scale.label, SLIDER_HEIGHT);
    const double steps = pow(10, scale.decimals);
    float value = design_number(pass->design, scale.part, scale.field);
    /* Years are counted as birthdays are, and adding 0 drops the sign of -0. */
    const double shown = (scale.decimals == 0 ? floorf(value) : round(value * steps) / steps) + 0.0;
    ui_text(ui, cut_right(&row, READING_WIDTH), TYPE_NUMBER, ALIGN_RIGHT, INK,
            ui_format(ui, "%.*f", scale.decimals, shown));
    if (!ui_slider(ui, row, ui_format(ui, "Set %s", scale.label), scale.low, scale.high, &value))
        return;
    pass->changed = true;
    *pass->refusal = (thorp_error){0};
    design_set_number(pass->design, scale.part, scale.field, round(value * steps) / steps,
                      pass->refusal);
}

static void show_sliders(struct pass *pass, int tab)
{
    const struct sheet sliders = sheet_open(pass->design->rules, "AppearanceSliders");
    for (size_t row = 0; row < sliders.rows; row++) {
        const char *key = sheet_key(sliders, row);
        if (sheet_integer(sliders, row, "Tab") == tab - TAB_BODY)
            show_scale(pass, (struct scale){spelt_out(pass->ui, key), DESIGN_SLIDERS, key,
                                            sheet_number(sliders, row, "Min"),
                                            sheet_number(sliders, row, "Max"), 2});
    }
}

/* A nickname that is refused gives way to the one from before. */
static void show_names(struct design_form *form, struct pass *pass)
{
    static const char *const FIELDS[DESIGN_NAMES] = {"first_name", "name", "last_name"};
    static const char *const HINTS[DESIGN_NAMES] = {"First name", "Nickname", "Last name"};
    struct ui *ui = pass->ui;
    if (!ui_has_keys(ui)) {
        for (size_t i = 0; i < DESIGN_NAMES; i++)
            field_set(&form->names[i], design_text(pass->design, DESIGN_PERSON, FIELDS[i]));
        WRITE(form->nickname, "%s", design_text(pass->design, DESIGN_PERSON, "name"));
    }
    struct rect hints = cut_top(&pass->room, TEXT_ROW);
    cut_left(&hints, LABEL_WIDTH);
    const struct rect row = labelled_row(pass, "Name", ROW);
    cut_top(&pass->room, 1.5F * GAP);
    for (size_t i = 0; i < DESIGN_NAMES; i++) {
        ui_text(ui, rect_column(hints, i, DESIGN_NAMES), TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
                HINTS[i]);
        const enum entry entry =
            ui_field(ui, rect_column(row, i, DESIGN_NAMES), &form->names[i], HINTS[i]);
        if (entry == ENTRY_SUBMITTED)
            ui_focus(ui, NULL);
        if (entry != ENTRY_CHANGED)
            continue;
        const bool taken = set_text(pass, DESIGN_PERSON, FIELDS[i], trimmed(ui, &form->names[i]));
        if (!taken && words_equal(FIELDS[i], "name"))
            design_set_text(pass->design, DESIGN_PERSON, "name", form->nickname, &(thorp_error){0});
    }
}

static void show_sex_and_age(struct pass *pass)
{
    static const char *const SEXES[] = {"Female", "Male"};
    const struct rect row = labelled_row(pass, "Sex", CHIP_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(SEXES); i++) {
        const bool chosen =
            strcasecmp(SEXES[i], design_text(pass->design, DESIGN_PERSON, "sex")) == 0;
        if (ui_button(pass->ui, rect_column(row, i, CHIPS_ACROSS), SEXES[i],
                      LOOK_VERBATIM | look_if(chosen, LOOK_ACTIVE)) &&
            !chosen)
            set_text(pass, DESIGN_PERSON, "sex", SEXES[i]);
    }
    cut_top(&pass->room, GAP);
    const float oldest = sheet_number(sheet_open(pass->design->rules, "Appearance"), 0, "OldAt");
    show_scale(pass,
               (struct scale){"Age", DESIGN_PERSON, "age", 0, oldest * pass->design->lifespan, 0});
    cut_top(&pass->room, GAP);
}

static void show_nature(struct pass *pass)
{
    struct ui *ui = pass->ui;
    const struct sheet traits = sheet_open(pass->design->rules, "Traits");
    for (size_t row = 0; row < traits.rows; row++) {
        const char *key = sheet_key(traits, row);
        show_scale(pass, (struct scale){spelt_out(ui, key), DESIGN_TRAITS, key, -1, 1, 2});
    }
    const struct sheet genes = sheet_open(pass->design->rules, "Genes");
    const char *carried = "";
    for (size_t row = 0; row < genes.rows; row++) {
        const char *name = spelt_out(ui, sheet_key(genes, row));
        if (design_number(pass->design, DESIGN_GENES, sheet_key(genes, row)) > 0)
            carried = joined(ui, carried, name);
    }
    ui_text(ui, labelled_row(pass, "Genes", SLIDER_HEIGHT), TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            carried[0] != '\0' ? carried : "None of note");
}

bool design_form_show(struct design_form *form, struct ui *ui, struct rect room,
                      struct design *design, thorp_error *refusal)
{
    static const char *const TABS[DESIGN_TABS] = {"Person", "Body", "Face", "Hair", "Voice"};
    if (ui_tabs(ui, cut_row(&room, ROW), TABS, DESIGN_TABS, &form->tab))
        form->scroll = (struct scroll){0};
    cut_top(&room, GAP);
    struct pass pass = {ui, ui_scroll_begin(ui, &form->scroll, room), design, refusal, false};
    if (form->tab == TAB_PERSON) {
        show_names(form, &pass);
        show_sex_and_age(&pass);
    }
    for (size_t i = 0; i < COUNT_OF(MENUS); i++) {
        if ((int)MENUS[i].tab == form->tab)
            show_menu(&pass, &MENUS[i]);
    }
    if (form->tab == TAB_PERSON)
        show_nature(&pass);
    if (form->tab == TAB_BODY)
        show_scale(&pass, (struct scale){"Skin tone", DESIGN_LOOK, "skin_tone", 0, 1, 2});
    show_sliders(&pass, form->tab);
    ui_scroll_end(ui, &form->scroll, pass.room);
    return pass.changed;
}
