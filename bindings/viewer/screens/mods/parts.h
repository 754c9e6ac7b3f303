/* What the files of the mods page and the data editor share. */
#ifndef VIEWER_SCREENS_MODS_PARTS_H
#define VIEWER_SCREENS_MODS_PARTS_H

#include "screens/kit/kit.h"
#include "screens/mods/mods.h"

#define LIST_ROW 24.0F
#define CELL_ROW 28.0F

/* ---- The page ---- */

/* What has been found out about the chosen mod. Starts as zeros. */
struct findings {
    thorp_frame *problems, *changes; /* the second is NULL if it does not load */
    struct scroll scroll;
};

void findings_make(struct findings *findings, const thorp_mods *mods, const thorp_mod_info *mod);
void findings_release(struct findings *findings);
void details_show(struct findings *findings, struct ui *ui, struct rect room,
                  const thorp_mod_info *mod);

/* ---- The editor ---- */

enum mark {
    MARK_NONE,
    MARK_CHANGED,
    MARK_ADDED
};

/* A file, a row or a column that the search lets through. */
struct shown {
    size_t index;
    enum mark mark;
    size_t changes; /* in a file */
};

struct shown_list {
    LIST(struct shown) list;
    struct scroll scroll;
};

enum editor_tab {
    TAB_DATA,
    TAB_CHANGES
};

struct data_editor {
    thorp_mod_editor *mod;
    const thorp_rules *rules; /* lent by it */
    thorp_frame *changes;
    char id[THORP_MAX_NAME_BYTES], name[THORP_MAX_NAME_BYTES];
    bool is_bundled;

    thorp_rules_address at; /* the selected cell; in an empty table there is none */
    struct shown_list files, rows, columns;
    bool is_stale; /* those lists */
    bool reveals;  /* they scroll to the selected cell */
    struct field search, typed, new_key;
    bool only_changed;
    int tab;
    struct scroll help, listed;
    bool is_leaving; /* and asks about what is unsaved */
    bool has_saved;
    thorp_error refusal;
};

/* NULL with an error if the mod does not load. */
struct data_editor *data_editor_create(const thorp_mods *mods, const thorp_mod_info *mod,
                                       thorp_error *error);
void data_editor_destroy(struct data_editor *editor);

/* Returns whether it stays open. */
bool data_editor_show(struct data_editor *editor, struct desk *desk);

/* editing.c. After a change, nothing that the rules lent may be used. */
bool editor_has_cell(const struct data_editor *editor);
const thorp_rules_column_info *editor_column(const struct data_editor *editor, size_t column);
const char *editor_cell_text(const struct data_editor *editor, struct ui *ui, size_t row,
                             size_t column);
const char *value_text(struct ui *ui, const thorp_rules_column_info *column,
                       const thorp_rules_value *value);
enum mark editor_cell_mark(const struct data_editor *editor, size_t file, size_t row,
                           size_t column);
enum mark editor_row_mark(const struct data_editor *editor, size_t file, size_t row);
struct colour mark_colour(const struct ui *ui, enum mark mark);

/* Whether the selected value can be typed in a line. */
bool editor_can_type(const struct data_editor *editor);

/* Takes the outcome of a call that changes the mod, and returns whether it was accepted. */
bool editor_take(struct data_editor *editor, struct ui *ui, thorp_status status);
bool editor_set(struct data_editor *editor, struct ui *ui, const char *text);

/* Sets what has been typed, if anything has. False if that is refused. */
bool editor_commit(struct data_editor *editor, struct ui *ui);
void editor_forget_typing(struct data_editor *editor, struct ui *ui);

/* It commits first. */
void editor_select(struct data_editor *editor, struct ui *ui, thorp_rules_address at);

/* searching.c: fills the three lists if they are stale, and moves the selection into them. */
void editor_refresh_lists(struct data_editor *editor, struct ui *ui);

/* The panes, from left to right, and the other tab. */
void files_show(struct data_editor *editor, struct ui *ui, struct rect room);
void rows_show(struct data_editor *editor, struct ui *ui, struct rect room);
void cells_show(struct data_editor *editor, struct ui *ui, struct rect room);
void help_show(struct data_editor *editor, struct desk *desk, struct rect room);
void changes_show(struct data_editor *editor, struct ui *ui, struct rect room);

/* Scrolls a list of rows of this height to one of them. */
void shown_reveal(struct shown_list *shown, size_t index, float height);

#endif
