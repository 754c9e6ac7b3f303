/* The window of a town's residents: what each is about, and how they mean to spend the day. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "game/town.h"

enum {
    HOURS = 24,
    LIST_COLUMNS = 4
};

static const float LIST_ROW = 24;
static const float WIDTHS[LIST_COLUMNS] = {130, 84, 250, 60};

static struct colour routine_colour(const struct game *game, int32_t routine)
{
    const struct sheet routines = sheet_open(game->rules, "Routines");
    return routine < 0 ? PAPER : sheet_colour(routines, (size_t)routine, "Color");
}

/* Leaves the room for the day. */
static void show_cells(struct ui *ui, struct rect *row, enum type type, struct colour first,
                       const char *const cells[LIST_COLUMNS])
{
    const struct colour others = type == TYPE_LABEL ? first : INK_SOFT;
    for (size_t i = 0; i < LIST_COLUMNS; i++)
        ui_text(ui, cut_column(row, WIDTHS[i]), type, ALIGN_LEFT, i == 0 ? first : others,
                cells[i]);
}

/* `plans` has as many rows for each resident, in the order of `routines`. */
static void show_day(struct desk *desk, struct rect strip, const thorp_frame *plans, size_t first,
                     size_t blocks)
{
    struct ui *ui = desk->ui;
    const struct sheet routines = sheet_open(desk->game->rules, "Routines");
    const int32_t *hours = &column_integers(plans, "hour")[first];
    const int32_t *chosen = &column_integers(plans, "routine")[first];
    const float hour = strip.width / HOURS;
    for (size_t block = 0; block < blocks; block++) {
        const int32_t end = block + 1 < blocks ? hours[block + 1] : HOURS;
        const struct rect rect = RECT(strip.x + hour * (float)hours[block], strip.y + 4,
                                      hour * (float)(end - hours[block]) - 1, strip.height - 8);
        ui_fill(ui, rect, routine_colour(desk->game, chosen[block]));
        if (chosen[block] >= 0)
            ui_tip(ui, rect,
                   ui_format(ui, "%02d:00  %s", hours[block],
                             sheet_name(routines, (size_t)chosen[block], "Label")));
    }
    ui_fill(ui, RECT(strip.x + hour * desk->game->hour - 1, strip.y, 2, strip.height), INK);
}

static void show_resident(struct desk *desk, struct rect rect, const thorp_frame *routines,
                          size_t row)
{
    struct ui *ui = desk->ui;
    struct game *game = desk->game;
    const struct person *person = people_find(&game->people, column_integers(routines, "id")[row]);
    if (person == NULL)
        return;
    const size_t role = (size_t)column_integers(routines, "role")[row];
    const double distance = cell_number(routines, "distance", row);
    const char *const cells[] = {people_name(&game->people, person->id),
                                 sheet_name(sheet_open(game->rules, "TownRoles"), role, "Label"),
                                 doing_of(desk, people_row(&game->people, person)),
                                 distance > 0 ? ui_format(ui, "%.0f", distance) : ""};
    const struct touch touch = choosable_row(ui, rect, person->id == desk->control->selected);
    struct rect rest = rect_inset(rect, GAP, 0);
    show_cells(ui, &rest, TYPE_SMALL, INK, cells);
    const thorp_frame *plans = game_ask(game, "day_plans", NULL);
    const size_t blocks = thorp_frame_rows(plans) / thorp_frame_rows(routines);
    show_day(desk, rest, plans, row * blocks, blocks);
    ui_name(ui, rect, ui_format(ui, "Resident row %d", person->id));
    choose_person(desk, person->id, touch.clicks > 0 ? 2 : 0);
}

/* Each routine's colour, with how many are at it now. */
static void show_legend(struct desk *desk, struct rect row, const thorp_frame *routines)
{
    const struct sheet sheet = sheet_open(desk->game->rules, "Routines");
    const int32_t *now = column_integers(routines, "routine");
    for (size_t routine = 0; routine < sheet.rows; routine++) {
        int count = 0;
        for (size_t resident = 0; resident < thorp_frame_rows(routines); resident++)
            count += now[resident] == (int32_t)routine;
        struct rect entry = rect_column(row, routine, sheet.rows);
        draw_swatch(desk->ui, &entry, routine_colour(desk->game, (int32_t)routine));
        ui_text(desk->ui, entry, TYPE_SMALL, ALIGN_LEFT, count > 0 ? INK : INK_FAINT,
                ui_format(desk->ui, "%s %d", sheet_key(sheet, routine), count));
    }
}

void routines_show(struct scroll *scroll, struct desk *desk, struct rect room)
{
    static const char *const HEADS[] = {"Name", "Role", "Doing", "To go"};
    struct ui *ui = desk->ui;
    const thorp_frame *routines = game_ask(desk->game, "routines", NULL);
    const size_t count = thorp_frame_rows(routines);
    ui_text(ui, cut_row(&room, TEXT_ROW), TYPE_STRONG, ALIGN_LEFT, INK,
            ui_format(ui, "%s has %s", desk->game->town->name, counted(ui, count, "resident")));
    show_legend(desk, cut_row(&room, TEXT_ROW), routines);
    struct rect heads = rect_inset(cut_top(&room, LIST_ROW), GAP, 0);
    show_cells(ui, &heads, TYPE_LABEL, INK_FAINT, HEADS);
    ui_text(ui, heads, TYPE_LABEL, ALIGN_LEFT, INK_FAINT, "Today, from midnight");
    struct rect rest = ui_scroll_begin(ui, scroll, room);
    struct seen_rows seen = cut_seen_rows(scroll, &rest, count, LIST_ROW);
    for (size_t row = seen.first; row < seen.end; row++) {
        show_resident(desk, seen.rect, routines, row);
        seen.rect.y += LIST_ROW;
    }
    ui_scroll_end(ui, scroll, rest);
}

float routines_height(const struct game *game)
{
    return 2 * (TEXT_ROW + GAP) + LIST_ROW * (float)(game->people.list.count + 1);
}
