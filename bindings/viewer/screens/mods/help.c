/* What the schema says of the editor's selected cell, and the values that it may have. */
#include "screens/mods/parts.h"

#include "common/sheet.h"
#include "common/words.h"

static const char *range_text(struct ui *ui, const thorp_rules_column_info *column)
{
    if (isfinite(column->minimum) && isfinite(column->maximum))
        return ui_format(ui, "%.15g to %.15g", column->minimum, column->maximum);
    if (isfinite(column->minimum))
        return ui_format(ui, "%.15g or more", column->minimum);
    return isfinite(column->maximum) ? ui_format(ui, "%.15g or less", column->maximum) : NULL;
}

static void show_schema(struct ui *ui, struct rect *from, const thorp_rules_column_info *column)
{
    static const char *const HELD[] = {[THORP_RULES_NUMBER] = "A number",
                                       [THORP_RULES_INTEGER] = "A whole number",
                                       [THORP_RULES_FLAG] = "Yes or no",
                                       [THORP_RULES_TEXT] = "Text",
                                       [THORP_RULES_CHOICE] = "One of those below",
                                       [THORP_RULES_REFERENCE] = "A row below, or nothing",
                                       [THORP_RULES_COLOUR] = "A colour, as #RRGGBB",
                                       [THORP_RULES_LIST] = "A list, with ; between"};
    ui_text(ui, cut_top(from, LIST_ROW), TYPE_STRONG, ALIGN_LEFT, INK, column->name);
    ui_paragraph(ui, from, TYPE_BODY, INK_SOFT, column->description);
    cut_top(from, GAP);
    fact_row(ui, from, "Holds", HELD[column->type]);
    if (range_text(ui, column) != NULL && column->type != THORP_RULES_FLAG)
        fact_row(ui, from, "Range", range_text(ui, column));
    if (column->unit[0] != '\0')
        fact_row(ui, from, "Unit", column->unit);
}

/* Another mod that is on may have the last word in a game. */
static void show_rival(const struct data_editor *editor, struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    const thorp_rules_address at = editor->at;
    const char *file = thorp_rules_file(editor->rules, at.file)->name;
    const char *key = thorp_rules_row_key(editor->rules, at.file, at.row);
    size_t row = 0;
    if (key[0] != '\0' && !sheet_find(sheet_open(desk->rules, file), key, &row))
        return;
    const thorp_mod_about *source = thorp_rules_source_at(desk->rules, at.file, row, at.column);
    if (source == NULL || words_equal(source->id, editor->id))
        return;
    const char *text = value_text(ui, editor_column(editor, at.column),
                                  thorp_rules_value_at(desk->rules, at.file, row, at.column));
    cut_top(from, GAP);
    ui_paragraph(ui, from, TYPE_SMALL, INK_SOFT,
                 ui_format(ui,
                           "%s, which is on, sets this to %s. The lower in the list of mods wins.",
                           source->name, text[0] != '\0' ? text : "nothing"));
}

static void show_origin(struct data_editor *editor, struct ui *ui, struct rect *from)
{
    const thorp_rules_address at = editor->at;
    const enum mark mark = editor_cell_mark(editor, at.file, at.row, at.column);
    const thorp_mod_about *source =
        thorp_rules_source_at(editor->rules, at.file, at.row, at.column);
    if (mark != MARK_CHANGED) {
        const char *other = source != NULL ? source->name : "The base rules";
        fact_row(ui, from, "From", mark == MARK_ADDED ? "This mod's new row" : other);
        return;
    }
    const char *before =
        value_text(ui, editor_column(editor, at.column),
                   thorp_mod_editor_before(editor->mod, at.file, at.row, at.column));
    fact_row(ui, from, "Without it", before[0] != '\0' ? before : "Nothing");
    cut_top(from, GAP);
    if (!editor->is_bundled && ui_button(ui, cut_row(from, ROW), "Revert value", LOOK_PLAIN))
        editor_take(
            editor, ui,
            thorp_mod_editor_revert(editor->mod, at.file, at.row, at.column, &editor->refusal));
}

/* Returns whether it was picked. */
static bool show_option(const struct data_editor *editor, struct ui *ui, struct rect *from,
                        const char *word)
{
    const struct rect rect = cut_top(from, LIST_ROW);
    if (!ui_shows(ui, rect))
        return false;
    ui_name(ui, rect, ui_format(ui, "Choose %s", word));
    return list_row(ui, rect, word, "", words_equal(word, editor->typed.text));
}

/* Gives the one that was picked, or NULL. */
static const char *show_options(const struct data_editor *editor, struct ui *ui, struct rect *from,
                                const thorp_rules_column_info *column)
{
    const char *picked = NULL;
    size_t file = 0;
    if (column->type != THORP_RULES_CHOICE &&
        thorp_rules_find_file(editor->rules, column->options, &file, NULL) == THORP_OK) {
        for (size_t row = 0; row < thorp_rules_row_count(editor->rules, file); row++) {
            const char *key = thorp_rules_row_key(editor->rules, file, row);
            picked = show_option(editor, ui, from, key) ? ui_format(ui, "%s", key) : picked;
        }
        return picked;
    }
    struct listed word;
    for (const char *words = column->options; listed_next(&words, "|", &word);)
        picked = show_option(editor, ui, from, word.name) ? ui_format(ui, "%s", word.name) : picked;
    return picked;
}

/* An item of a list may need a number, so it is only typed. */
static void pick(struct data_editor *editor, struct ui *ui, const char *word, bool is_list)
{
    const char *typed = editor->typed.text;
    if (!is_list) {
        editor_set(editor, ui, word);
        return;
    }
    field_set(&editor->typed, ui_format(ui, "%s%s%s", typed, typed[0] != '\0' ? ";" : "", word));
    ui_focus(ui, &editor->typed);
}

static void show_cell_help(struct data_editor *editor, struct desk *desk, struct rect *from)
{
    struct ui *ui = desk->ui;
    const thorp_rules_column_info *column = editor_column(editor, editor->at.column);
    show_schema(ui, from, column);
    show_origin(editor, ui, from);
    show_rival(editor, desk, from);
    if (!editor->is_bundled && !editor_can_type(editor) && column->type != THORP_RULES_FLAG)
        ui_paragraph(ui, from, TYPE_SMALL, BAD,
                     "This is too long for a line. Edit it in its file.");
    if (column->options[0] == '\0' || !editor_can_type(editor))
        return;
    const bool is_list = column->type == THORP_RULES_LIST;
    cut_top(from, PADDING);
    ui_section(ui, from, is_list ? "Add to the list" : "Choose");
    const char *picked = show_options(editor, ui, from, column);
    if (picked != NULL)
        pick(editor, ui, picked, is_list);
}

void help_show(struct data_editor *editor, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const thorp_rules_file_info *file = thorp_rules_file(editor->rules, editor->at.file);
    ui_section(ui, &room, "About it");
    struct rect rest = ui_scroll_begin(ui, &editor->help, room);
    ui_paragraph(ui, &rest, TYPE_SMALL, INK_FAINT,
                 ui_format(ui, "%s: %s", file->name, file->description));
    cut_top(&rest, PADDING);
    if (editor_has_cell(editor))
        show_cell_help(editor, desk, &rest);
    ui_scroll_end(ui, &editor->help, rest);
}
