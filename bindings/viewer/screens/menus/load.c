/* The page that lists saves and replays. */
#include "screens/menus/parts.h"

#include "common/words.h"

void load_open(struct load_page *page, const char *home)
{
    page->browsing = false;
    page->scroll = (struct scroll){0};
    page->refusal = (thorp_error){0};
    saves_read(&page->saves, home, &page->refusal);
}

void load_release(struct load_page *page)
{
    free(page->saves.list.items);
    browser_release(&page->browser);
}

static void wish_to_open(struct desk *desk, const char *path)
{
    /* A world's save or a painted map has nobody on it yet. */
    desk->start = (struct start){.seed = 1, .people = usual_people(desk->rules)};
    WRITE(desk->start.path, "%s", path);
    desk->wish = WISH_START;
}

void wish_to_load(struct desk *desk, const struct save *save, enum save_part part)
{
    char path[PATH_MAX];
    saves_path(path, desk->home, save->name, part);
    wish_to_open(desk, path);
}

static void show_save(struct desk *desk, struct rect row, const struct save *save)
{
    struct ui *ui = desk->ui;
    const struct rect watch = cut_right(&row, 96);
    cut_right(&row, GAP / 2);
    if (save->has[SAVE_REPLAY] && ui_button(ui, watch, "Watch", LOOK_PLAIN))
        wish_to_load(desk, save, SAVE_REPLAY);
    if (file_row(ui, row).clicks == 1)
        wish_to_load(desk, save, save->has[SAVE_COLONY] ? SAVE_COLONY : SAVE_REPLAY);
    row = rect_inset(row, PADDING, 0);
    ui_text(ui, cut_right(&row, 136), TYPE_SMALL, ALIGN_RIGHT, INK_SOFT,
            date_text(ui, save->changed.tv_sec));
    ui_text(ui, row, TYPE_STRONG, ALIGN_LEFT, INK, save->name);
}

static void show_saves(struct load_page *page, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct rect rest = ui_scroll_begin(ui, &page->scroll, room);
    for (size_t i = 0; i < page->saves.list.count; i++) {
        const struct rect row = rect_inset(cut_top(&rest, CHOICE_ROW), 0, 2);
        if (ui_shows(ui, row))
            show_save(desk, row, &page->saves.list.items[i]);
    }
    ui_scroll_end(ui, &page->scroll, rest);
    if (page->saves.list.count == 0)
        ui_text(ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT, "Nothing has been saved yet.");
}

static void browse(struct load_page *page, struct desk *desk)
{
    const char *chosen = NULL;
    page->browsing = browser_show(&page->browser, desk->ui, &chosen) && chosen == NULL;
    if (chosen != NULL)
        wish_to_open(desk, chosen);
}

bool load_show(struct load_page *page, struct desk *desk)
{
    struct ui *ui = desk->ui;
    if (page->browsing) {
        browse(page, desk);
        return true;
    }
    bool open = true;
    struct rect room = page_begin(ui, "Load a game", 720, 560, &open);
    struct rect foot = page_foot(&room);
    if (foot_button(ui, &foot, "Back", LOOK_PLAIN))
        open = false;
    if (foot_button(ui, &foot, "Other file", LOOK_PLAIN)) {
        browser_open(&page->browser, "Open a file", NULL);
        page->browsing = true;
        page->refusal = (thorp_error){0};
    }
    ui_text(ui, foot, TYPE_SMALL, ALIGN_LEFT, INK_FAINT, ui_format(ui, "%s/saves", desk->home));
    refusal_show(ui, &room, page->refusal.message);
    show_saves(page, desk, room);
    return open;
}
