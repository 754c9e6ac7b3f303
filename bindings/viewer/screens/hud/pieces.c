/* Controls that several of the HUD's parts use. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

bool cycle_keys(struct desk *desk, struct rect rect, const char *label, const char *what,
                size_t count, size_t *chosen)
{
    struct ui *ui = desk->ui;
    const size_t before = *chosen;
    const struct rect back = cut_left(&rect, rect.height);
    const struct rect on = cut_right(&rect, rect.height);
    if (ui_button(ui, back, "", look_of_change(desk)))
        *chosen = (before + count - 1) % count;
    if (ui_button(ui, on, "", look_of_change(desk)))
        *chosen = (before + 1) % count;
    ui_name(ui, back, ui_format(ui, "Previous %s", what));
    ui_name(ui, on, ui_format(ui, "Next %s", what));
    draw_arrow(ui, rect_middle(back), ARROW_LEFT, INK_SOFT);
    draw_arrow(ui, rect_middle(on), ARROW_RIGHT, INK_SOFT);
    ui_text(ui, rect, TYPE_SMALL, ALIGN_CENTRE, INK, label);
    return *chosen != before;
}

bool edit_text(struct desk *desk, struct rect rect, struct editor *editor, const char *hint,
               const char *text)
{
    if (!words_equal(editor->known, text)) {
        WRITE(editor->known, "%s", text);
        field_set(&editor->field, text);
    }
    const enum entry entry = ui_field(desk->ui, rect, &editor->field, hint);
    ui_name(desk->ui, rect, hint);
    if (entry == ENTRY_ESCAPED)
        field_set(&editor->field, text);
    if (entry == ENTRY_SUBMITTED)
        ui_focus(desk->ui, NULL);
    return entry == ENTRY_SUBMITTED && !words_equal(editor->field.text, text);
}

static void go_to_district_of(struct game *game, const struct person *person)
{
    if (find_row(game_ask(game, "explored", NULL), "map", person->map, &(size_t){0}))
        game->wished_map = person->map;
    else
        game_notify(game, false, "%s is on the road; N shows where",
                    people_name(&game->people, person->id));
}

void choose_person(struct desk *desk, int32_t id, int clicks)
{
    const struct person *person = people_find(&desk->game->people, id);
    if (person == NULL || clicks == 0)
        return;
    desk->control->selected = id;
    if (clicks > 1 && person->away)
        go_to_district_of(desk->game, person);
    else if (clicks > 1)
        control_look_at(desk->control, desk->game, person->at);
}
