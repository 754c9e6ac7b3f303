/* The data editor's window. */
#include "screens/mods/parts.h"

#include "common/words.h"

static const float WIDTH = 1256, HEIGHT = 700;
static const float FILES_WIDTH = 190, ROWS_WIDTH = 250, HELP_WIDTH = 290;

struct data_editor *data_editor_create(const thorp_mods *mods, const thorp_mod_info *mod,
                                       thorp_error *error)
{
    thorp_mod_editor *opened = NULL;
    if (thorp_mod_editor_open(mods, mod->about->id, &opened, error) != THORP_OK)
        return NULL;
    struct data_editor *editor = NEW(struct data_editor);
    editor->mod = opened;
    editor->rules = thorp_mod_editor_rules(opened);
    MUST(thorp_mod_editor_changes, opened, &editor->changes);
    WRITE(editor->id, "%s", mod->about->id);
    WRITE(editor->name, "%s", mod->about->name);
    editor->only_changed = editor->is_bundled = mod->kind == THORP_MOD_BUNDLED;
    editor->is_stale = true;
    return editor;
}

void data_editor_destroy(struct data_editor *editor)
{
    if (editor == NULL)
        return;
    free(editor->files.list.items);
    free(editor->rows.list.items);
    free(editor->columns.list.items);
    thorp_frame_release(editor->changes);
    thorp_mod_editor_destroy(editor->mod);
    free(editor);
}

static bool save(struct data_editor *editor, struct ui *ui)
{
    if (!editor_commit(editor, ui))
        return false;
    editor->refusal = (thorp_error){0};
    editor->has_saved = thorp_mod_editor_save(editor->mod, &editor->refusal) == THORP_OK;
    return editor->has_saved;
}

static void show_head(struct data_editor *editor, struct ui *ui, struct rect row)
{
    const char *const tabs[] = {"Data",
                                ui_format(ui, "Changes (%zu)", thorp_frame_rows(editor->changes))};
    if (ui_tabs(ui, cut_right(&row, HELP_WIDTH), tabs, COUNT_OF(tabs), &editor->tab))
        editor_commit(editor, ui);
    if (editor->tab != TAB_DATA) {
        ui_text(ui, row, TYPE_BODY, ALIGN_LEFT, INK_SOFT,
                "All that differs from the base rules and the mods that it requires");
        return;
    }
    const enum entry entry = ui_field(ui, cut_left(&row, FILES_WIDTH + PADDING + ROWS_WIDTH),
                                      &editor->search, "Search tables, rows and columns");
    if (entry == ENTRY_ESCAPED)
        field_set(&editor->search, "");
    cut_left(&row, PADDING);
    if (ui_checkbox(ui, cut_left(&row, 240), "Only what it changes", &editor->only_changed) ||
        entry == ENTRY_CHANGED || entry == ENTRY_ESCAPED) {
        editor_commit(editor, ui);
        editor->is_stale = editor->reveals = true;
    }
    size_t named = 0;
    if (entry == ENTRY_CHANGED &&
        thorp_rules_find_file(editor->rules, editor->search.text, &named, NULL) == THORP_OK)
        editor_select(editor, ui, (thorp_rules_address){.file = named});
}

static void show_data(struct data_editor *editor, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    editor_refresh_lists(editor, ui);
    if (editor->files.list.count == 0) {
        ui_text(ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT,
                editor->only_changed ? "It changes nothing of the kind"
                                     : "Nothing has such a name");
        return;
    }
    files_show(editor, ui, cut_left(&room, FILES_WIDTH));
    cut_left(&room, PADDING);
    const struct rect help = cut_right(&room, HELP_WIDTH);
    cut_right(&room, PADDING);
    editor_refresh_lists(editor, ui);
    if (thorp_rules_file(editor->rules, editor->at.file)->key != NULL) {
        rows_show(editor, ui, cut_left(&room, ROWS_WIDTH));
        cut_left(&room, PADDING);
    }
    editor_refresh_lists(editor, ui);
    cells_show(editor, ui, room);
    help_show(editor, desk, help);
}

static const char *status_text(const struct data_editor *editor, bool is_unsaved)
{
    if (editor->is_bundled)
        return "A bundled mod cannot be changed. Go back and make a copy of it.";
    if (is_unsaved)
        return "There are unsaved changes. Saving writes only the rows that this mod changes.";
    return editor->has_saved ? "Saved." : "Click a value, type another, and press Enter.";
}

/* Returns whether the editor stays open. */
static bool show_question(struct data_editor *editor, struct ui *ui)
{
    ui_dialog(ui);
    struct rect room =
        page_begin(ui, "Unsaved changes", 480, PAGE_MARGINS + 76, &editor->is_leaving);
    struct rect foot = page_foot(&room);
    text_row(ui, &room, INK, ui_format(ui, "Save your changes to %s?", editor->name));
    const bool saves = foot_button(ui, &foot, "Save them", LOOK_PRIMARY);
    const bool discards = foot_button(ui, &foot, "Discard them", LOOK_PLAIN);
    if (foot_button(ui, &foot, "Go on editing", LOOK_PLAIN) || saves)
        editor->is_leaving = false;
    return !discards && !(saves && save(editor, ui));
}

bool data_editor_show(struct data_editor *editor, struct desk *desk)
{
    struct ui *ui = desk->ui;
    bool open = true;
    editor_refresh_lists(editor, ui);
    struct rect room = page_begin(ui, "Data editor", WIDTH, HEIGHT, &open);
    ui_text(ui, RECT(room.x, room.y - PADDING - WINDOW_HEAD, room.width, WINDOW_HEAD), TYPE_STRONG,
            ALIGN_CENTRE, ui_accent(ui), editor->name);
    struct rect foot = page_foot(&room);
    refusal_show(ui, &room, editor->refusal.message);
    show_head(editor, ui, cut_top(&room, ROW));
    cut_top(&room, PADDING);
    if (editor->tab == TAB_DATA)
        show_data(editor, desk, room);
    else
        changes_show(editor, ui, room);

    open &= !foot_button(ui, &foot, "Back", LOOK_PLAIN);
    const unsigned look = look_if(thorp_mod_editor_is_unsaved(editor->mod), LOOK_PRIMARY);
    if (foot_button(ui, &foot, "Save", editor->is_bundled ? LOOK_DISABLED : look))
        save(editor, ui);
    if (!open || desk->input->closing)
        editor_commit(editor, ui);
    const bool is_unsaved = thorp_mod_editor_is_unsaved(editor->mod);
    ui_text(ui, foot, TYPE_SMALL, ALIGN_LEFT, is_unsaved ? ui_accent(ui) : INK_FAINT,
            status_text(editor, is_unsaved));
    /* Closing the window asks too, but only once. */
    if (is_unsaved && !editor->is_leaving && (!open || desk->input->closing)) {
        editor->is_leaving = true;
        desk->input->closing = false;
    }
    return editor->is_leaving ? show_question(editor, ui) : open;
}
