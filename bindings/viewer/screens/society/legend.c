/* The social overlay's window: whose bonds show, the legend, the groups and a small chart. */
#include "screens/society/society.h"

#include "common/columns.h"
#include "common/sheet.h"

static const float LEGEND_ROW = 22, STROKE_WIDTH = 28, CHART_HEIGHT = 118, GROUP_ROW = 20;

static const char *const LABELS[BOND_KINDS] = {"Friend",   "Likes",   "Foe",
                                               "Dislikes", "Partner", "Rival"};

static const char *status_of(const struct society *society, struct desk *desk)
{
    if (society->for_selected && society->subject == 0)
        return "Click someone to see their bonds.";
    if (society->drawn + society->left_out == 0)
        return society->bonds.count == 0 ? "No bonds yet: they come with talk."
                                         : "None is in sight.";
    if (society->left_out > 0)
        return ui_format(desk->ui, "The nearest %zu of %zu bonds in sight", society->drawn,
                         society->drawn + society->left_out);
    return ui_format(desk->ui, "%s in sight", counted(desk->ui, society->drawn, "bond"));
}

static void show_kinds(struct society *society, struct ui *ui, struct rect *from)
{
    for (enum bond_kind first = 0; first < BOND_KINDS; first += 2) {
        const struct rect row = cut_top(from, LEGEND_ROW);
        for (enum bond_kind kind = first; kind < first + 2; kind++) {
            struct rect rect = rect_column(row, kind - first, 2);
            const struct rect stroke = cut_right(&rect, STROKE_WIDTH);
            const float level = rect_middle(stroke).y;
            ui_checkbox(ui, rect, LABELS[kind], &society->shown[kind]);
            draw_bond_stroke(ui, society, kind, V2(stroke.x, level),
                             V2(stroke.x + stroke.width - 6, level));
        }
    }
    ui_text(ui, cut_row(from, SMALL_ROW), TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            "Each end shows what that one feels.");
}

/* Of those whose main group it is, as the badges have it. */
static size_t count_members(const thorp_frame *standing, size_t group)
{
    const int32_t *groups = column_integers(standing, "group");
    size_t count = 0;
    for (size_t row = 0; row < thorp_frame_rows(standing); row++)
        count += groups[row] == (int32_t)group;
    return count;
}

static void show_group(struct society *society, struct desk *desk, struct rect rect, size_t group)
{
    struct ui *ui = desk->ui;
    const struct sheet groups = sheet_open(desk->game->rules, "Groups");
    const bool is_only = society->only_group == (int32_t)group;
    const struct touch touch = choosable_row(ui, rect, is_only);
    if (touch.over)
        society->pointed_group = (int32_t)group;
    if (touch.clicks > 0)
        society->only_group = is_only ? -1 : (int32_t)group;
    const int32_t rival = sheet_integer(groups, group, "Rival");
    draw_group_badge(ui, rect_middle(cut_column(&rect, 20)), 5.5F,
                     colour_opaque(sheet_colour(groups, group, "Color")));
    ui_text(ui, cut_right(&rect, 36), TYPE_SMALL, ALIGN_RIGHT, INK,
            ui_format(ui, "%zu", count_members(game_ask(desk->game, "standing", NULL), group)));
    const char *name = sheet_key(groups, group);
    const float width = fminf(ui_text_width(ui, TYPE_SMALL, name) + 1, rect.width);
    ui_text(ui, cut_column(&rect, width), TYPE_SMALL, ALIGN_LEFT, INK, name);
    if (rival >= 0)
        ui_text(ui, rect, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
                ui_format(ui, "v. %s", sheet_key(groups, (size_t)rival)));
}

static void show_groups(struct society *society, struct desk *desk, struct rect room)
{
    society->pointed_group = -1;
    ui_checkbox(desk->ui, cut_top(&room, LEGEND_ROW), "Groups", &society->shows_groups);
    struct rect rest = ui_scroll_begin(desk->ui, &society->scroll, room);
    for (size_t group = 0; group < sheet_open(desk->game->rules, "Groups").rows; group++)
        show_group(society, desk, cut_top(&rest, GROUP_ROW), group);
    ui_scroll_end(desk->ui, &society->scroll, rest);
}

static void show_trend(const struct society *society, const struct gauges *gauges, struct ui *ui,
                       struct rect rect)
{
    const struct gauge *list = gauges->list.items;
    const struct curve curves[] = {
        {list[GAUGE_FRIENDS].label, list[GAUGE_FRIENDS].readings, society->colours[BOND_FRIEND]},
        {"Foes", list[GAUGE_FOES].readings, society->colours[BOND_FOE]}};
    plot_show(ui, rect,
              &(struct plot){gauges->hours, gauges->count, true, curves, COUNT_OF(curves)}, rect);
}

void society_show(struct society *society, const struct charts *charts, struct desk *desk,
                  struct rect room)
{
    static const char *const TABS[] = {"Everybody", "Selected"};
    struct ui *ui = desk->ui;
    ui_tabs(ui, cut_row(&room, ROW), TABS, COUNT_OF(TABS), &society->for_selected);
    ui_text(ui, cut_row(&room, SMALL_ROW), TYPE_SMALL, ALIGN_LEFT, INK_SOFT,
            status_of(society, desk));
    show_kinds(society, ui, &room);
    show_trend(society, &charts->gauges, ui, cut_bottom(&room, CHART_HEIGHT));
    show_groups(society, desk, room);
}

bool society_key(struct ui *ui, struct rect *from, bool current)
{
    const struct top_key key =
        top_key(ui, from, "Society", "Friends, foes and groups (F3)", current);
    const v2 at = key.middle;
    const v2 people[] = {V2(at.x, at.y - 10), V2(at.x + 13, at.y + 10), V2(at.x - 13, at.y + 10)};
    for (size_t i = 0; i < COUNT_OF(people); i++)
        ui_line(ui, people[i], people[(i + 1) % COUNT_OF(people)], 1.2F, INK_SOFT);
    for (size_t i = 0; i < COUNT_OF(people); i++)
        ui_disc(ui, people[i], 4.5F, ui_accent(ui));
    return key.clicked;
}
