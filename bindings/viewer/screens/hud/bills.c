/* A station's bills, and the recipes that can be added to them. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    MAKE_MODE,
    KEEP_MODE,
    FOREVER_MODE,
    BILL_MODES
};

static const int32_t MOST_COUNT = 999;

static bool is_made_at(struct sheet recipes, struct frame_record made, struct frame_record station)
{
    return sheet_lists(recipes, (size_t)record_integer(made, "recipe"), "Stations",
                       record_text(station, "kind"));
}

static const char *state_of(const struct desk *desk, struct frame_record bill)
{
    const char *lacks = record_text(bill, "lacks");
    const char *why = record_text(bill, "why");
    if (lacks[0] != '\0')
        return ui_format(desk->ui, "Lacks %s", good_label(desk, lacks));
    return why[0] != '\0' ? capitalised(desk->ui, why) : "Being made";
}

/* One that is for any station shows at those of every district, so it says whose it is. */
static const char *title_of(const struct desk *desk, struct frame_record bill)
{
    const thorp_frame *districts = game_table(desk->game, "districts");
    const size_t count = thorp_frame_rows(districts);
    const size_t own = (size_t)record_integer(bill, "district");
    if (count < 2 || own >= count || record_integer(bill, "station") != 0)
        return bill_label(desk, bill);
    return ui_format(desk->ui, "%s, for %s", bill_label(desk, bill),
                     cell_text(districts, "name", own));
}

static void show_bill(struct desk *desk, struct rect *from, struct frame_record bill)
{
    struct ui *ui = desk->ui;
    const int32_t id = record_integer(bill, "id");
    const bool paused = cell_number(bill.frame, "paused", bill.row) != 0;
    const char *verb = paused ? "Resume" : "Pause";
    fact_row(ui, from, title_of(desk, bill),
             ui_format(ui, "%.0f made", cell_number(bill.frame, "made", bill.row)));
    struct rect row = cut_row(from, KEY_ROW - 2);
    if (named_button(ui, cut_right(&row, 64), "Remove", ui_format(ui, "Remove bill %d", id),
                     look_of_change(desk)))
        game_submit(desk->game, "Bills.Remove", ARGUMENTS(NUMBER("bill", id)));
    cut_right(&row, 4);
    if (named_button(ui, cut_right(&row, 64), verb, ui_format(ui, "%s bill %d", verb, id),
                     look_of_change(desk) | look_if(paused, LOOK_ACTIVE)))
        game_submit(desk->game, "Bills.Pause",
                    ARGUMENTS(NUMBER("bill", id), FLAG("paused", !paused)));
    ui_text(ui, row, TYPE_SMALL, ALIGN_LEFT,
            record_text(bill, "lacks")[0] != '\0' ? BAD : INK_FAINT, state_of(desk, bill));
}

static void show_recipe(const struct bill_draft *draft, struct desk *desk, struct rect *from,
                        struct frame_record made, int32_t station)
{
    const size_t recipe = (size_t)record_integer(made, "recipe");
    const int32_t stuff = record_integer(made, "stuff_cost");
    const char *key = record_text(made, stuff > 0 ? "product" : "recipe");
    const char *label = stuff > 0 ? good_label(desk, key) : row_label(desk, "Recipes", recipe);
    const char *cost = ingredients_text(desk, "Recipes", recipe);
    if (stuff > 0)
        cost = joined(desk->ui, cost, ui_format(desk->ui, "Material x%d", stuff));
    if (!list_row(desk->ui, cut_top(from, KEY_ROW), label, cost, false))
        return;
    const struct argument amounts[BILL_MODES] = {
        NUMBER("count", draft->count), NUMBER("until", draft->count), FLAG("forever", true)};
    game_submit(desk->game, "Bills.Add",
                ARGUMENTS(TEXT("recipe", key), NUMBER("station", station), amounts[draft->mode]));
}

static void show_draft(struct bill_draft *draft, struct ui *ui, struct rect *from)
{
    static const char *const modes[BILL_MODES] = {"Make", "Keep", "Forever"};
    ui_section(ui, from, "Click a recipe to add a bill");
    struct rect row = cut_row(from, KEY_ROW);
    const struct rect count = cut_right(&row, 88);
    cut_right(&row, GAP);
    fitted_tabs(ui, row, modes, 0, BILL_MODES, &draft->mode);
    if (draft->mode != FOREVER_MODE)
        ui_stepper(ui, count, "Count", 1, MOST_COUNT, &draft->count);
}

void bills_show(struct bill_draft *draft, struct desk *desk, struct rect *from,
                struct frame_record station)
{
    struct ui *ui = desk->ui;
    const struct sheet recipes = sheet_open(desk->game->rules, "Recipes");
    const int32_t id = record_integer(station, "id");
    cut_top(from, GAP);
    ui_section(ui, from, "Bills");
    const float top = from->y;
    struct frame_record bill = {.frame = game_ask(desk->game, "bills", NULL)};
    for (; bill.row < thorp_frame_rows(bill.frame); bill.row++) {
        const int32_t only_at = record_integer(bill, "station");
        if (only_at == id || (only_at == 0 && is_made_at(recipes, bill, station)))
            show_bill(desk, from, bill);
    }
    if (from->y == top)
        text_row(ui, from, INK_FAINT, "Nothing is made here yet.");
    cut_top(from, GAP);
    show_draft(draft, ui, from);
    struct frame_record made = {.frame = game_ask(desk->game, "recipes", NULL)};
    for (; made.row < thorp_frame_rows(made.frame); made.row++) {
        if (!is_made_at(recipes, made, station))
            continue;
        if (ui_shows(ui, RECT(from->x, from->y, from->width, KEY_ROW)))
            show_recipe(draft, desk, from, made, id);
        else
            cut_top(from, KEY_ROW);
    }
}
