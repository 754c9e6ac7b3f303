/* The work panel's districts: who lives in each, what it is short of, and who runs it. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

#include <string.h>

static const float LIST_WIDTH = 300;

enum {
    MOST_NAMES = 40
};

static const char *food_text(struct ui *ui, struct frame_record district)
{
    const double days = cell_number(district.frame, "food_days", district.row);
    return isinf(days) ? "no food needed" : ui_format(ui, "food for %.1f days", days);
}

static void show_list(struct district_pane *pane, struct desk *desk, struct rect room,
                      const thorp_frame *districts)
{
    struct ui *ui = desk->ui;
    struct rect rest = ui_scroll_begin(ui, &pane->list, room);
    struct seen_rows seen = cut_seen_rows(&pane->list, &rest, thorp_frame_rows(districts), KEY_ROW);
    for (size_t row = seen.first; row < seen.end; row++) {
        const struct frame_record district = {districts, row};
        const struct rect rect = seen.rect;
        if (list_row(ui, rect, record_text(district, "name"),
                     ui_format(ui, "%d here, %s", record_integer(district, "people"),
                               food_text(ui, district)),
                     row == pane->chosen))
            pane->chosen = row;
        if (cell_number(districts, "food_days", row) < LOW_FOOD_DAYS)
            ui_fill(ui, rect, colour_faded(BAD, 0.15F));
        ui_name(ui, rect, ui_format(ui, "District row %zu", row));
        seen.rect.y += KEY_ROW;
    }
    ui_scroll_end(ui, &pane->list, rest);
}

/* Whether its steward sees to any of its wants. */
static bool runs_itself(struct game *game, size_t district)
{
    const thorp_frame *concerns = game_table(game, "concerns");
    const uint8_t *off = column_bytes(concerns, "off");
    const size_t wants = sheet_open(game->rules, "Wants").rows;
    for (size_t row = district * wants; row < (district + 1) * wants; row++) {
        if (row < thorp_frame_rows(concerns) && !off[row])
            return true;
    }
    return false;
}

static void go_to(struct desk *desk, struct frame_record district)
{
    struct game *game = desk->game;
    const thorp_frame *homes = game_table(game, "homes");
    if (district.row >= thorp_frame_rows(homes))
        return; /* the list is older, and a replay has gone back since */
    game->wished_map = column_integers(homes, "map")[district.row];
    if (game->wished_map != game->map)
        return;
    const float x = (float)record_integer(district, "x");
    const float y = (float)record_integer(district, "y");
    control_look_at(desk->control, game, V3(x, y, game_ground(game, x, y, NO_CUTAWAY)));
}

static void show_keys(struct district_pane *pane, struct desk *desk, struct rect row,
                      struct frame_record district)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    const struct argument number = NUMBER("district", (double)district.row);
    if (edit_text(desk, cut_column(&row, 170), &pane->name, "District name",
                  record_text(district, "name")))
        game_submit(game, "Districts.Rename",
                    ARGUMENTS(number, TEXT("name", pane->name.field.text)));
    bool on = runs_itself(game, district.row);
    const struct rect box = cut_column(&row, 110);
    if (!sheet_integer(sheet_open(game->rules, "Stewards"), 0, "bEnabled"))
        ui_text(ui, box, TYPE_SMALL, ALIGN_LEFT, INK_FAINT, "Stewards are off");
    else if (ui_checkbox(ui, box, "Runs itself", &on))
        game_submit(game, "Districts.SetSteward", ARGUMENTS(number, FLAG("on", on)));
    if (named_button(ui, cut_column(&row, 44), "Go", "Go to the district", LOOK_PLAIN))
        go_to(desk, district);
    const int32_t who = desk->control->selected;
    if (who == 0)
        ui_text(ui, row, TYPE_SMALL, ALIGN_RIGHT, INK_FAINT, "Select someone to move them here");
    else if (ui_button(ui, row, ui_format(ui, "Move %s here", people_name(&game->people, who)),
                       LOOK_VERBATIM | look_of_change(desk)))
        game_submit(game, "Districts.Assign", ARGUMENTS(number, NUMBER("who", who)));
}

static const char *names_in(struct desk *desk, struct frame_record district)
{
    const thorp_frame *people = game_table(desk->game, "people");
    const int32_t *homes = column_integers(people, "district");
    const int32_t *ids = column_integers(people, "id");
    const char *names = "";
    size_t named = 0;
    for (size_t row = 0; row < thorp_frame_rows(people); row++) {
        const struct person *person = people_find(&desk->game->people, ids[row]);
        if (homes[row] != (int32_t)district.row || person == NULL || person->faction != 0)
            continue;
        if (named++ < MOST_NAMES)
            names = joined(desk->ui, names, people_name(&desk->game->people, person->id));
    }
    if (named > MOST_NAMES)
        return ui_format(desk->ui, "%s and %zu more", names, named - MOST_NAMES);
    return named == 0 ? "Nobody lives here." : names;
}

static void show_details(struct desk *desk, struct rect *from, struct frame_record district)
{
    struct ui *ui = desk->ui;
    ui_paragraph(ui, from, TYPE_BODY, INK, names_in(desk, district));
    text_row(ui, from, INK_SOFT,
             ui_format(ui, "Wood %.0f, beds %d, unhoused %d, %s",
                       cell_number(district.frame, "wood", district.row),
                       record_integer(district, "beds"), record_integer(district, "unhoused"),
                       food_text(ui, district)));
    cut_top(from, GAP);
    ui_section(ui, from, "Short of");
    const char *report = record_text(district, "report");
    if (report[0] == '\0')
        text_row(ui, from, GOOD, "Nothing.");
    while (report[0] != '\0') {
        const size_t length = strcspn(report, "\n");
        ui_paragraph(ui, from, TYPE_SMALL, INK_SOFT,
                     capitalised(ui, ui_format(ui, "%.*s", (int)length, report)));
        report += length + (report[length] != '\0');
    }
}

void districts_show(struct district_pane *pane, struct desk *desk, struct rect room)
{
    const thorp_frame *districts = game_ask_seldom(desk->game, "districts");
    if (thorp_frame_rows(districts) == 0)
        return;
    show_list(pane, desk, cut_left(&room, LIST_WIDTH), districts);
    cut_left(&room, PADDING);
    pane->chosen = SDL_min(pane->chosen, thorp_frame_rows(districts) - 1);
    const struct frame_record district = {districts, pane->chosen};
    show_keys(pane, desk, cut_row(&room, ROW), district);
    struct rect rest = ui_scroll_begin(desk->ui, &pane->details, room);
    show_details(desk, &rest, district);
    ui_scroll_end(desk->ui, &pane->details, rest);
}
