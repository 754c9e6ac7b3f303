/* The choice of a town's style and size, on the page of a new game. */
#include "screens/menus/form.h"

#include "common/sheet.h"
#include "common/words.h"

enum {
    STYLES_ACROSS = 6,
    MOST_ROOF_CORNERS = 8
};

/* For each choice of Styles.RoofShape: a convex outline over walls from -10 to 10. */
static const struct {
    size_t count;
    int8_t corners[MOST_ROOF_CORNERS][2];
} ROOFS[] = {
    {3, {{-13, 0}, {0, 12}, {13, 0}}},
    {7, {{-8, 0}, {-7, 4}, {-4, 7}, {0, 8}, {4, 7}, {7, 4}, {8, 0}}},
    {4, {{-11, 0}, {-7, 8}, {7, 8}, {11, 0}}},
    {7, {{-14, 0}, {-11, 4}, {-6, 6}, {0, 7}, {6, 6}, {11, 4}, {14, 0}}},
    {7, {{-10, 0}, {-9, 6}, {-5, 11}, {0, 15}, {5, 11}, {9, 6}, {10, 0}}},
    {8, {{-15, -1}, {-14, 5}, {-9, 10}, {-2, 12}, {5, 12}, {11, 9}, {15, 4}, {15, -1}}},
};

static struct colour colour_of(struct sheet styles, size_t row, const char *part)
{
    const size_t terrain = (size_t)sheet_integer(styles, row, part);
    return colour_opaque(sheet_colour(sheet_open(styles.rules, "Terrains"), terrain, "SideColor"));
}

/* A house in a style's colours, whose eaves are at `at`. */
static void draw_house(struct ui *ui, v2 at, struct sheet styles, size_t row)
{
    const float unit = 2.4F;
    const size_t shape = (size_t)sheet_integer(styles, row, "RoofShape") % COUNT_OF(ROOFS);
    ui_fill(ui, RECT(at.x - 10 * unit, at.y, 20 * unit, 14 * unit),
            colour_of(styles, row, "UpperWall"));
    ui_fill(ui, RECT(at.x - 7 * unit, at.y + 5 * unit, 5 * unit, 9 * unit),
            colour_of(styles, row, "Door"));
    ui_fill(ui, RECT(at.x + 2 * unit, at.y + 4 * unit, 5 * unit, 5 * unit),
            colour_of(styles, row, "Glass"));
    v2 roof[MOST_ROOF_CORNERS];
    for (size_t i = 0; i < ROOFS[shape].count; i++)
        roof[i] = V2(at.x + unit * (float)ROOFS[shape].corners[i][0],
                     at.y - unit * (float)ROOFS[shape].corners[i][1]);
    ui_polygon(ui, roof, ROOFS[shape].count, colour_of(styles, row, "Roof"));
}

static bool show_style(struct ui *ui, struct rect card, struct sheet styles, size_t row,
                       bool chosen)
{
    const struct touch touch = choosable_card(ui, card, PAPER, chosen);
    ui_tip(ui, card, sheet_name(styles, row, "Label"));
    card = rect_inset(card, GAP, GAP);
    ui_text(ui, cut_bottom(&card, TEXT_ROW), TYPE_STRONG, ALIGN_CENTRE,
            chosen ? ui_accent(ui) : INK, sheet_key(styles, row));
    draw_house(ui, rect_middle(card), styles, row);
    return touch.clicks > 0;
}

float new_town_height(const thorp_rules *rules)
{
    const size_t rows = (sheet_open(rules, "Styles").rows + STYLES_ACROSS - 1) / STYLES_ACROSS;
    return (float)rows * (FORM_CARD_HEIGHT + GAP) + GAP + ROW;
}

void new_town_init(struct new_game_page *page, const thorp_rules *rules)
{
    thorp_town_def usual;
    thorp_town_def_init(&usual, sizeof usual);
    if (!sheet_find(sheet_open(rules, "TownSizes"), usual.town_size, &page->town_size))
        page->town_size = 0;
}

void new_town_show(struct new_game_page *page, struct desk *desk, struct rect room,
                   struct start *start)
{
    struct ui *ui = desk->ui;
    const struct sheet styles = sheet_open(desk->rules, "Styles");
    const struct sheet sizes = sheet_open(desk->rules, "TownSizes");
    struct rect cards = {0};
    for (size_t row = 0; row < styles.rows; row++) {
        if (row % STYLES_ACROSS == 0)
            cards = cut_row(&room, FORM_CARD_HEIGHT);
        if (show_style(ui, rect_column(cards, row % STYLES_ACROSS, STYLES_ACROSS), styles, row,
                       row == page->style))
            page->style = row;
    }
    const struct rect keys = cut_bottom(&room, ROW);
    for (size_t row = 0; row < sizes.rows; row++) {
        const char *label = ui_format(ui, "%s: %d buildings", sheet_key(sizes, row),
                                      sheet_integer(sizes, row, "Buildings"));
        if (ui_button(ui, rect_column(keys, row, sizes.rows), label,
                      LOOK_VERBATIM | look_if(row == page->town_size, LOOK_ACTIVE)))
            page->town_size = row;
    }
    WRITE(start->style, "%s", sheet_key(styles, page->style));
    WRITE(start->town_size, "%s", sheet_key(sizes, page->town_size));
}
