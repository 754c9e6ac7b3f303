/* What a zone's panel holds: its name, a stockpile's terms, and a field's crop. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"

#include <string.h>

enum {
    TOP_PRIORITY = 5,
    CROP_COLUMNS = 3
};

static void set_filter(struct desk *desk, struct frame_record pile, const char *filter)
{
    game_submit(desk->game, "Zones.SetStockpile",
                ARGUMENTS(TEXT("zone", record_text(pile, "name")), TEXT("filter", filter)));
}

/* A filter without its clauses on a good. `sign` becomes 1 or -1 by the last of those. */
static const char *filter_without(struct ui *ui, const char *filter, const char *good, int *sign)
{
    const char *others = "";
    for (struct listed clause; listed_next(&filter, ",;\n", &clause);) {
        const bool forbids = clause.name[0] == '-';
        if (SDL_strcasecmp(clause.name + strspn(clause.name, "- "), good) == 0)
            *sign = forbids ? -1 : 1;
        else
            others = joined(ui, others, ui_format(ui, "%s", clause.name));
    }
    return others;
}

static void show_group(struct desk *desk, struct rect rect, struct frame_record pile, size_t group)
{
    struct ui *ui = desk->ui;
    const char *key = sheet_key(sheet_open(desk->game->rules, "Goods"), group);
    const char *label = row_label(desk, "Goods", group);
    int sign = 0;
    const char *others = filter_without(ui, record_text(pile, "filter"), key, &sign);
    rect = rect_inset(rect, 0, 1);
    for (int way = -1; way <= 1; way += 2) {
        const char *verb = way > 0 ? "Take" : "Refuse";
        const char *clause = ui_format(ui, "%s%s", way > 0 ? "" : "-", key);
        if (named_button(ui, cut_right(&rect, 64), verb, ui_format(ui, "%s %s", verb, label),
                         look_of_change(desk) | look_if(sign == way, LOOK_ACTIVE)))
            set_filter(desk, pile, sign == way ? others : joined(ui, others, clause));
        cut_right(&rect, 4);
    }
    ui_text(ui, rect, TYPE_SMALL, ALIGN_LEFT, sign != 0 ? INK : INK_SOFT, label);
}

static const char *filter_gist(const char *filter)
{
    if (filter[0] == '\0')
        return "It takes everything, until you list what it takes.";
    return filter[0] == '-' ? "It takes all but what is refused." : "It takes only what is listed.";
}

static void show_stockpile(struct zone_panel *panel, struct desk *desk, struct rect *from,
                           struct frame_record pile)
{
    struct ui *ui = desk->ui;
    const char *filter = record_text(pile, "filter");
    int32_t priority = record_integer(pile, "priority");
    fact_row(ui, from, "Stacks", ui_format(ui, "%d", record_integer(pile, "stacks")));
    const struct rect row = cut_row(from, KEY_ROW);
    ui_text(ui, rect_column(row, 0, 2), TYPE_BODY, ALIGN_LEFT, INK_SOFT, "Priority, 5 is first");
    if (ui_stepper(ui, rect_column(row, 1, 2), "Priority", 1, TOP_PRIORITY, &priority))
        game_submit(
            desk->game, "Zones.SetStockpile",
            ARGUMENTS(TEXT("zone", record_text(pile, "name")), NUMBER("priority", priority)));
    if (edit_text(desk, cut_row(from, ROW), &panel->filter, "Filter", filter))
        set_filter(desk, pile, panel->filter.field.text);
    ui_text(ui, cut_top(from, TEXT_ROW), TYPE_SMALL, ALIGN_LEFT, INK_FAINT, filter_gist(filter));
    const size_t groups = sheet_open(desk->game->rules, "Goods").rows;
    for (size_t group = 0; group < groups; group++) {
        const struct rect rect = cut_top(from, KEY_ROW);
        if (ui_shows(ui, rect))
            show_group(desk, rect, pile, group);
    }
}

static void show_crops(struct desk *desk, struct rect *from, struct frame_record field)
{
    const struct sheet plants = sheet_open(desk->game->rules, "Plants");
    struct rect row = *from;
    for (size_t plant = 0, shown = 0; plant < plants.rows; plant++) {
        if (!words_equal(sheet_text(plants, plant, "Category"), "Crop"))
            continue;
        if (shown % CROP_COLUMNS == 0)
            row = cut_top(from, KEY_ROW);
        const struct rect rect = rect_column(row, shown++ % CROP_COLUMNS, CROP_COLUMNS);
        ui_tip(desk->ui, rect,
               ui_format(desk->ui, "Ripens in %.0f days of good growth",
                         sheet_number(plants, plant, "GrowDays")));
        if (list_row(desk->ui, rect, sheet_name(plants, plant, "DisplayName"), "",
                     record_integer(field, "crop") == (int32_t)plant))
            game_submit(desk->game, "Zones.SetCrop",
                        ARGUMENTS(TEXT("zone", record_text(field, "name")),
                                  TEXT("crop", sheet_key(plants, plant))));
    }
}

static void show_field(struct desk *desk, struct rect *from, struct frame_record field)
{
    struct ui *ui = desk->ui;
    const char *why = record_text(field, "why");
    fact_row(ui, from, "Plots",
             ui_format(ui, "%d of %d growing, %d ripe", record_integer(field, "growing"),
                       record_integer(field, "plots"), record_integer(field, "ripe")));
    fact_row(ui, from, "Nutrition a year",
             ui_format(ui, "%.0f", cell_number(field.frame, "food_a_year", field.row)));
    struct rect row = cut_row(from, KEY_ROW);
    bool sowing = !words_equal(why, "switched off");
    if (ui_checkbox(ui, cut_left(&row, 90), "Sowing", &sowing))
        game_submit(desk->game, "Zones.SetCrop",
                    ARGUMENTS(TEXT("zone", record_text(field, "name")), FLAG("sowing", sowing)));
    if (why[0] != '\0')
        ui_text(ui, row, TYPE_SMALL, ALIGN_RIGHT, BAD, ui_format(ui, "Not sown: %s", why));
    ui_section(ui, from, "Crop");
    show_crops(desk, from, field);
}

void zone_show(struct zone_panel *panel, struct desk *desk, struct rect *from,
               struct frame_record zone)
{
    struct ui *ui = desk->ui;
    const int32_t id = record_integer(zone, "id");
    const char *name = record_text(zone, "name");
    if (edit_text(desk, cut_row(from, ROW), &panel->name, "Zone name", name))
        game_submit(desk->game, "Zones.Rename",
                    ARGUMENTS(TEXT("zone", name), TEXT("name", panel->name.field.text)));
    const char *kind = record_text(zone, "kind");
    fact_row(ui, from, kind, ui_format(ui, "%d columns", record_integer(zone, "size")));
    if (words_equal(kind, "Stockpile")) {
        const struct frame_record pile = record_of(desk->game, "stockpiles", "id", id);
        if (pile.frame != NULL)
            show_stockpile(panel, desk, from, pile);
    } else if (words_equal(kind, "Field")) {
        const struct frame_record field = record_of(desk->game, "fields", "zone", id);
        if (field.frame != NULL)
            show_field(desk, from, field);
    }
}
