/* The dialog that Escape opens over a game. */
#include "screens/menus/parts.h"

enum {
    RESUME = PAUSE_MAIN, /* the choices between lead to the pages of the same numbers */
    MAIN_MENU = PAUSE_CONTROLS + 1,
    QUIT,
    CHOICES
};

struct pause {
    bool open;
    bool from_main; /* and so a page that closes goes back there */
    bool asked_to_load;
    enum pause_page page;
    int current;
    int speed; /* the game's, before */
    struct save_page save;
    struct load_page load;
    struct options_page options;
    struct scroll controls;
};

struct pause *pause_create(void)
{
    return NEW(struct pause);
}

void pause_destroy(struct pause *pause)
{
    if (pause == NULL)
        return;
    load_release(&pause->load);
    free(pause);
}

static void turn_to(struct pause *pause, struct desk *desk, enum pause_page page)
{
    pause->page = page;
    if (page == PAUSE_SAVE)
        save_open(&pause->save, desk);
    else if (page == PAUSE_LOAD)
        load_open(&pause->load, desk->home);
}

void pause_open(struct pause *pause, struct desk *desk, enum pause_page page)
{
    if (!pause->open)
        pause->speed = desk->game->speed;
    game_set_speed(desk->game, 0);
    pause->open = true;
    pause->from_main = page == PAUSE_MAIN;
    pause->current = RESUME;
    ui_focus(desk->ui, NULL);
    turn_to(pause, desk, page);
}

/* The dialog outlives a load only if that was cancelled or failed. The reason would be dimmed
 * behind it. */
static void take_refusal(struct pause *pause, struct game *game)
{
    if (game->notice_count == 0 || !game->notices[0].is_refusal || game->notices[0].age > 1)
        return;
    refuse(&pause->load.refusal, "%s", game->notices[0].text);
    game->notice_count = 0;
}

static const char *standing_of(struct ui *ui, const struct game *game)
{
    if (game->replay != NULL)
        return "Saving makes a game of this moment.";
    if (game->unsaved)
        return "Leaving keeps this game as an autosave.";
    return game->name[0] != '\0' ? ui_format(ui, "Saved as \u201C%s\u201D", game->name)
                                 : "There is nothing new to save.";
}

/* Returns whether it stays open. */
static bool show_main(struct pause *pause, struct desk *desk)
{
    static const struct choice ITEMS[CHOICES] = {
        [RESUME] = {.label = "Resume", .detail = "Esc"},
        [PAUSE_SAVE] = {.label = "Save", .detail = "F5"},
        [PAUSE_LOAD] = {.label = "Load"},
        [PAUSE_OPTIONS] = {.label = "Options"},
        [PAUSE_CONTROLS] = {.label = "Controls"},
        [MAIN_MENU] = {.label = "Main menu"},
        [QUIT] = {.label = "Quit"},
    };
    struct ui *ui = desk->ui;
    bool open = true;
    const float height = PAGE_MARGINS + CHOICES * CHOICE_ROW + GAP + TEXT_ROW;
    struct rect room = page_begin(ui, "Paused", 360, height, &open);
    ui_text(ui, cut_bottom(&room, TEXT_ROW), TYPE_SMALL, ALIGN_CENTRE, INK_FAINT,
            standing_of(ui, desk->game));
    const int picked = choices_show(ui, &room, ITEMS, CHOICES, &pause->current);
    if (picked == MAIN_MENU)
        desk->wish = WISH_MENU;
    else if (picked == QUIT)
        desk->wish = WISH_QUIT;
    else if (picked > RESUME)
        turn_to(pause, desk, (enum pause_page)picked);
    return open && picked != RESUME && desk->wish == WISH_NONE;
}

static bool show_page(struct pause *pause, struct desk *desk)
{
    switch (pause->page) {
    case PAUSE_SAVE:
        return save_show(&pause->save, desk);
    case PAUSE_LOAD:
        return load_show(&pause->load, desk);
    case PAUSE_OPTIONS:
        return options_show(&pause->options, desk);
    case PAUSE_CONTROLS:
        return controls_show(&pause->controls, desk->ui);
    case PAUSE_MAIN:
        break;
    }
    return show_main(pause, desk);
}

void pause_show(struct pause *pause, struct desk *desk)
{
    /* A save keeps the speed that the player chose, and not this dialog's pause. */
    if (pause->open) {
        ui_dialog(desk->ui);
        game_set_speed(desk->game, pause->speed);
    }
    if (ui_key_pressed(desk->ui, SDLK_F5))
        save_quickly(desk);
    if (!pause->open)
        return;
    if (pause->asked_to_load)
        take_refusal(pause, desk->game);
    if (!show_page(pause, desk)) {
        pause->open = pause->page != PAUSE_MAIN && pause->from_main;
        pause->page = PAUSE_MAIN;
    }
    pause->asked_to_load = desk->wish == WISH_START;
    if (pause->open)
        game_set_speed(desk->game, 0);
}
