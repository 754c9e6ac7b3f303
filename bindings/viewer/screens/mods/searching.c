/* Which files, rows and columns the editor lists. */
#include "screens/mods/parts.h"

#include "common/columns.h"
#include "common/words.h"

#include <string.h>

static bool holds(const char *text, const char *words)
{
    return text != NULL && strcasestr(text, words) != NULL;
}

static bool column_matches(const struct data_editor *editor, size_t file, size_t column,
                           const char *words)
{
    const thorp_rules_column_info *info = thorp_rules_column(editor->rules, file, column);
    return holds(info->name, words) || holds(info->description, words);
}

static bool row_matches(const struct data_editor *editor, size_t file, size_t row,
                        const char *words)
{
    bool matches = holds(thorp_rules_row_key(editor->rules, file, row), words);
    for (size_t column = 0; column < thorp_rules_file(editor->rules, file)->column_count; column++)
        matches =
            matches || holds(thorp_rules_value_at(editor->rules, file, row, column)->text, words);
    return matches;
}

/* Where in a file the words are. Where they are in no row or no column, all are listed. */
struct match {
    bool name, rows, columns;
};

static struct match match_file(const struct data_editor *editor, size_t file, const char *words)
{
    const thorp_rules_file_info *info = thorp_rules_file(editor->rules, file);
    struct match match = {.name = holds(info->name, words)};
    if (match.name)
        return match;
    for (size_t row = 0; row < thorp_rules_row_count(editor->rules, file) && !match.rows; row++)
        match.rows = row_matches(editor, file, row, words);
    /* A row that is sought is shown whole. */
    const bool may_narrow = !match.rows || info->key == NULL;
    for (size_t column = 0; may_narrow && column < info->column_count; column++)
        match.columns |= column_matches(editor, file, column, words);
    return match;
}

static size_t count_changes(const struct data_editor *editor, size_t file)
{
    const char *name = thorp_rules_file(editor->rules, file)->name;
    size_t count = 0;
    for (size_t row = 0; row < thorp_frame_rows(editor->changes); row++)
        count += words_equal(cell_text(editor->changes, "file", row), name);
    return count;
}

static bool lists(const struct shown_list *shown, size_t index)
{
    for (size_t i = 0; i < shown->list.count; i++) {
        if (shown->list.items[i].index == index)
            return true;
    }
    return false;
}

static size_t listed_or_first(const struct shown_list *shown, size_t index)
{
    if (lists(shown, index))
        return index;
    return shown->list.count > 0 ? shown->list.items[0].index : 0;
}

/* Those whose own name has the words come first. */
static void list_files(struct data_editor *editor, const char *words)
{
    editor->files.list.count = 0;
    for (int by_name = 1; by_name >= 0; by_name--) {
        for (size_t file = 0; file < thorp_rules_file_count(editor->rules); file++) {
            const struct match match = match_file(editor, file, words);
            if (by_name ? !match.name : !match.rows && !match.columns)
                continue;
            const size_t changes = count_changes(editor, file);
            if (changes > 0 || !editor->only_changed)
                *LIST_ADD(editor->files.list) =
                    (struct shown){file, changes > 0 ? MARK_CHANGED : MARK_NONE, changes};
        }
    }
}

enum mark editor_row_mark(const struct data_editor *editor, size_t file, size_t row)
{
    enum mark mark = MARK_NONE;
    const size_t columns = thorp_rules_file(editor->rules, file)->column_count;
    for (size_t column = 0; column < columns && mark == MARK_NONE; column++)
        mark = editor_cell_mark(editor, file, row, column);
    return mark;
}

static void list_rows(struct data_editor *editor, struct match match, const char *words)
{
    const size_t file = editor->at.file;
    editor->rows.list.count = 0;
    for (size_t row = 0; row < thorp_rules_row_count(editor->rules, file); row++) {
        const enum mark mark = editor_row_mark(editor, file, row);
        if ((!match.rows || row_matches(editor, file, row, words)) &&
            (mark != MARK_NONE || !editor->only_changed))
            *LIST_ADD(editor->rows.list) = (struct shown){.index = row, .mark = mark};
    }
}

static void list_columns(struct data_editor *editor, struct match match, const char *words)
{
    const size_t file = editor->at.file;
    const thorp_rules_file_info *info = thorp_rules_file(editor->rules, file);
    editor->columns.list.count = 0;
    for (size_t column = 0; editor->rows.list.count > 0 && column < info->column_count; column++) {
        const enum mark mark = editor_cell_mark(editor, file, editor->at.row, column);
        if ((!match.columns || column_matches(editor, file, column, words)) &&
            (mark != MARK_NONE || !editor->only_changed))
            *LIST_ADD(editor->columns.list) = (struct shown){.index = column, .mark = mark};
    }
}

void shown_reveal(struct shown_list *shown, size_t index, float height)
{
    struct scroll *scroll = &shown->scroll;
    scroll->height = height * (float)shown->list.count;
    for (size_t i = 0; i < shown->list.count; i++) {
        const float top = height * (float)i;
        const float least = top + height - fmaxf(scroll->window.height, height);
        if (shown->list.items[i].index == index)
            scroll->offset = glm_clamp(scroll->offset, least, top);
    }
}

void editor_refresh_lists(struct data_editor *editor, struct ui *ui)
{
    if (!editor->is_stale)
        return;
    const char *words = trimmed(ui, &editor->search);
    thorp_rules_address *at = &editor->at;
    list_files(editor, words);
    if (!lists(&editor->files, at->file))
        *at = (thorp_rules_address){.file = listed_or_first(&editor->files, at->file)};
    const struct match match = match_file(editor, at->file, words);
    list_rows(editor, match, words);
    at->row = listed_or_first(&editor->rows, at->row);
    list_columns(editor, match, words);
    at->column = listed_or_first(&editor->columns, at->column);
    editor_forget_typing(editor, ui);
    if (editor->reveals) {
        shown_reveal(&editor->files, at->file, LIST_ROW);
        shown_reveal(&editor->rows, at->row, LIST_ROW);
        shown_reveal(&editor->columns, at->column, CELL_ROW);
    }
    editor->is_stale = editor->reveals = false;
}
