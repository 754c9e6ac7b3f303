/* The layout of what lies over a game, its keys and its bottom bar. One window at a time stands on
 * the left, the selected colonist and the hover readout on the right, and toasts between them. */
#include "screens/hud/parts.h"

static const float WINDOW_WIDTH = 420;
static const float TALLEST_WINDOW = 528;
static const float LEAST_LOG_HEIGHT = 108;
static const float SIDE_WIDTH = 340;
static const float TOAST_WIDTH = 400;
static const float BAR_HEIGHT = 34;
static const float BAR_KEY_WIDTH = 116;

/* Those of the bottom bar have its numbers. */
enum hud_window {
    NO_WINDOW,
    COLONISTS_WINDOW,
    TASKS_WINDOW,
    MINE_WINDOW,
    SPECIES_WINDOW,
    DEV_WINDOW
};

struct hud {
    enum hud_window window;
    struct colonist_bar colonist_bar;
    struct news news;
    struct person_panel person_panel;
    struct scroll colonists, tasks, species;
    struct order_box order_box;
    struct order_log order_log;
    struct dev_panel dev_panel;
    struct pause *pause;
};

struct hud *hud_create(const struct desk *desk)
{
    struct hud *hud = NEW(struct hud);
    hud->pause = pause_create();
    news_init(&hud->news, desk->game);
    dev_panel_init(&hud->dev_panel, desk);
    return hud;
}

void hud_destroy(struct hud *hud)
{
    if (hud == NULL)
        return;
    order_log_release(&hud->order_log);
    pause_destroy(hud->pause);
    free(hud);
}

/* A tool is put down with its window, so that none is held unseen. */
static void open_window(struct hud *hud, struct desk *desk, enum hud_window window)
{
    if (window != hud->window)
        tools_choose(&desk->control->tools, TOOL_SELECT);
    hud->window = window;
}

static void toggle_window(struct hud *hud, struct desk *desk, enum hud_window window)
{
    open_window(hud, desk, hud->window == window ? NO_WINDOW : window);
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
    if (hud->window != NO_WINDOW)
        open_window(hud, desk, NO_WINDOW);
    else if (desk->control->selected != 0)
        desk->control->selected = 0;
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
    if (ui_key_pressed(ui, SDLK_F1))
        toggle_window(hud, desk, DEV_WINDOW);
    if (mine_take_keys(desk))
        hud->window = MINE_WINDOW;
    if (ui_key_pressed(ui, SDLK_ESCAPE))
        step_back(hud, desk);
}

static bool bar_key(struct ui *ui, struct rect *from, int number, const char *label, bool current)
{
    const struct rect rect = cut_column(from, BAR_KEY_WIDTH);
    ui_panel(ui, rect);
    const struct touch touch = ui_touch(ui, rect);
    const float lit = current ? 1 : touch.shine;
    const struct colour accent = ui_accent(ui);
    ui_frame(ui, rect, 7, colour_mix(SURFACE, accent, 0.14F * lit), colour_mix(LINE, accent, lit));
    struct rect inside = rect_inset(rect, 8, 0);
    ui_text(ui, cut_left(&inside, 20), TYPE_NUMBER, ALIGN_LEFT, accent,
            ui_format(ui, "%02d", number));
    ui_text(ui, inside, TYPE_LABEL, ALIGN_CENTRE, INK, label);
    return touch.clicks > 0;
}

static void show_bottom_bar(struct hud *hud, struct desk *desk, struct rect room)
{
    static const char *const labels[] = {[COLONISTS_WINDOW] = "Colonists",
                                         [TASKS_WINDOW] = "Tasks",
                                         [MINE_WINDOW] = "Mine",
                                         [SPECIES_WINDOW] = "Species"};
    struct rect keys = RECT(room.x, room.y + room.height - BAR_HEIGHT, room.width, BAR_HEIGHT);
    int number = COLONISTS_WINDOW;
    for (; number <= SPECIES_WINDOW; number++) {
        if (bar_key(desk->ui, &keys, number, labels[number], (int)hud->window == number))
            toggle_window(hud, desk, (enum hud_window)number);
    }
    if (bar_key(desk->ui, &keys, number, "Options", false))
        pause_open(hud->pause, desk, PAUSE_OPTIONS);
    if (bar_key(desk->ui, &keys, number + 1, "Menu", false))
        pause_open(hud->pause, desk, PAUSE_MAIN);
    if (desk->game->replay != NULL)
        replay_bar_show(desk, cut_right(&room, keys.width));
}

/* Stands on the bottom of `room`, and gives what is inside: `height` of it, if that fits. */
static struct rect frame_window(struct ui *ui, struct rect room, int number, const char *title,
                                float height, bool *closed)
{
    height = fminf(height + WINDOW_HEAD + 2 * PADDING, fminf(room.height, TALLEST_WINDOW));
    return ui_window(ui, cut_bottom(&room, height), number, TYPE_TITLE, title, closed);
}

static void show_tasks(struct hud *hud, struct desk *desk, struct rect room)
{
    order_box_show(&hud->order_box, &hud->order_log, desk, &room);
    const float tasks = fminf(task_list_height(desk->game), room.height - LEAST_LOG_HEIGHT);
    task_list_show(&hud->tasks, desk, cut_row(&room, tasks));
    order_log_show(&hud->order_log, desk, room);
}

static void show_window(struct hud *hud, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    bool closed = false;
    switch (hud->window) {
    case COLONISTS_WINDOW:
        room = frame_window(ui, room, COLONISTS_WINDOW, "Colonists", colonists_height(desk->game),
                            &closed);
        colonists_show(&hud->colonists, desk, room);
        break;
    case TASKS_WINDOW:
        show_tasks(hud, desk, frame_window(ui, room, TASKS_WINDOW, "Tasks", INFINITY, &closed));
        break;
    case MINE_WINDOW:
        mine_show(desk, frame_window(ui, room, MINE_WINDOW, "Mine", MINE_HEIGHT, &closed));
        break;
    case SPECIES_WINDOW:
        room = frame_window(ui, room, SPECIES_WINDOW, "Species", INFINITY, &closed);
        species_show(&hud->species, desk, room);
        break;
    case DEV_WINDOW:
        room = frame_window(ui, room, 0, "Dev panel", DEV_HEIGHT, &closed);
        dev_panel_show(&hud->dev_panel, desk, room);
        break;
    default:
        break;
    }
    if (closed)
        open_window(hud, desk, NO_WINDOW);
}

static void show_panels(struct hud *hud, struct desk *desk, struct rect room)
{
    const struct rect bottom = cut_bottom(&room, desk->game->replay ? REPLAY_BAR : BAR_HEIGHT);
    cut_bottom(&room, GAP);
    struct rect top = RECT(room.x, room.y, room.width, COLONIST_BAR_HEIGHT);
    cut_column(&top, PLATE_WIDTH);
    struct rect left = cut_left(&room, WINDOW_WIDTH);
    struct rect right = cut_right(&room, SIDE_WIDTH);
    cut_row(&right, COLONIST_BAR_HEIGHT);
    if (desk->game->replay == NULL)
        right.height += bottom.height + GAP;

    const struct rect readout = hover_show(desk, cut_bottom(&right, HOVER_HEIGHT));
    if (desk->options->name_tags)
        name_tags_show(desk, readout);
    plate_show(desk, cut_row(&left, PLATE_HEIGHT));
    colonist_bar_show(&hud->colonist_bar, desk, top);
    cut_bottom(&right, GAP);
    person_panel_show(&hud->person_panel, desk, right);
    show_window(hud, desk, left);
    show_bottom_bar(hud, desk, bottom);
    stroke_size_show(desk);
}

void hud_show(struct hud *hud, struct desk *desk)
{
    take_keys(hud, desk);
    const struct rect room = rect_inset(ui_screen(desk->ui), MARGIN, MARGIN);
    struct rect middle = rect_centred(room, TOAST_WIDTH, room.height);
    if (camera_is_personal(&desk->control->camera)) {
        personal_view_show(desk, room);
    } else {
        show_panels(hud, desk, room);
        cut_row(&middle, COLONIST_BAR_HEIGHT);
    }
    toasts_show(&hud->news, desk, middle);
    pause_show(hud->pause, desk);
}
