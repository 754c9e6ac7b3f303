/* The HUD's windows, of which one is open at a time, and the bottom bar that opens them. */
#include "screens/hud/hud.h"

static const float WORK_WIDTH = 904;
static const float TALLEST_WINDOW = 528;
static const float LEAST_LOG_HEIGHT = 108;
static const float BAR_LETTER_WIDTH = 14;

static const struct {
    const char *title;
    const char *letter; /* that the bar shows, or NULL */
    SDL_Keycode key;    /* or none */
    bool has_tools;     /* which a replay has no use for */
} WINDOWS[] = {
    [COLONISTS_WINDOW] = {"Colonists", "L", SDLK_l, false},
    [TASKS_WINDOW] = {"Tasks", "\u21B5", SDLK_UNKNOWN, false},
    [WORK_WINDOW] = {"Work", "K", SDLK_k, false},
    [BUILD_WINDOW] = {"Build", "B", SDLK_b, true},
    [ZONES_WINDOW] = {"Zones", "Z", SDLK_z, true},
    [GATHER_WINDOW] = {"Gather", "G", SDLK_g, true},
    [MINE_WINDOW] = {"Mine", "M", SDLK_UNKNOWN, true},
    [SPECIES_WINDOW] = {"Species", "Y", SDLK_y, false},
    [TOWN_WINDOW] = {"Town", "J", SDLK_j, false},
    [DEV_WINDOW] = {"Dev panel", NULL, SDLK_F1, false},
    [SOCIETY_WINDOW] = {"Society", NULL, SDLK_F3, false},
    [CHARTS_WINDOW] = {"Charts", NULL, SDLK_F4, false},
};

/* A tool is put down with its window, so that none is held unseen. */
void open_window(struct hud *hud, struct desk *desk, enum hud_window window)
{
    if (window == TOWN_WINDOW && desk->game->town == NULL)
        return;
    if (window != hud->window)
        tools_choose(&desk->control->tools, TOOL_SELECT);
    if (WINDOWS[window].has_tools) /* which need the ground that its panel covers */
        desk->control->inspected = (struct thing_id){0};
    hud->window = window;
}

void toggle_window(struct hud *hud, struct desk *desk, enum hud_window window)
{
    open_window(hud, desk, hud->window == window ? NO_WINDOW : window);
}

void windows_take_keys(struct hud *hud, struct desk *desk)
{
    for (enum hud_window window = COLONISTS_WINDOW; window <= CHARTS_WINDOW; window++) {
        if (WINDOWS[window].key != SDLK_UNKNOWN && ui_key_pressed(desk->ui, WINDOWS[window].key))
            toggle_window(hud, desk, window);
    }
    if (mine_take_keys(desk))
        hud->window = MINE_WINDOW;
}

/* `letter` may be NULL. */
static bool bar_key(struct ui *ui, struct rect *from, const char *letter, const char *label,
                    bool current)
{
    const float letter_width = letter != NULL ? BAR_LETTER_WIDTH : 0;
    const struct rect rect =
        cut_column(from, ui_text_width(ui, TYPE_LABEL, label) + letter_width + 20);
    ui_panel(ui, rect);
    const struct touch touch = choosable_key(ui, rect, current);
    struct rect inside = rect_inset(rect, 8, 0);
    if (letter != NULL)
        ui_text(ui, cut_left(&inside, letter_width), TYPE_NUMBER, ALIGN_LEFT, ui_accent(ui),
                letter);
    ui_text(ui, inside, TYPE_LABEL, ALIGN_CENTRE, INK, label);
    return touch.clicks > 0;
}

void bottom_bar_show(struct hud *hud, struct desk *desk, struct rect room)
{
    struct rect keys = RECT(room.x, room.y + room.height - BAR_HEIGHT, room.width, BAR_HEIGHT);
    for (enum hud_window window = COLONISTS_WINDOW; window < DEV_WINDOW; window++) {
        if ((WINDOWS[window].has_tools && desk->game->replay != NULL) ||
            (window == TOWN_WINDOW && desk->game->town == NULL))
            continue;
        if (bar_key(desk->ui, &keys, WINDOWS[window].letter, WINDOWS[window].title,
                    hud->window == window))
            toggle_window(hud, desk, window);
    }
    /* A town's key takes the room of this one. */
    if (desk->game->town == NULL && bar_key(desk->ui, &keys, NULL, "Options", false))
        pause_open(hud->pause, desk, PAUSE_OPTIONS);
    if (bar_key(desk->ui, &keys, NULL, "Menu", false))
        pause_open(hud->pause, desk, PAUSE_MAIN);
    if (desk->game->replay != NULL)
        replay_bar_show(desk, cut_right(&room, keys.width));
}

/* Of what is inside it. */
static float window_height(enum hud_window window, const struct game *game)
{
    switch (window) {
    case COLONISTS_WINDOW:
        return colonists_height(game);
    case WORK_WINDOW:
        return work_panel_height(game);
    case BUILD_WINDOW:
        return BUILD_HEIGHT;
    case ZONES_WINDOW:
        return ZONES_HEIGHT;
    case GATHER_WINDOW:
        return GATHER_HEIGHT;
    case MINE_WINDOW:
        return MINE_HEIGHT;
    case TOWN_WINDOW:
        return routines_height(game);
    case DEV_WINDOW:
        return DEV_HEIGHT;
    case SOCIETY_WINDOW:
        return SOCIETY_HEIGHT;
    default:
        return INFINITY;
    }
}

static void show_tasks(struct hud *hud, struct desk *desk, struct rect room)
{
    order_box_show(&hud->order_box, &hud->order_log, desk, &room);
    const float tasks =
        fminf(task_list_height(&hud->tasks, desk->game), room.height - LEAST_LOG_HEIGHT);
    task_list_show(&hud->tasks, desk, cut_row(&room, tasks));
    order_log_show(&hud->order_log, desk, room);
}

static void fill_window(struct hud *hud, struct desk *desk, struct rect room)
{
    switch (hud->window) {
    case COLONISTS_WINDOW:
        colonists_show(&hud->colonists, desk, room);
        break;
    case TASKS_WINDOW:
        show_tasks(hud, desk, room);
        break;
    case WORK_WINDOW:
        work_panel_show(&hud->work_panel, desk, room);
        break;
    case BUILD_WINDOW:
        build_menu_show(&hud->build_menu, desk, room);
        break;
    case ZONES_WINDOW:
        zones_show(desk, room);
        break;
    case GATHER_WINDOW:
        gather_show(desk, room);
        break;
    case MINE_WINDOW:
        mine_show(desk, room);
        break;
    case SPECIES_WINDOW:
        species_show(&hud->species, desk, room);
        break;
    case TOWN_WINDOW:
        routines_show(&hud->routines, desk, room);
        break;
    case SOCIETY_WINDOW:
        society_show(&hud->society, &hud->charts, desk, room);
        break;
    case CHARTS_WINDOW:
        charts_show(&hud->charts, desk, room);
        break;
    default:
        dev_panel_show(&hud->dev_panel, desk, room);
        break;
    }
}

void window_show(struct hud *hud, struct desk *desk, struct rect room)
{
    const enum hud_window window = hud->window;
    if (window == NO_WINDOW)
        return;
    if (window == WORK_WINDOW || window == TOWN_WINDOW || window == CHARTS_WINDOW)
        room.width = WORK_WIDTH;
    if (window == SOCIETY_WINDOW)
        room.width = PLATE_WIDTH;
    const float height = fminf(window_height(window, desk->game) + WINDOW_HEAD + 2 * PADDING,
                               fminf(room.height, TALLEST_WINDOW));
    bool closed = false;
    fill_window(
        hud, desk,
        ui_window(desk->ui, cut_bottom(&room, height), TYPE_TITLE, WINDOWS[window].title, &closed));
    if (closed)
        open_window(hud, desk, NO_WINDOW);
}
