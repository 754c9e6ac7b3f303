/* The workshop: one building at a time, in any style and from any plan. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"
#include "game/town.h"

enum {
    STYLES_ACROSS = 2
};

static const float PLANS_WIDTH = 290, BUILDING_WIDTH = 270, BUILDING_HEIGHT = 420;
static const float LIST_ROW = 24;
static const double NIGHT_HOUR = 21.5;

static const struct {
    const char *name;
    int32_t least, most, step, first;
} MEASURING[MEASURES] = {{"Width", 24, 96, 8, 56},
                         {"Depth", 32, 120, 8, 56},
                         {"Rise", 0, 16, 2, 8},
                         {"Floors", 1, 24, 1, 3}};

void workshop_init(struct workshop *workshop, const struct desk *desk)
{
    struct control *control = desk->control;
    const thorp_box *box = &desk->game->town->buildings.items[0].box;
    const float reach = v3_length(v3_sub(box_high(box), box_low(box)));
    const struct orbit usual = {.yaw = glm_rad(25), .pitch = glm_rad(28)};
    struct orbit orbit = desk->workshop_view.distance > 0 ? desk->workshop_view : usual;
    orbit.anchor = box_foot(box);
    orbit.distance = 0.66F * reach / tanf(control->camera.rules.field_of_view / 2);
    control->camera.aim_height = 0.3F * (float)(box->end[2] - box->min[2]);
    control->camera.rules.max_distance = fmaxf(control->camera.rules.max_distance, orbit.distance);
    if (desk->workshop_is_open)
        control_set_cutaway(control, desk->game, cutaway_above(desk->game->town, 0, 0));
    camera_fly(&control->camera, orbit, 0);
    camera_update(&control->camera, desk->game, control->cutaway, control->camera.lens.size, 0);
    workshop->start = desk->start;
    WRITE(workshop->start.style, "%s", desk->game->town->style);
    for (enum measure measure = 0; measure < MEASURES; measure++) {
        if (!workshop->start.sets_measure[measure])
            workshop->start.measures[measure] = MEASURING[measure].first;
    }
}

/* These return whether they changed what is to be built. */
static bool choose_style(struct start *start, struct desk *desk, struct rect *from)
{
    const struct sheet styles = sheet_open(desk->rules, "Styles");
    struct rect keys = {0};
    bool changed = false;
    ui_section(desk->ui, from, "Style");
    for (size_t row = 0; row < styles.rows; row++) {
        const char *style = sheet_key(styles, row);
        if (row % STYLES_ACROSS == 0)
            keys = cut_row(from, KEY_ROW);
        if (ui_button(desk->ui, rect_column(keys, row % STYLES_ACROSS, STYLES_ACROSS), style,
                      look_if(words_equal(style, start->style), LOOK_ACTIVE))) {
            WRITE(start->style, "%s", style);
            changed = true;
        }
    }
    return changed;
}

static bool choose_plan(struct workshop *workshop, struct desk *desk, struct rect room)
{
    const struct sheet plans = sheet_open(desk->rules, "Plans");
    size_t shown = 0;
    sheet_find(plans, workshop->start.plan, &shown);
    size_t chosen = shown;
    ui_section(desk->ui, &room, "Plan");
    struct rect rest = ui_scroll_begin(desk->ui, &workshop->scroll, room);
    for (size_t row = 0; row < plans.rows; row++) {
        if (list_row(desk->ui, cut_top(&rest, LIST_ROW - 2), sheet_key(plans, row),
                     sheet_text(plans, row, "Use"), row == shown))
            chosen = row;
    }
    ui_scroll_end(desk->ui, &workshop->scroll, rest);
    WRITE(workshop->start.plan, "%s", sheet_key(plans, chosen));
    return chosen != shown;
}

static bool choose_measure(struct start *start, struct ui *ui, struct rect row,
                           enum measure measure)
{
    const char *name = MEASURING[measure].name;
    int32_t *value = &start->measures[measure];
    const int32_t before = *value;
    const bool toggled = ui_checkbox(ui, cut_left(&row, 110), name, &start->sets_measure[measure]);
    if (!start->sets_measure[measure])
        ui_text(ui, row, TYPE_SMALL, ALIGN_CENTRE, INK_FAINT, "as planned");
    else if (ui_stepper(ui, row, name, MEASURING[measure].least, MEASURING[measure].most, value))
        *value = before + (*value - before) * MEASURING[measure].step;
    return toggled || *value != before;
}

static void show_cuts(struct desk *desk, struct rect row)
{
    struct control *control = desk->control;
    const bool is_whole = control->cutaway == NO_CUTAWAY;
    if (ui_button(desk->ui, rect_column(row, 0, 2), "Whole", look_if(is_whole, LOOK_ACTIVE)))
        control->cutaway = NO_CUTAWAY;
    if (ui_button(desk->ui, rect_column(row, 1, 2), is_whole ? "Inside" : "Next floor",
                  look_if(!is_whole, LOOK_ACTIVE)))
        control_set_cutaway(control, desk->game,
                            cutaway_above(desk->game->town, 0, is_whole ? 0 : control->cutaway));
}

static void show_facts(struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    const struct town *town = desk->game->town;
    const thorp_box *box = &town->buildings.items[0].box;
    const v3 size = v3_sub(box_high(box), box_low(box));
    fact_row(ui, from, "Voxels",
             ui_format(ui, "%.0f \u00D7 %.0f \u00D7 %.0f", size.x, size.y, size.z));
    fact_row(ui, from, "Rooms", ui_format(ui, "%zu", town->rooms.count));
    fact_row(ui, from, "Furniture",
             ui_format(ui, "%zu", thorp_frame_rows(game_ask(desk->game, "furniture", NULL))));
    cut_top(from, GAP);
}

static void offer_a_walk(struct desk *desk, struct rect row)
{
    const struct people *people = &desk->game->people;
    if (!ui_button(desk->ui, row, "Walk in it", look_if(people->list.count == 0, LOOK_DISABLED)))
        return;
    desk->control->selected = people->list.items[0].id;
    control_toggle_mode(desk->control, desk->game, CAMERA_POSSESSING);
}

static bool show_building(struct start *start, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    bool changed = false;
    show_facts(desk, &room);
    ui_section(ui, &room, "Measures");
    for (enum measure measure = 0; measure < MEASURES; measure++)
        changed |= choose_measure(start, ui, cut_row(&room, KEY_ROW), measure);
    ui_section(ui, &room, "View");
    show_cuts(desk, cut_row(&room, ROW));
    changed |= ui_checkbox(ui, cut_row(&room, KEY_ROW), "At night", &start->sets_hour);
    start->hour = NIGHT_HOUR;
    offer_a_walk(desk, cut_row(&room, ROW));
    return changed;
}

void workshop_show(struct workshop *workshop, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct start *start = &workshop->start;
    bool closed = ui_key_pressed(ui, SDLK_ESCAPE);
    struct rect left = ui_window(ui, cut_left(&room, PLANS_WIDTH), TYPE_TITLE, "Workshop", &closed);
    bool changed = choose_style(start, desk, &left);
    changed |= choose_plan(workshop, desk, left);
    struct rect right = cut_right(&room, BUILDING_WIDTH);
    right = ui_window(ui, cut_top(&right, BUILDING_HEIGHT), TYPE_STRONG,
                      ui_format(ui, "%s, %s", start->plan, start->style), NULL);
    changed |= show_building(start, desk, right);
    desk->workshop_view = desk->control->camera.goal;
    desk->workshop_is_open = desk->control->cutaway != NO_CUTAWAY;
    if (changed) {
        desk->start = *start;
        desk->wish = WISH_START;
    }
    if (closed)
        desk->wish = WISH_MENU;
}
