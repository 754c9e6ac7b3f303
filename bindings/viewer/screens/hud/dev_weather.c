/* The dev panel's choice of weather, and of what lies on the ground. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    KEYS_A_ROW = 4
};

static void show_spells(struct desk *desk, struct rect *from)
{
    struct game *game = desk->game;
    const struct sheet spells = sheet_open(game->rules, "Spells");
    const thorp_frame *sky = game_ask(game, "weather", NULL);
    const int32_t current = sky == NULL ? -1 : column_integers(sky, "spell")[0];
    ui_section(desk->ui, from, "Spell");
    struct rect row = {0};
    for (int32_t spell = 0; spell < (int32_t)spells.rows; spell++) {
        if (spell % KEYS_A_ROW == 0)
            row = cut_row(from, ROW);
        const char *name = sheet_key(spells, (size_t)spell);
        if (ui_button(desk->ui, rect_column(row, spell % KEYS_A_ROW, KEYS_A_ROW), name,
                      look_of_change(desk) | look_if(spell == current, LOOK_ACTIVE)))
            game_submit(game, "Weather.Set", ARGUMENTS(TEXT("spell", name)));
    }
}

static void show_overlays(struct desk *desk, struct rect *from)
{
    static const char *const verbs[] = {"Remove", "Lay"}; /* by the level that they set */
    struct ui *ui = desk->ui;
    const struct sheet overlays = sheet_open(desk->game->rules, "Overlays");
    ui_section(ui, from, "All over the map");
    for (size_t overlay = 0; overlay < overlays.rows; overlay++) {
        const char *name = sheet_key(overlays, overlay);
        const struct rect row = cut_row(from, ROW);
        for (int level = 0; level <= 1; level++) {
            if (ui_button(ui, rect_column(row, 1 - level, 2),
                          ui_format(ui, "%s %s", verbs[level], name), look_of_change(desk)))
                game_submit(desk->game, "Overlays.Set",
                            ARGUMENTS(TEXT("overlay", name), NUMBER("level", level)));
        }
    }
}

void dev_weather_show(struct scroll *scroll, struct desk *desk, struct rect window)
{
    struct rect room = ui_scroll_begin(desk->ui, scroll, window);
    show_spells(desk, &room);
    show_overlays(desk, &room);
    ui_scroll_end(desk->ui, scroll, room);
}
