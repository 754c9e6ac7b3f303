/* The dev panel's tab that adds and moves people, and sets their needs. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

static const char *const AXES[] = {"x", "y", "z"};

/* Without a z, it is the top of the column. */
static void teleport(const struct dev_panel *panel, struct game *game, int32_t who)
{
    const int axes = panel->place[2].text[0] == '\0' ? 2 : 3;
    int32_t place[3];
    for (int axis = 0; axis < axes; axis++) {
        const char *text = panel->place[axis].text;
        uint64_t value = 0;
        if (!words_to_count(text, &value) || value >= (uint64_t)game->size[axis]) {
            game_notify(game, true, "The %s must be a whole number from 0 to %d, not '%s'",
                        AXES[axis], game->size[axis] - 1, text);
            return;
        }
        place[axis] = (int32_t)value;
    }
    game_submit(game, "People.Place", ARGUMENTS(NUMBER("who", who), INTEGERS("at", place, axes)));
}

static void show_place(struct dev_panel *panel, struct desk *desk, struct rect *from,
                       const struct person *person)
{
    struct ui *ui = desk->ui;
    const struct rect fields = cut_row(from, ROW);
    const struct rect buttons = cut_row(from, ROW);
    const bool filled = ui_button(ui, rect_column(buttons, 0, 2), "Use their cell", LOOK_PLAIN);
    bool sent = ui_button(ui, rect_column(buttons, 1, 2), "Teleport", look_of_change(desk));
    for (size_t axis = 0; axis < 3; axis++) {
        if (filled)
            field_set(&panel->place[axis], ui_format(ui, "%.0f", floorf(person->after.raw[axis])));
        sent |= ui_field(ui, rect_column(fields, axis, 3), &panel->place[axis], AXES[axis]) ==
                ENTRY_SUBMITTED;
    }
    if (sent)
        teleport(panel, desk->game, person->id);
}

static void show_need_sliders(struct desk *desk, struct rect *from, int32_t who, size_t row)
{
    struct ui *ui = desk->ui;
    const struct sheet needs = sheet_open(desk->game->rules, "Needs");
    const thorp_frame *levels = game_table(desk->game, "needs");
    for (size_t need = 0; need < needs.rows && row < thorp_frame_rows(levels); need++) {
        const char *key = sheet_key(needs, need);
        const char *label = sheet_name(needs, need, "Label");
        const float level = (float)cell_number(levels, key, row);
        struct rect line = cut_top(from, ROW);
        ui_text(ui, cut_column(&line, 110), TYPE_BODY, ALIGN_LEFT, INK_SOFT, label);
        /* In whole hundredths, so that a slider that is held still sends few actions. */
        float wanted = level;
        if (ui_slider(ui, line, ui_format(ui, "Set %s", label), 0, 1, &wanted) &&
            roundf(wanted * 100) != roundf(level * 100))
            game_submit(desk->game, "People.SetNeed",
                        ARGUMENTS(NUMBER("who", who), TEXT("need", key),
                                  NUMBER("level", round((double)wanted * 100) / 100)));
    }
}

void dev_person_show(struct dev_panel *panel, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const struct people *people = &desk->game->people;
    const struct rect buttons = cut_row(&room, ROW);
    tool_button(desk, rect_column(buttons, 0, 2), "Spawn colonist", TOOL_SPAWN);
    tool_button(desk, rect_column(buttons, 1, 2), "Teleport by click", TOOL_TELEPORT);
    const struct person *person = people_find(people, desk->control->selected);
    if (person == NULL) {
        cut_top(&room, GAP);
        text_row(ui, &room, INK_FAINT, "Select a colonist to move them or to set their needs.");
        return;
    }
    const int32_t who = person->id;
    const size_t row = people_row(people, person);
    ui_section(ui, &room, "Coordinates");
    show_place(panel, desk, &room, person);
    ui_section(ui, &room, "Levels");
    struct rect rest = ui_scroll_begin(ui, &panel->scroll, room);
    if (desk->game->replay == NULL)
        show_need_sliders(desk, &rest, who, row);
    else
        needs_show(desk, &rest, row);
    ui_scroll_end(ui, &panel->scroll, rest);
}
