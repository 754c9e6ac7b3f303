/* The start menu, and the screen that shows while a game loads. */
#include "screens/menus/parts.h"

#include "common/sheet.h"
#include "common/words.h"
#include "screens/mods/mods.h"

#include <inttypes.h>

enum page {
    CONTINUE, /* as a page, the title */
    NEW_GAME,
    QUICK_START,
    LOAD,
    DESIGNER,
    WORKSHOP,
    MODS,
    OPTIONS,
    CONTROLS,
    CREDITS,
    QUIT,
    CHOICES,
    TITLE = CONTINUE
};

/* Their keys in MenuStops.csv. */
static const char *const STOPS[CHOICES] = {
    [TITLE] = "Title", [NEW_GAME] = "NewGame", [LOAD] = "Load",         [DESIGNER] = "Designer",
    [MODS] = "Mods",   [OPTIONS] = "Options",  [CONTROLS] = "Controls", [CREDITS] = "Credits"};

static const struct start QUICK = {.seed = 1337, .columns = {256, 256}};
static const float COLUMN_WIDTH = 380;

struct menu {
    enum page page;
    int current;
    thorp_error refusal;
    struct new_game_page new_game;
    struct load_page load;
    struct mods_page *mods; /* while it is open */
    struct designer *designer;
    struct flight flight;
    struct options_page options;
    struct scroll controls, credits;
};

struct menu *menu_create(const struct desk *desk)
{
    struct menu *menu = NEW(struct menu);
    new_game_init(&menu->new_game, desk->rules);
    load_open(&menu->load, desk->home);
    menu->designer = designer_create();
    return menu;
}

void menu_destroy(struct menu *menu)
{
    if (menu == NULL)
        return;
    browser_release(&menu->new_game.browser);
    landing_release(&menu->new_game.landing);
    roster_destroy(menu->new_game.roster);
    designer_destroy(menu->designer);
    flight_release(&menu->flight);
    load_release(&menu->load);
    mods_page_destroy(menu->mods);
    free(menu);
}

struct menu *menu_renew(struct menu *menu, const struct desk *desk)
{
    struct menu *renewed = menu_create(desk);
    struct designer *blank = renewed->designer;
    struct roster *empty = renewed->new_game.roster;
    renewed->page = menu->page;
    renewed->flight = menu->flight;
    renewed->designer = menu->designer;
    renewed->new_game.roster = menu->new_game.roster;
    menu->flight = (struct flight){0};
    menu->designer = blank;
    menu->new_game.roster = empty;
    menu_destroy(menu);
    designer_take_rules(renewed->designer, desk->rules);
    roster_open(renewed->new_game.roster, desk);
    return renewed;
}

void menu_return(struct menu *menu, const struct desk *desk)
{
    menu->page = TITLE;
    menu->current = CONTINUE;
    menu->flight.stop = NULL;
    menu->new_game.is_landing = false;
    load_open(&menu->load, desk->home);
}

void menu_tell(struct menu *menu, const char *refusal)
{
    thorp_error *place = &menu->refusal;
    if (menu->page == NEW_GAME && menu->new_game.is_landing)
        place = &menu->new_game.landing.refusal;
    else if (menu->page == NEW_GAME)
        place = &menu->new_game.refusal;
    else if (menu->page == LOAD)
        place = &menu->load.refusal;
    refuse(place, "%s", refusal);
}

static const struct save *latest_game(const struct saves *saves)
{
    for (size_t i = 0; i < saves->list.count; i++) {
        if (saves->list.items[i].has[SAVE_COLONY])
            return &saves->list.items[i];
    }
    return NULL;
}

static void choose(struct menu *menu, struct desk *desk, enum page choice)
{
    menu->refusal = (thorp_error){0};
    if (choice == CONTINUE) {
        wish_to_load(desk, latest_game(&menu->load.saves), SAVE_COLONY);
    } else if (choice == QUICK_START) {
        desk->start = QUICK;
        desk->start.people = usual_people(desk->rules);
        desk->wish = WISH_START;
    } else if (choice == WORKSHOP) {
        desk->start = (struct start){.seed = 1, .people = 1};
        WRITE(desk->start.plan, "%s", sheet_key(sheet_open(desk->rules, "Plans"), 0));
        desk->wish = WISH_START;
    } else if (choice == QUIT) {
        desk->wish = WISH_QUIT;
    } else {
        menu->page = choice;
    }
    if (choice == LOAD)
        load_open(&menu->load, desk->home);
    if (choice == MODS)
        menu->mods = mods_page_create(desk);
}

/* Draws the name on a band down the left of the screen, and gives the room below it. */
static struct rect show_banner(struct ui *ui, struct rect screen)
{
    const struct rect band = RECT(screen.width * 0.055F, 0, COLUMN_WIDTH + 48, screen.height);
    ui_panel(ui, screen);
    ui_gradient(ui, band, colour_faded(BACKDROP, 0.76F), colour_faded(BACKDROP, 0.94F));
    ui_fill(ui, RECT(band.x, 0, 1, band.height), colour_faded(ui_accent(ui), 0.25F));
    ui_fill(ui, RECT(band.x + band.width, 0, 1, band.height), colour_faded(ui_accent(ui), 0.25F));
    struct rect foot = rect_inset(band, 24 + PADDING, PADDING);
    ui_text(ui, cut_bottom(&foot, TEXT_ROW), TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            ui_format(ui, "Version %s", thorp_version()));

    struct rect room = rect_centred(band, COLUMN_WIDTH, 604);
    ui_text(ui, rect_inset(cut_top(&room, 80), PADDING, 0), TYPE_BANNER, ALIGN_LEFT, INK, "Thorp");
    ui_fill(ui, RECT(room.x + PADDING, room.y, 56, 2), ui_accent(ui));
    cut_top(&room, PADDING);
    ui_text(ui, rect_inset(cut_top(&room, TEXT_ROW), PADDING, 0), TYPE_LABEL, ALIGN_LEFT,
            ui_accent(ui), "A colony simulation");
    cut_top(&room, 44);
    return room;
}

static const char *mods_text(struct ui *ui, const thorp_rules *rules)
{
    size_t count = 0;
    while (thorp_rules_mod(rules, count) != NULL)
        count++;
    return count > 0 ? ui_format(ui, "%zu %s on", count, count == 1 ? "mod" : "mods") : NULL;
}

static void show_title(struct menu *menu, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const struct save *latest = latest_game(&menu->load.saves);
    const struct choice choices[CHOICES] = {
        [CONTINUE] = {"Continue", latest != NULL ? latest->name : NULL, latest == NULL},
        [NEW_GAME] = {.label = "New game"},
        [QUICK_START] = {.label = "Quick start", .detail = size_text(ui, QUICK.columns)},
        [LOAD] = {.label = "Load"},
        [DESIGNER] = {.label = "Designer", .detail = "Make a character"},
        [WORKSHOP] = {.label = "Workshop", .detail = "Styles and plans"},
        [MODS] = {.label = "Mods", .detail = mods_text(ui, desk->rules)},
        [OPTIONS] = {.label = "Options"},
        [CONTROLS] = {.label = "Controls"},
        [CREDITS] = {.label = "Credits"},
        [QUIT] = {.label = "Quit"},
    };
    struct rect screen = ui_screen(ui);
    cut_bottom(&screen, STOPS_HEIGHT);
    struct rect room = show_banner(ui, screen);
    const int picked = choices_show(ui, &room, choices, CHOICES, &menu->current);
    if (menu->refusal.message[0] != '\0') {
        const float left = room.x + room.width + 64;
        struct rect place = RECT(left, 0, 640, screen.height - 24);
        const float height = refusal_height(ui, place.width, menu->refusal.message) - 2 * GAP;
        ui_fill(ui, RECT(left, place.height - height, place.width, height), SURFACE);
        refusal_show(ui, &place, menu->refusal.message);
    }
    if (picked >= 0)
        choose(menu, desk, (enum page)picked);
}

static bool show_designer(struct menu *menu, struct desk *desk)
{
    const enum designing outcome = designer_show(menu->designer, desk, menu->new_game.roster);
    if (outcome == DESIGNING_DONE) {
        menu->page = NEW_GAME;
        menu->new_game.is_choosing = menu->new_game.browsing = false;
    }
    return outcome != DESIGNING_LEFT;
}

/* Returns whether it stays open. */
static bool show_page(struct menu *menu, struct desk *desk)
{
    if (menu->page == NEW_GAME)
        return new_game_show(&menu->new_game, desk);
    if (menu->page == LOAD)
        return load_show(&menu->load, desk);
    if (menu->page == MODS)
        return mods_page_show(menu->mods, desk);
    if (menu->page == DESIGNER)
        return show_designer(menu, desk);
    if (menu->page == OPTIONS)
        return options_show(&menu->options, desk);
    if (menu->page == CREDITS)
        return credits_show(&menu->credits, desk);
    return controls_show(&menu->controls, desk->ui);
}

static enum page page_at(const char *stop)
{
    for (enum page page = 0; page < CHOICES; page++) {
        if (STOPS[page] != NULL && strcasecmp(STOPS[page], stop) == 0)
            return page;
    }
    return TITLE;
}

static void go_to(struct menu *menu, struct desk *desk, enum page page)
{
    if (page == menu->page || (menu->page == MODS && !mods_page_close(menu->mods, desk)))
        return;
    if (page == TITLE)
        menu->page = TITLE;
    else
        choose(menu, desk, page);
}

void menu_show(struct menu *menu, struct desk *desk)
{
    if (menu->page == NEW_GAME && menu->new_game.is_landing) {
        new_game_show(&menu->new_game, desk);
        return;
    }
    const char *clicked = flight_begin(&menu->flight, desk, STOPS[menu->page]);
    if (menu->page == TITLE)
        show_title(menu, desk);
    else if (!show_page(menu, desk))
        menu->page = TITLE;
    const char *keyed = flight_end(&menu->flight, desk);
    const char *stop = clicked != NULL ? clicked : keyed;
    if (stop != NULL && desk->wish == WISH_NONE)
        go_to(menu, desk, page_at(stop));
}

float menu_place(const struct menu *menu)
{
    return menu->flight.now.across;
}

static void show_segments(struct ui *ui, struct rect bar, float done)
{
    enum {
        SEGMENTS = 22
    };
    for (size_t i = 0; i < SEGMENTS; i++) {
        const float lit = glm_clamp_zo(done * SEGMENTS - (float)i);
        ui_fill(ui, rect_column(bar, i, SEGMENTS), colour_mix(PAPER, ui_accent(ui), lit));
    }
}

void loading_show(struct desk *desk, struct progress progress)
{
    struct ui *ui = desk->ui;
    const struct start *start = &desk->start;
    backdrop_show(ui, (struct vantage){0}, ui_clock(ui));
    struct rect room = rect_inset(show_banner(ui, ui_screen(ui)), PADDING, 0);
    ui_text(ui, cut_row(&room, CHOICE_ROW), TYPE_TITLE, ALIGN_LEFT, INK, "Loading");
    if (desk->game != NULL && desk->game->map != 0) {
        ui_readout(ui, cut_top(&room, ROW), "District", ui_format(ui, "%d", desk->game->tile));
    } else if (start->path[0] != '\0') {
        ui_readout(ui, cut_top(&room, ROW), "File", path_name(start->path));
    } else {
        ui_readout(ui, cut_top(&room, ROW), start_is_town(start) ? "Town" : "Size",
                   land_text(ui, start));
        ui_readout(ui, cut_top(&room, ROW), "Seed", ui_format(ui, "%" PRIu64, start->seed));
    }
    ui_readout(ui, cut_top(&room, ROW), "Time so far", ui_format(ui, "%.1f s", progress.seconds));
    cut_top(&room, ROW);
    struct rect step = cut_row(&room, TEXT_ROW);
    ui_text(ui, cut_right(&step, 56), TYPE_NUMBER, ALIGN_RIGHT, ui_accent(ui),
            ui_format(ui, "%.0f%%", progress.done * 100));
    ui_text(ui, step, TYPE_BODY, ALIGN_LEFT, INK, progress.step);
    show_segments(ui, cut_top(&room, 10), progress.done);
    cut_top(&room, ROW);
    if (ui_button(ui, RECT(room.x, room.y, FOOT_BUTTON, FOOT_ROW), "Cancel", LOOK_PLAIN) ||
        ui_key_pressed(ui, SDLK_ESCAPE))
        desk->wish = WISH_MENU;
}
