/* The choice of a generated map's size, on the page of a new game. */
#include "screens/menus/form.h"

#include "common/sheet.h"

enum {
    MIN_SIDE = 64,
    MAX_SIDE = 1024,
    CARDS_ACROSS = 6
};

/* `share` is its side against the largest one's. */
static bool show_card(struct ui *ui, struct rect card, const char *group, int64_t side, float share,
                      bool chosen)
{
    const struct touch touch = choosable_card(ui, card, RAISED, chosen);
    const struct colour accent = ui_accent(ui);
    const struct colour edge = colour_mix(LINE, accent, chosen ? 1 : touch.shine);
    card = rect_inset(card, GAP, GAP);
    const int64_t columns[2] = {side, side};
    ui_text(ui, cut_top(&card, TEXT_ROW), TYPE_STRONG, ALIGN_CENTRE, chosen ? accent : INK, group);
    ui_text(ui, cut_bottom(&card, TEXT_ROW), TYPE_SMALL, ALIGN_CENTRE, INK_FAINT,
            metres_text(ui, columns));
    ui_text(ui, cut_bottom(&card, TEXT_ROW), TYPE_NUMBER, ALIGN_CENTRE, INK,
            size_text(ui, columns));
    draw_diamond(ui, rect_middle(card), V2(42 * share, 21 * share), colour_faded(edge, 0.8F));
    return touch.clicks > 0;
}

static void show_presets(struct new_game_page *page, struct form *form, struct rect *room,
                         struct sheet sizes)
{
    float largest = 0;
    for (size_t row = 0; row < sizes.rows; row++)
        largest = fmaxf(largest, sheet_number(sizes, row, "Side"));
    struct rect cards = {0};
    for (size_t row = 0; row < sizes.rows; row++) {
        if (row % CARDS_ACROSS == 0)
            cards = cut_row(room, FORM_CARD_HEIGHT);
        const int64_t side = sheet_integer(sizes, row, "Side");
        if (show_card(form->ui, rect_column(cards, row % CARDS_ACROSS, CARDS_ACROSS),
                      sheet_name(sizes, row, "Group"), side, (float)side / largest,
                      row == page->size))
            page->size = row;
        if (row == page->size)
            form->start.columns[0] = form->start.columns[1] = side;
    }
}

static void show_custom(struct new_game_page *page, struct form *form, struct rect row,
                        size_t custom)
{
    struct ui *ui = form->ui;
    if (ui_button(ui, cut_column(&row, FORM_LABEL_WIDTH - GAP), "Custom",
                  look_if(page->size == custom, LOOK_ACTIVE)))
        page->size = custom;
    if (form_entry(form, cut_left(&row, 90), &page->sides[0], "Width"))
        page->size = custom;
    ui_text(ui, cut_left(&row, 30), TYPE_BODY, ALIGN_CENTRE, INK_SOFT, TIMES);
    if (form_entry(form, cut_column(&row, 90), &page->sides[1], "Length"))
        page->size = custom;
    if (page->size != custom) {
        form_verdict(form, row, NULL, ui_format(ui, "From %d to %d a side", MIN_SIDE, MAX_SIDE));
        return;
    }
    int64_t *sides = form->start.columns;
    const char *fault = read_count(ui, &page->sides[0], "The width", MIN_SIDE, MAX_SIDE, &sides[0]);
    if (fault == NULL)
        fault = read_count(ui, &page->sides[1], "The length", MIN_SIDE, MAX_SIDE, &sides[1]);
    form_verdict(form, row, fault, metres_text(ui, sides));
}

float new_land_height(const thorp_rules *rules)
{
    const size_t rows = (sheet_open(rules, "MapSizes").rows + CARDS_ACROSS - 1) / CARDS_ACROSS;
    return (float)rows * (FORM_CARD_HEIGHT + GAP) + GAP + ROW;
}

void new_land_show(struct new_game_page *page, struct form *form, struct rect room,
                   const thorp_rules *rules)
{
    const struct sheet sizes = sheet_open(rules, "MapSizes");
    show_presets(page, form, &room, sizes);
    show_custom(page, form, cut_bottom(&room, ROW), sizes.rows);
}
