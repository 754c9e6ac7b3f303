/* The choice of a painted map, on the page of a new game. */
#include "screens/menus/form.h"

#include "common/files.h"
#include "common/words.h"

#include <string.h>
#include <unistd.h>

static const char *map_fault(struct ui *ui, const char *path)
{
    const char *suffix = strrchr(path, '.');
    thorp_error error;
    if (path[0] == '\0')
        return NULL;
    if (suffix == NULL || strcasecmp(suffix, ".png") != 0)
        return "A painted map is a PNG; give a file whose name ends in .png";
    if (access(path, R_OK) == 0 || refuse_file(&error, "read", path_name(path)))
        return NULL;
    return ui_format(ui, "%s", error.message);
}

void new_painted_show(struct new_game_page *page, struct form *form, struct rect room)
{
    struct ui *ui = form->ui;
    room = rect_centred(room, room.width, 2 * (ROW + GAP) + 2 * TEXT_ROW + PADDING);
    ui_paragraph(ui, &room, TYPE_BODY, INK_SOFT,
                 "Each pixel of a PNG becomes a tile of land, and its colour says which kind: "
                 "plains, forest, mountain, water or another of MapColors.csv. The seed decides "
                 "what grows where.");
    cut_top(&room, PADDING);
    struct rect row = form_row(form, &room, "Picture");
    if (foot_button(ui, &row, "Browse", LOOK_PLAIN)) {
        browser_open(&page->browser, "Choose a painted map", ".png");
        page->browsing = true;
    }
    form_entry(form, row, &page->map, "Path of a PNG");
    WRITE(form->start.path, "%s", path_expanded(ui, trimmed(ui, &page->map)));
    cut_left(&room, FORM_LABEL_WIDTH - GAP);
    form_verdict(form, cut_top(&room, TEXT_ROW), map_fault(ui, form->start.path),
                 "Browse for one, or type its path");
    form->is_valid &= form->start.path[0] != '\0';
}
