/* A small browser of folders, for choosing a file. */
#include "screens/kit/kit.h"

#include "common/files.h"
#include "common/words.h"

#include <string.h>
#include <sys/stat.h>

const char *path_expanded(struct ui *ui, const char *typed)
{
    const char *own = SDL_getenv("HOME");
    const bool from_own = own != NULL && typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0');
    return from_own ? ui_format(ui, "%s%s", own, typed + 1) : typed;
}

static void enter(struct browser *browser, const char *path)
{
    char plain[PATH_MAX];
    if (realpath(path, plain) == NULL) {
        refuse_file(&browser->refusal, "open", path);
        return;
    }
    if (!folder_read(&browser->folder, plain, &browser->refusal))
        return;
    WRITE(browser->path, "%s%s", plain, words_equal(plain, "/") ? "" : "/");
    field_set(&browser->typed, browser->path);
    browser->scroll = (struct scroll){0};
    browser->refusal = (thorp_error){0};
}

void browser_open(struct browser *browser, const char *title, const char *suffix)
{
    browser->title = title;
    browser->suffix = suffix;
    enter(browser, browser->path[0] != '\0' ? browser->path : ".");
}

void browser_release(struct browser *browser)
{
    free(browser->folder.entries.items);
}

/* Enters a folder, or gives a file's path. */
static const char *follow(struct browser *browser, struct ui *ui, const char *name)
{
    const char *path = name[0] == '/' ? name : ui_format(ui, "%s%s", browser->path, name);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
        return ui_format(ui, "%s", path);
    enter(browser, path);
    return NULL;
}

static bool is_listed(const struct browser *browser, const struct folder_entry *entry)
{
    const char *suffix = strrchr(entry->name, '.');
    return entry->is_folder || browser->suffix == NULL ||
           (suffix != NULL && strcasecmp(suffix, browser->suffix) == 0);
}

static void draw_entry(struct ui *ui, struct rect row, const struct folder_entry *entry)
{
    row = rect_inset(row, 10, 0);
    const struct rect icon = rect_centred(cut_column(&row, 20), 15, 11);
    if (entry->is_folder) {
        ui_fill(ui, icon, ui_accent(ui));
        ui_fill(ui, RECT(icon.x, icon.y - 2, 6, 2), ui_accent(ui));
    } else {
        ui_frame(ui, rect_inset(icon, 2, -2), 3, PAPER, INK_FAINT);
        ui_text(ui, cut_right(&row, 140), TYPE_SMALL, ALIGN_RIGHT, INK_FAINT,
                date_text(ui, entry->changed.tv_sec));
    }
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK, entry->name);
}

/* Gives the name that was clicked, or NULL. */
static const char *show_entries(struct browser *browser, struct ui *ui, struct rect room)
{
    const char *clicked = NULL;
    size_t listed = 0;
    struct rect rest = ui_scroll_begin(ui, &browser->scroll, room);
    for (size_t i = 0; i < browser->folder.entries.count; i++) {
        const struct folder_entry *entry = &browser->folder.entries.items[i];
        if (!is_listed(browser, entry))
            continue;
        listed++;
        const struct rect row = rect_inset(cut_top(&rest, ROW + 2), 0, 1);
        if (!ui_shows(ui, row))
            continue;
        /* The second click of a pair would land on whatever the first one uncovered. */
        if (file_row(ui, row).clicks == 1)
            clicked = entry->name;
        draw_entry(ui, row, entry);
    }
    ui_scroll_end(ui, &browser->scroll, rest);
    if (listed == 0)
        ui_text(ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT, "There is nothing to open here.");
    return clicked;
}

bool browser_show(struct browser *browser, struct ui *ui, const char **chosen)
{
    bool open = true;
    const char *name = NULL;
    struct rect room = page_begin(ui, browser->title, 720, 560, &open);
    struct rect top = cut_row(&room, ROW);
    cut_top(&room, GAP);
    if (ui_button(ui, cut_column(&top, 64), "Up", LOOK_PLAIN))
        name = "..";
    const bool submitted = ui_field(ui, top, &browser->typed, "Path") == ENTRY_SUBMITTED;
    struct rect foot = page_foot(&room);
    if (foot_button(ui, &foot, "Open", LOOK_PRIMARY) || submitted)
        name = path_expanded(ui, trimmed(ui, &browser->typed));
    if (foot_button(ui, &foot, "Back", LOOK_PLAIN))
        open = false;
    ui_text(ui, foot, TYPE_SMALL, ALIGN_LEFT, INK_FAINT, "Click a file, or type its path above.");
    refusal_show(ui, &room, browser->refusal.message);
    const char *clicked = show_entries(browser, ui, room);
    name = clicked != NULL ? clicked : name;
    *chosen = name != NULL ? follow(browser, ui, name) : NULL;
    return open;
}
