/* The layout of what lies over a game, and its keys. One window at a time stands on
 * the left, the selected colonist and the hover readout on the right, and toasts between them. */
#include "screens/hud/hud.h"

#include "game/inquiry.h"
#include "screens/planet/planet.h"

static const float WINDOW_WIDTH = 420;
static const float SIDE_WIDTH = 340;
static const float TOAST_WIDTH = 400;

struct hud *hud_create(const struct desk *desk)
{
    struct hud *hud = NEW(struct hud);
    hud->is_new_colony = first_steps_apply(desk);
    hud->pause = pause_create();
    hud->overworld = overworld_create(desk->game);
    society_init(&hud->society, desk->game);
    charts_init(&hud->charts, desk->game);
    news_init(&hud->news, desk->game);
    dev_panel_init(&hud->dev_panel, desk);
    if (desk->game->is_exhibit)
        workshop_init(&hud->workshop, desk);
    return hud;
}

void hud_destroy(struct hud *hud)
{
    if (hud == NULL)
        return;
    society_release(&hud->society);
    charts_release(&hud->charts);
    order_log_release(&hud->order_log);
    inquiry_destroy(hud->order_box.inquiry);
    free(hud->build_menu.design_costs.items);
    free(hud->news.hungry.items);
    free(hud->news.down.items);
    overworld_destroy(hud->overworld);
    pause_destroy(hud->pause);
    free(hud);
}

static void start_order(struct hud *hud, struct desk *desk)
{
    struct control *control = desk->control;
    if (camera_is_personal(&control->camera))
        control_toggle_mode(control, desk->game, CAMERA_ANCHORED);
    open_window(hud, desk, TASKS_WINDOW);
    if (desk->game->replay == NULL)
        ui_focus(desk->ui, &hud->order_box.field);
}

static void step_back(struct hud *hud, struct desk *desk)
{
    if (hud->colonist_bar.shows_options)
        hud->colonist_bar.shows_options = false;
    else if (hud->window != NO_WINDOW)
        open_window(hud, desk, NO_WINDOW);
    else if (desk->control->selected != 0)
        desk->control->selected = 0;
    else if (desk->control->inspected.kind != THING_NONE)
        desk->control->inspected = (struct thing_id){0};
    else
        pause_open(hud->pause, desk, PAUSE_MAIN);
}

static void take_keys(struct hud *hud, struct desk *desk)
{
    struct ui *ui = desk->ui;
    if (ui_key_pressed(ui, SDLK_RETURN))
        start_order(hud, desk);
    if (camera_is_personal(&desk->control->camera))
        return;
    windows_take_keys(hud, desk);
    if (ui_key_pressed(ui, SDLK_ESCAPE))
        step_back(hud, desk);
}

static void show_panels(struct hud *hud, struct desk *desk, struct rect room)
{
    const struct rect bottom = cut_bottom(&room, desk->game->replay ? REPLAY_BAR : BAR_HEIGHT);
    cut_bottom(&room, GAP);
    struct rect top = RECT(room.x, room.y, room.width, colonist_bar_height(desk));
    cut_column(&top, PLATE_WIDTH);
    struct rect left = cut_left(&room, WINDOW_WIDTH);
    struct rect right = cut_right(&room, SIDE_WIDTH);
    cut_row(&right, colonist_bar_height(desk));
    if (desk->game->replay == NULL)
        right.height += bottom.height + GAP;

    if (hud->window == SOCIETY_WINDOW)
        society_draw(&hud->society, desk);
    const struct rect readout = hover_show(desk, cut_bottom(&right, HOVER_HEIGHT));
    const struct bubbles bubbles = bubbles_show(desk, readout);
    if (desk->options->name_tags)
        name_tags_show(desk, &bubbles);
    plate_show(desk, cut_row(&left, PLATE_HEIGHT));
    overworld_key_show(hud->overworld, desk, &top);
    if (charts_key(desk->ui, &top, hud->window == CHARTS_WINDOW))
        toggle_window(hud, desk, CHARTS_WINDOW);
    if (society_key(desk->ui, &top, hud->window == SOCIETY_WINDOW))
        toggle_window(hud, desk, SOCIETY_WINDOW);
    if (desk->game->replay == NULL)
        hand_key_show(desk, &top);
    colonist_bar_show(&hud->colonist_bar, desk, top);
    cut_bottom(&right, GAP);
    person_panel_show(&hud->person_panel, desk, right);
    thing_panel_show(&hud->thing_panel, desk, right);
    bottom_bar_show(hud, desk, bottom);
    if (hud->window == NO_WINDOW && hud->is_new_colony)
        first_steps_show(desk, left);
    window_show(hud, desk, left);
    tool_tag_show(desk);
    hand_show(desk);
}

void hud_show(struct hud *hud, struct desk *desk)
{
    order_box_listen(&hud->order_box, &hud->order_log, desk);
    gauges_follow(&hud->charts.gauges, desk->game, hud->window >= SOCIETY_WINDOW);
    const struct rect room = rect_inset(ui_screen(desk->ui), MARGIN, MARGIN);
    struct rect middle = rect_centred(room, TOAST_WIDTH, room.height);
    if (overworld_show(hud->overworld, desk, room)) {
        toasts_show(&hud->news, desk, middle);
        overworld_show_dialog(hud->overworld, desk);
        pause_show(hud->pause, desk);
        return;
    }
    if (hud->window == TOWN_WINDOW && desk->game->town == NULL) /* it was another district's */
        hud->window = NO_WINDOW;
    if (!desk->game->is_exhibit)
        take_keys(hud, desk);
    signposts_show(desk);
    if (camera_is_personal(&desk->control->camera)) {
        bubbles_show(desk, RECT(0, 0, 0, 0));
        personal_view_show(desk, room);
    } else if (desk->game->is_exhibit) {
        workshop_show(&hud->workshop, desk, room);
    } else {
        show_panels(hud, desk, room);
        cut_row(&middle, colonist_bar_height(desk));
    }
    toasts_show(&hud->news, desk, middle);
    if (hud->colonist_bar.shows_options)
        hud->colonist_bar.shows_options =
            !camera_is_personal(&desk->control->camera) && portrait_options_show(desk, middle);
    pause_show(hud->pause, desk);
}
