/* The dev panel's choice of weather. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    KEYS_A_ROW = 4
};

void dev_weather_show(struct desk *desk, struct rect *from)
{
    struct game *game = desk->game;
    const struct sheet spells = sheet_open(game->rules, "Spells");
    const thorp_frame *sky = game_ask(game, "weather", NULL);
    const int32_t current = sky == NULL ? -1 : column_integers(sky, "spell")[0];
    ui_section(desk->ui, from, "Weather");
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
