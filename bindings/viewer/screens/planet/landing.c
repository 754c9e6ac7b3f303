/* A new game's planet: its settings, and where on it to start. */
#include "screens/planet/parts.h"

#include "common/sheet.h"

#include <inttypes.h>

static const float SETTING_HEIGHT = TEXT_ROW + 22;

void landing_open(struct landing *landing, const struct start *start)
{
    const struct planet_settings kept = landing->start.planet;
    landing->is_stale = landing->chart.atlas == NULL || start->seed != landing->start.seed;
    landing->start = *start;
    landing->start.planet = kept;
    landing->start.is_on_planet = true;
}

void landing_release(struct landing *landing)
{
    atlas_destroy(landing->chart.atlas);
    *landing = (struct landing){0};
}

/* A refusal leaves the last planet on show. */
static void make_planet(struct landing *landing, const struct desk *desk)
{
    struct chart *chart = &landing->chart;
    thorp_planet *planet = NULL;
    landing->is_stale = false;
    landing->refusal = (thorp_error){0};
    if (planet_from_settings(desk->rules, landing->start.seed, &landing->start.planet, desk->engine,
                             &planet, &landing->refusal) != THORP_OK)
        return;
    const bool is_first = chart->atlas == NULL;
    const struct perch was = chart->satellite.perch;
    atlas_destroy(chart->atlas);
    chart_init(chart, atlas_create(planet, desk->rules), thorp_planet_start(planet), "WholeZoom");
    if (!is_first)
        chart->satellite.perch = was;
}

/* False if the rules have no such number. */
static bool read_setting(const struct landing *landing, struct sheet sheet, size_t row,
                         float *value)
{
    thorp_rules_address at;
    if (thorp_rules_find(sheet.rules, sheet_text(sheet, row, "Parameter"), &at, NULL) != THORP_OK)
        return false;
    const thorp_rules_value *usual = thorp_rules_value_at(sheet.rules, at.file, at.row, at.column);
    const struct planet_settings *settings = &landing->start.planet;
    *value = (float)(settings->sets[row] ? settings->values[row] : usual->number);
    return usual->text == NULL;
}

static void show_setting(struct landing *landing, struct ui *ui, struct rect rect,
                         struct sheet sheet, size_t row)
{
    const char *name = sheet_key(sheet, row);
    float value = 0;
    if (!read_setting(landing, sheet, row, &value)) {
        text_row(ui, &rect, BAD,
                 ui_format(ui, "%s: its Parameter is no number of the rules", name));
        return;
    }
    ui_tip(ui, rect, sheet_text(sheet, row, "Hint"));
    fact_row(ui, &rect, name, ui_format(ui, "%g", value));
    if (!ui_slider(ui, rect, ui_format(ui, "Set %s", name), sheet_number(sheet, row, "Low"),
                   sheet_number(sheet, row, "High"), &value))
        return;
    /* Through its text, so that it is the very number that one would type in Python. */
    const float step = sheet_number(sheet, row, "Step");
    const double stepped = strtod(ui_format(ui, "%g", roundf(value / step) * step), NULL) + 0.0;
    struct planet_settings *settings = &landing->start.planet;
    landing->is_stale |= !settings->sets[row] || stepped != settings->values[row];
    settings->sets[row] = true;
    settings->values[row] = stepped;
}

static void show_settings(struct landing *landing, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const struct sheet sheet = sheet_open(desk->rules, "PlanetSettings");
    const float height =
        PAGE_MARGINS + 2 * FACT_ROW + ROW + 2 * GAP + SETTING_HEIGHT * (float)sheet.rows + 1;
    room =
        ui_window(ui, cut_top(&room, fminf(height, room.height)), TYPE_TITLE, "The planet", NULL);
    fact_row(ui, &room, "Seed", ui_format(ui, "%" PRIu64, landing->start.seed));
    fact_row(ui, &room, "Districts", ui_format(ui, "%zu", landing->chart.atlas->count));
    const struct rect keys = cut_bottom(&room, ROW);
    if (ui_button(ui, rect_column(keys, 0, 2), "Another", LOOK_PLAIN)) {
        landing->start.seed = random_seed();
        landing->is_stale = true;
    }
    if (ui_button(ui, rect_column(keys, 1, 2), "Reset", LOOK_PLAIN)) {
        landing->start.planet = (struct planet_settings){0};
        landing->is_stale = true;
    }
    struct rect rest = ui_scroll_begin(ui, &landing->settings, rect_inset(room, 0, GAP));
    for (size_t row = 0; row < sheet.rows; row++)
        show_setting(landing, ui, cut_top(&rest, SETTING_HEIGHT), sheet, row);
    ui_scroll_end(ui, &landing->settings, rest);
}

static void show_site(struct landing *landing, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct chart *chart = &landing->chart;
    const float refusal = refusal_height(ui, room.width - 2 * PADDING, landing->refusal.message);
    struct rect foot =
        district_show(chart, ui, room, district_name(ui, chart->atlas, chart->selected),
                      TEXT_ROW + GAP + FOOT_ROW + refusal);
    refusal_show(ui, &foot, landing->refusal.message);
    thorp_error why;
    const char *fault = atlas_check_start(chart->atlas, chart->selected, &why) ? NULL : why.message;
    const int32_t suggested = thorp_planet_start(chart->atlas->planet);
    const char *remark = chart->selected == suggested ? "A good place to begin" : "";
    ui_text(ui, cut_row(&foot, TEXT_ROW), TYPE_BODY, ALIGN_LEFT, fault != NULL ? BAD : GOOD,
            fault != NULL ? fault : remark);
    if (ui_button(ui, rect_column(foot, 0, 2), "Suggest", LOOK_PLAIN))
        chart_go_to(chart, suggested);
    const bool can = fault == NULL && !landing->is_stale;
    const bool starts =
        ui_button(ui, rect_column(foot, 1, 2), "Settle here", can ? LOOK_PRIMARY : LOOK_DISABLED);
    if (can && (starts || ui_key_pressed(ui, SDLK_RETURN))) {
        landing->refusal = (thorp_error){0};
        landing->start.tile = chart->selected;
        desk->start = landing->start;
        desk->wish = WISH_START;
    }
}

bool landing_show(struct landing *landing, struct desk *desk)
{
    struct ui *ui = desk->ui;
    struct chart *chart = &landing->chart;
    if (landing->is_stale && !desk->input->buttons[LEFT_BUTTON].down)
        make_planet(landing, desk);
    if (chart->atlas == NULL)
        return landing->is_stale;
    chart_begin(chart, desk);
    chart_show_marks(chart, ui);
    chart_show_names(chart, ui);
    chart_show_help(ui, "Click where to settle. Drag to turn the planet, and scroll to zoom");

    struct rect room = rect_inset(ui_screen(ui), MARGIN, MARGIN);
    struct rect left = cut_left(&room, LEFT_WIDTH);
    struct rect back = cut_bottom(&left, FOOT_ROW);
    cut_bottom(&left, GAP);
    if (!search_show(chart, desk, &left))
        show_settings(landing, desk, left);
    show_site(landing, desk, cut_right(&room, RIGHT_WIDTH));
    back.width = FOOT_BUTTON;
    ui_panel(ui, back);
    return !ui_button(ui, back, "Back", LOOK_PLAIN) && !ui_key_pressed(ui, SDLK_ESCAPE);
}
