/* The editor's lists of files, of rows and of changes. */
#include "screens/mods/parts.h"

#include "common/columns.h"
#include "common/words.h"

void files_show(struct data_editor *editor, struct ui *ui, struct rect room)
{
    ui_section(ui, &room, "Tables");
    struct rect rest = ui_scroll_begin(ui, &editor->files.scroll, room);
    struct seen_rows seen =
        cut_seen_rows(&editor->files.scroll, &rest, editor->files.list.count, LIST_ROW);
    for (size_t i = seen.first; i < seen.end; i++) {
        const struct shown file = editor->files.list.items[i];
        const char *name = thorp_rules_file(editor->rules, file.index)->name;
        const char *count = file.changes > 0 ? ui_format(ui, "%zu", file.changes) : "";
        ui_name(ui, seen.rect, ui_format(ui, "Table %s", name));
        if (inked_list_row(ui, seen.rect, mark_colour(ui, file.mark), name, count,
                           file.index == editor->at.file) &&
            file.index != editor->at.file)
            editor_select(editor, ui, (thorp_rules_address){.file = file.index});
        seen.rect.y += LIST_ROW;
    }
    ui_scroll_end(ui, &editor->files.scroll, rest);
}

static void add_row(struct data_editor *editor, struct ui *ui)
{
    const size_t file = editor->at.file;
    if (!editor_commit(editor, ui))
        return;
    const size_t like = editor_has_cell(editor) ? editor->at.row : SIZE_MAX;
    if (!editor_take(editor, ui,
                     thorp_mod_editor_add_row(editor->mod, file, editor->new_key.text, like,
                                              &editor->refusal)))
        return;
    editor->at.row = thorp_rules_row_count(editor->rules, file) - 1;
    editor->reveals = true;
    field_set(&editor->new_key, "");
    field_set(&editor->search, ""); /* which might hide it */
    ui_focus(ui, NULL);
}

static void show_row_keys(struct data_editor *editor, struct ui *ui, struct rect *room)
{
    const thorp_rules_address at = editor->at;
    const bool has_row = editor_has_cell(editor);
    const char *key = has_row ? thorp_rules_row_key(editor->rules, at.file, at.row) : "";
    const struct rect keys = cut_bottom(room, ROW);
    cut_bottom(room, GAP);
    const enum entry entry =
        ui_field(ui, cut_bottom(room, ROW), &editor->new_key, "Name of a new row");
    cut_bottom(room, GAP);
    if (has_row)
        ui_tip(ui, rect_column(keys, 0, 2), ui_format(ui, "It starts as a copy of %s", key));
    if (ui_button(ui, rect_column(keys, 0, 2), "Add row", LOOK_PLAIN) || entry == ENTRY_SUBMITTED) {
        add_row(editor, ui);
        return;
    }
    const bool is_changed = has_row && editor_row_mark(editor, at.file, at.row) == MARK_CHANGED;
    if (ui_button(ui, rect_column(keys, 1, 2), is_changed ? "Revert row" : "Remove row",
                  look_if(!has_row, LOOK_DISABLED)))
        editor_take(editor, ui,
                    thorp_mod_editor_remove_row(editor->mod, at.file, at.row, &editor->refusal));
}

/* Each has its value in the selected column beside it, to compare them by. */
void rows_show(struct data_editor *editor, struct ui *ui, struct rect room)
{
    if (!editor->is_bundled)
        show_row_keys(editor, ui, &room);
    editor_refresh_lists(editor, ui);
    const thorp_rules_address at = editor->at;
    ui_section(ui, &room, "Rows");
    struct rect rest = ui_scroll_begin(ui, &editor->rows.scroll, room);
    struct seen_rows seen =
        cut_seen_rows(&editor->rows.scroll, &rest, editor->rows.list.count, LIST_ROW);
    for (size_t i = seen.first; i < seen.end; i++) {
        const struct shown row = editor->rows.list.items[i];
        const char *key = thorp_rules_row_key(editor->rules, at.file, row.index);
        ui_name(ui, seen.rect, ui_format(ui, "Row %s", key));
        if (inked_list_row(ui, seen.rect, mark_colour(ui, row.mark), key,
                           editor_cell_text(editor, ui, row.index, at.column), row.index == at.row))
            editor_select(editor, ui, (thorp_rules_address){at.file, row.index, at.column});
        seen.rect.y += LIST_ROW;
    }
    ui_scroll_end(ui, &editor->rows.scroll, rest);
}

static const char *change_name(struct ui *ui, const thorp_frame *changes, size_t row)
{
    const char *name = cell_text(changes, "file", row);
    const char *const parts[] = {cell_text(changes, "row", row), cell_text(changes, "column", row)};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        name = parts[i][0] != '\0' ? ui_format(ui, "%s.%s", name, parts[i]) : name;
    return name;
}

static void go_to_change(struct data_editor *editor, struct ui *ui, size_t row)
{
    const char *name = change_name(ui, editor->changes, row);
    size_t file = 0;
    MUST(thorp_rules_find_file, editor->rules, cell_text(editor->changes, "file", row), &file);
    if (cell_text(editor->changes, "column", row)[0] == '\0')
        name = ui_format(ui, "%s.%s", name, thorp_rules_column(editor->rules, file, 0)->name);
    thorp_rules_address at = {.file = file};
    thorp_rules_find(editor->rules, name, &at, NULL); /* a removed row leaves only its file */
    field_set(&editor->search, "");
    editor_select(editor, ui, at);
    editor->is_stale = editor->reveals = true;
    editor->tab = TAB_DATA;
}

static const char *shown_text(struct ui *ui, const char *text)
{
    const thorp_rules_column_info column = {.type = THORP_RULES_TEXT};
    return text[0] != '\0' ? value_text(ui, &column, &(thorp_rules_value){.text = text})
                           : "(empty)";
}

static void show_change(struct ui *ui, struct rect rect, const thorp_frame *changes, size_t row)
{
    const char *change = cell_text(changes, "change", row);
    rect = rect_inset(rect, GAP, 0);
    ui_text(ui, cut_column(&rect, 440), TYPE_BODY, ALIGN_LEFT, INK, change_name(ui, changes, row));
    if (!words_equal(change, "changed")) {
        const bool is_added = words_equal(change, "added");
        ui_text(ui, rect, TYPE_BODY, ALIGN_LEFT, is_added ? GOOD : BAD,
                is_added ? "A new row" : "Removed");
        return;
    }
    const char *before = shown_text(ui, cell_text(changes, "before", row));
    const float width = fminf(ui_text_width(ui, TYPE_BODY, before) + 2, rect.width / 2);
    ui_text(ui, cut_column(&rect, width), TYPE_BODY, ALIGN_LEFT, INK_FAINT, before);
    ui_text(ui, cut_column(&rect, 20), TYPE_BODY, ALIGN_CENTRE, INK_FAINT, "\u2192");
    ui_text(ui, rect, TYPE_BODY, ALIGN_LEFT, ui_accent(ui),
            shown_text(ui, cell_text(changes, "after", row)));
}

void changes_show(struct data_editor *editor, struct ui *ui, struct rect room)
{
    const size_t count = thorp_frame_rows(editor->changes);
    size_t clicked = count;
    if (count == 0)
        ui_text(ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT, "It changes nothing yet");
    struct rect rest = ui_scroll_begin(ui, &editor->listed, room);
    struct seen_rows seen = cut_seen_rows(&editor->listed, &rest, count, LIST_ROW);
    for (size_t row = seen.first; row < seen.end; row++) {
        if (choosable_row(ui, seen.rect, false).clicks > 0)
            clicked = row;
        show_change(ui, seen.rect, editor->changes, row);
        seen.rect.y += LIST_ROW;
    }
    ui_scroll_end(ui, &editor->listed, rest);
    if (clicked < count)
        go_to_change(editor, ui, clicked);
}
