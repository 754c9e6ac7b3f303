/* The page that names a save. */
#include "screens/menus/parts.h"

#include "common/words.h"

#include <string.h>

static const float WIDTH = 520;

void save_open(struct save_page *page, struct desk *desk)
{
    *page = (struct save_page){0};
    field_set(&page->name, desk->game->name);
    page->name.mark = 0;
    page->name.caret = strlen(page->name.text);
    ui_focus(desk->ui, &page->name);
}

static void announce(struct game *game, const char *name)
{
    game_notify(game, false, "Saved as \u201C%s\u201D", name);
}

void save_quickly(struct desk *desk)
{
    struct game *game = desk->game;
    char name[THORP_MAX_NAME_BYTES];
    WRITE(name, "%s", game->name);
    control_note(desk->control, game);
    thorp_error error;
    if (name[0] != '\0' ? saves_write(game, desk->home, name, &error)
                        : saves_write_new(game, desk->home, "Quicksave", name, &error))
        announce(game, name);
    else
        game_notify(game, true, "%s", error.message);
}

static void save_as(struct save_page *page, struct desk *desk, const char *name)
{
    page->asking = false;
    control_note(desk->control, desk->game);
    page->saved = saves_write(desk->game, desk->home, name, &page->refusal);
    if (page->saved)
        announce(desk->game, name);
}

/* Enter does not answer this, so that pressing it twice replaces nothing. */
static void ask(struct save_page *page, struct desk *desk)
{
    struct ui *ui = desk->ui;
    const char *name = trimmed(ui, &page->name);
    const char *question = ui_format(
        ui, "Another game is saved as \u201C%s\u201D. Replacing it cannot be undone.", name);
    const float height = ui_paragraph_height(ui, WIDTH - 2 * PADDING, TYPE_BODY, question);
    struct rect room = page_begin(ui, "Name taken", WIDTH,
                                  PAGE_MARGINS + height + PADDING + FOOT_ROW, &page->asking);
    struct rect foot = page_foot(&room);
    ui_paragraph(ui, &room, TYPE_BODY, INK, question);
    /* The harmless button lies where Save was, for the same reason. */
    if (foot_button(ui, &foot, "Rename", LOOK_PRIMARY))
        page->asking = false;
    if (foot_button(ui, &foot, "Replace", LOOK_PLAIN))
        save_as(page, desk, name);
    if (!page->asking && !page->saved)
        ui_focus(ui, &page->name);
}

static void submit(struct save_page *page, struct desk *desk)
{
    const char *name = trimmed(desk->ui, &page->name);
    if (!saves_check_name(name, &page->refusal))
        ui_focus(desk->ui, &page->name);
    else if (saves_would_replace(desk->game, desk->home, name))
        page->asking = true;
    else
        save_as(page, desk, name);
}

bool save_show(struct save_page *page, struct desk *desk)
{
    struct ui *ui = desk->ui;
    if (page->asking) {
        ask(page, desk);
        return !page->saved;
    }
    bool open = true;
    const float height = PAGE_MARGINS + FOOT_ROW + GAP + TEXT_ROW + PADDING + FOOT_ROW +
                         refusal_height(ui, WIDTH - 2 * PADDING, page->refusal.message);
    struct rect room = page_begin(ui, "Save the game", WIDTH, height, &open);
    struct rect foot = page_foot(&room);
    refusal_show(ui, &room, page->refusal.message);
    const enum entry entry = ui_field(ui, cut_row(&room, FOOT_ROW), &page->name, "Name");
    ui_text(ui, room, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            desk->game->replay != NULL ? "This moment of the replay is saved as a game."
                                       : "A replay is saved with it.");
    if (entry == ENTRY_CHANGED)
        page->refusal = (thorp_error){0};
    if (foot_button(ui, &foot, "Save", LOOK_PRIMARY) || entry == ENTRY_SUBMITTED)
        submit(page, desk);
    if (foot_button(ui, &foot, "Back", LOOK_PLAIN) || entry == ENTRY_ESCAPED)
        open = false;
    return open && !page->saved;
}
