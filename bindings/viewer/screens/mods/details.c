/* What the mods page tells of the chosen mod. */
#include "screens/mods/parts.h"

#include "common/columns.h"
#include "common/words.h"

#include <SDL_clipboard.h>
#include <string.h>

void findings_release(struct findings *findings)
{
    thorp_frame_release(findings->problems);
    thorp_frame_release(findings->changes);
    *findings = (struct findings){0};
}

void findings_make(struct findings *findings, const thorp_mods *mods, const thorp_mod_info *mod)
{
    findings_release(findings);
    if (mod->state == THORP_MOD_HIDDEN)
        return; /* its id names the other */
    MUST(thorp_mods_check, mods, mod->about->id, &findings->problems);
    thorp_mod_editor *editor = NULL;
    if (thorp_mod_editor_open(mods, mod->about->id, &editor, NULL) == THORP_OK)
        MUST(thorp_mod_editor_changes, editor, &findings->changes);
    thorp_mod_editor_destroy(editor);
}

static void show_about(struct ui *ui, struct rect *from, const thorp_mod_info *mod)
{
    static const char *const NEEDED_BY[] = {"Everyone needs it", "Only you need it",
                                            "Only the host needs it"};
    const thorp_mod_about *about = mod->about;
    ui_text(ui, cut_top(from, ROW), TYPE_STRONG, ALIGN_LEFT, ui_accent(ui), about->name);
    if (about->description[0] != '\0')
        ui_paragraph(ui, from, TYPE_BODY, INK_SOFT, about->description);
    if (mod->state == THORP_MOD_BLOCKED)
        ui_paragraph(ui, from, TYPE_BODY, BAD, ui_format(ui, "It cannot load: %s", mod->reason));
    cut_top(from, GAP);
    fact_row(ui, from, "Id", about->id);
    if (about->authors[0] != '\0')
        fact_row(ui, from, "By", about->authors);
    fact_row(ui, from, "In a shared game", NEEDED_BY[about->network]);
    if (mod->state != THORP_MOD_BLOCKED && mod->reason[0] != '\0')
        fact_row(ui, from, "Its place", capitalised(ui, mod->reason));
    const struct rect folder = RECT(from->x, from->y, from->width, FACT_ROW);
    fact_row(ui, from, "Folder", mod->folder);
    ui_tip(ui, folder, ui_format(ui, "A click copies %s", mod->folder));
    if (ui_touch(ui, folder).clicks > 0)
        (void)SDL_SetClipboardText(mod->folder);
    cut_top(from, PADDING);
}

/* A message starts with the mod's folder, which is shown above it. */
static const char *without_folder(const char *message, const char *folder)
{
    const char *found = strstr(message, folder);
    return found == message && found[strlen(folder)] == '/' ? found + strlen(folder) + 1 : message;
}

static void show_problems(struct ui *ui, struct rect *from, const thorp_frame *problems,
                          const char *folder)
{
    ui_section(ui, from, "Problems");
    if (thorp_frame_rows(problems) == 0)
        text_row(ui, from, GOOD, "There are none in its files");
    for (size_t row = 0; row < thorp_frame_rows(problems); row++) {
        const bool is_error = column_bytes(problems, "is_error")[row];
        const char *message = without_folder(cell_text(problems, "message", row), folder);
        ui_paragraph(ui, from, TYPE_SMALL, is_error ? BAD : INK_SOFT,
                     ui_format(ui, "%s: %s", is_error ? "Error" : "Warning", message));
        cut_top(from, GAP);
    }
    cut_top(from, PADDING);
}

/* Tells of the file of the row `first`, and gives the row after its last. */
static size_t show_file(struct ui *ui, struct rect *from, const thorp_frame *changes, size_t first)
{
    static const struct {
        const char *change, *noun;
    } KINDS[] = {{"added", "row"}, {"changed", "value"}, {"removed", "row"}};
    const char *file = cell_text(changes, "file", first);
    size_t end = first;
    while (end < thorp_frame_rows(changes) && words_equal(cell_text(changes, "file", end), file))
        end++;
    const char *text = "";
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        size_t count = 0;
        for (size_t row = first; row < end; row++)
            count += words_equal(cell_text(changes, "change", row), KINDS[kind].change);
        if (count > 0)
            text = joined(
                ui, text,
                ui_format(ui, "%s %s", counted(ui, count, KINDS[kind].noun), KINDS[kind].change));
    }
    const struct rect row = cut_top(from, FACT_ROW);
    ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK, file);
    ui_text(ui, row, TYPE_BODY, ALIGN_RIGHT, INK_SOFT, text);
    return end;
}

void details_show(struct findings *findings, struct ui *ui, struct rect room,
                  const thorp_mod_info *mod)
{
    struct rect rest = ui_scroll_begin(ui, &findings->scroll, room);
    show_about(ui, &rest, mod);
    if (findings->problems != NULL)
        show_problems(ui, &rest, findings->problems, mod->folder);
    if (findings->changes != NULL)
        ui_section(ui, &rest, "What it changes");
    if (findings->changes != NULL && thorp_frame_rows(findings->changes) == 0)
        text_row(ui, &rest, INK_FAINT, "Nothing yet");
    for (size_t row = 0; row < thorp_frame_rows(findings->changes);)
        row = show_file(ui, &rest, findings->changes, row);
    ui_scroll_end(ui, &findings->scroll, rest);
}
