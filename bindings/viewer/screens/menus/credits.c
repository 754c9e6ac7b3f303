/* The page that lists Credits.csv by group, and then each mod with its own rows. */
#include "screens/menus/parts.h"

#include "common/sheet.h"
#include "common/words.h"

static const float LICENSE_WIDTH = 180, TITLE_WIDTH = 250;

static void show_note(struct ui *ui, struct rect *from, const char *note)
{
    if (note[0] != '\0')
        ui_paragraph(ui, from, TYPE_SMALL, INK_FAINT, note);
}

static void show_credit(struct ui *ui, struct rect *from, struct sheet credits, size_t row)
{
    struct rect line = cut_top(from, ROW);
    ui_text(ui, cut_column(&line, TITLE_WIDTH), TYPE_BODY, ALIGN_LEFT, INK,
            sheet_name(credits, row, "Title"));
    ui_text(ui, cut_right(&line, LICENSE_WIDTH), TYPE_SMALL, ALIGN_RIGHT, INK_FAINT,
            sheet_text(credits, row, "License"));
    ui_text(ui, line, TYPE_BODY, ALIGN_LEFT, INK_SOFT, sheet_text(credits, row, "Author"));
    show_note(ui, from, sheet_text(credits, row, "Note"));
}

static const thorp_mod_about *source_of(struct sheet credits, size_t row)
{
    return thorp_rules_row_source(credits.rules, credits.file, row);
}

static void show_base(struct ui *ui, struct rect *from, struct sheet credits)
{
    const char *group = NULL;
    for (size_t row = 0; row < credits.rows; row++) {
        if (source_of(credits, row) != NULL)
            continue;
        const char *own = sheet_text(credits, row, "Group");
        if (group == NULL || !words_equal(group, own))
            ui_section(ui, from, own);
        group = own;
        show_credit(ui, from, credits, row);
    }
}

static void show_mod(struct ui *ui, struct rect *from, struct sheet credits,
                     const thorp_mod_about *mod)
{
    ui_section(ui, from, ui_format(ui, "Mod: %s %s", mod->name, mod->version));
    if (mod->authors[0] != '\0')
        ui_paragraph(ui, from, TYPE_BODY, INK_SOFT, ui_format(ui, "By %s", mod->authors));
    show_note(ui, from, mod->description);
    for (size_t row = 0; row < credits.rows; row++) {
        if (source_of(credits, row) == mod)
            show_credit(ui, from, credits, row);
    }
}

bool credits_show(struct scroll *scroll, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct sheet credits = sheet_open(desk->rules, "Credits");
    bool open = true;
    struct rect room = page_begin(ui, "Credits", 900, 680, &open);
    struct rect foot = page_foot(&room);
    struct rect rest = ui_scroll_begin(ui, scroll, room);
    show_base(ui, &rest, credits);
    for (size_t i = 0; thorp_rules_mod(desk->rules, i) != NULL; i++)
        show_mod(ui, &rest, credits, thorp_rules_mod(desk->rules, i));
    ui_scroll_end(ui, scroll, rest);
    return !foot_button(ui, &foot, "Back", LOOK_PLAIN) && open;
}
