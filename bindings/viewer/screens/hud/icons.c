/* Small pictures made of lines, and the keys that bear them. */
#include "screens/hud/parts.h"

enum {
    MOST_POINTS = 9,
    MOST_PATHS = 4
};

static const float GRID = 12;
static const float TILE_ICON = 26;

/* Points from 1 to 11, from the top left. A path ends at a point that is left as zeros. */
static const uint8_t PATHS[ICONS][MOST_PATHS][MOST_POINTS][2] = {
    [ICON_CUT] = {{{6, 1}, {10, 8}, {2, 8}, {6, 1}}, {{6, 8}, {6, 11}}, {{3, 11}, {9, 9}}},
    [ICON_FORAGE] = {{{1, 6}, {11, 6}, {9, 11}, {3, 11}, {1, 6}}, {{3, 6}, {4, 2}, {8, 2}, {9, 6}}},
    [ICON_FISH] = {{{11, 3}, {7, 8}, {4, 9}, {1, 6}, {4, 3}, {7, 4}, {11, 9}, {11, 3}}},
    [ICON_HUNT] = {{{3, 1}, {7, 3}, {8, 6}, {7, 9}, {3, 11}, {3, 1}},
                   {{1, 6}, {11, 6}},
                   {{9, 4}, {11, 6}, {9, 8}}},
    [ICON_TAME] = {{{6, 4}, {4, 2}, {1, 3}, {1, 6}, {6, 11}},
                   {{6, 4}, {8, 2}, {11, 3}, {11, 6}, {6, 11}}},
    [ICON_HAUL] = {{{1, 4}, {6, 4}, {6, 9}, {1, 9}, {1, 4}}, {{8, 4}, {11, 6}, {8, 9}}},
    [ICON_STOCKPILE] = {{{1, 6}, {11, 6}, {11, 11}, {1, 11}, {1, 6}},
                        {{6, 6}, {6, 11}},
                        {{3, 6}, {3, 1}, {9, 1}, {9, 6}}},
    [ICON_FIELD] = {{{1, 11}, {11, 11}},
                    {{6, 11}, {6, 1}},
                    {{3, 2}, {6, 5}, {9, 2}},
                    {{2, 5}, {6, 9}, {10, 5}}},
    [ICON_PASTURE] = {{{3, 2}, {3, 11}}, {{9, 2}, {9, 11}}, {{1, 5}, {11, 5}}, {{1, 8}, {11, 8}}},
    [ICON_AREA] = {{{3, 11}, {3, 1}, {10, 4}, {3, 7}}, {{1, 11}, {7, 11}}},
    [ICON_REMOVE] = {{{1, 1}, {11, 1}, {11, 11}, {1, 11}, {1, 1}}, {{3, 6}, {9, 6}}},
    [ICON_DISTRICT] = {{{4, 11}, {4, 1}, {8, 1}, {8, 11}},
                       {{1, 3}, {4, 5}, {8, 5}, {11, 3}},
                       {{2, 11}, {10, 11}}},
    [ICON_RECTANGLE] = {{{1, 2}, {11, 2}, {11, 10}, {1, 10}, {1, 2}}},
    [ICON_ELLIPSE] = {{{4, 2}, {8, 2}, {11, 5}, {11, 7}, {8, 10}, {4, 10}, {1, 7}, {1, 5}, {4, 2}}},
    [ICON_DIAMOND] = {{{6, 1}, {11, 6}, {6, 11}, {1, 6}, {6, 1}}},
    [ICON_LINE] = {{{1, 10}, {11, 2}}},
    [ICON_CORNER] = {{{1, 7}, {1, 1}, {7, 1}}, {{1, 1}, {11, 11}}},
    [ICON_CENTRE] = {{{6, 1}, {6, 11}}, {{1, 6}, {11, 6}}},
    [ICON_FILLED] = {{{1, 1}, {11, 1}, {11, 11}, {1, 11}, {1, 1}},
                     {{1, 6}, {6, 1}},
                     {{1, 11}, {11, 1}},
                     {{6, 11}, {11, 6}}},
    [ICON_OUTLINE] = {{{1, 1}, {11, 1}, {11, 11}, {1, 11}, {1, 1}}},
};

static v2 point_in(struct rect square, const uint8_t point[2])
{
    return V2(square.x + square.width * (float)point[0] / GRID,
              square.y + square.height * (float)point[1] / GRID);
}

static void draw_icon(struct ui *ui, struct rect square, enum icon icon, struct colour colour)
{
    for (size_t path = 0; path < MOST_PATHS; path++) {
        const uint8_t(*points)[2] = PATHS[icon][path];
        for (size_t i = 1; i < MOST_POINTS && points[i][0] != 0; i++)
            ui_line(ui, point_in(square, points[i - 1]), point_in(square, points[i]), 1.4F, colour);
    }
}

bool icon_button(struct ui *ui, struct rect rect, enum icon icon, const char *label, unsigned look)
{
    const bool clicked = ui_button(ui, rect, "", look);
    const struct colour lit = look & LOOK_ACTIVE ? ui_accent(ui) : INK_SOFT;
    const struct colour colour = look & LOOK_DISABLED ? INK_FAINT : lit;
    struct rect inside = rect_inset(rect, 3, 3);
    if (rect.height > ROW) {
        ui_text(ui, cut_bottom(&inside, SMALL_ROW), TYPE_SMALL, ALIGN_CENTRE, INK, label);
        draw_icon(ui, rect_centred(inside, TILE_ICON, TILE_ICON), icon, colour);
    } else {
        draw_icon(ui, rect_centred(cut_left(&inside, 20), 14, 14), icon, colour);
        ui_text(ui, inside, TYPE_SMALL, ALIGN_LEFT, INK, label);
    }
    return clicked;
}
