/* What any screen may be built from, beyond the widgets of ui/. */
#ifndef VIEWER_SCREENS_KIT_KIT_H
#define VIEWER_SCREENS_KIT_KIT_H

#include "common/folder.h"
#include "screens/screens.h"

#define MARGIN 12.0F
#define CARD_PADDING 10.0F
#define SMALL_ROW 16.0F
#define KEY_ROW 24.0F /* the height of a small button */

/* ---- texts.c. Each lasts for the frame. ---- */

#define TIMES "\u00D7"
#define DOT "\u00B7"

const char *capitalised(struct ui *ui, const char *text);
const char *joined(struct ui *ui, const char *list, const char *more); /* with a comma */
const char *counted(struct ui *ui, size_t count, const char *noun);    /* "1 foe", "2 foes" */
const char *degrees_text(struct ui *ui, double degrees);
const char *date_text(struct ui *ui, time_t when); /* "2 Jan 2027, 14:05" */

/* A field's text without the spaces around it. */
const char *trimmed(struct ui *ui, const struct field *field);

/* ---- keys.c ---- */

enum arrow {
    ARROW_LEFT = -1,
    ARROW_RIGHT = 1
};

/* A button that scripts know by `name`, which is also its tip. */
bool named_button(struct ui *ui, struct rect rect, const char *label, const char *name,
                  unsigned look);
void draw_arrow(struct ui *ui, v2 middle, enum arrow arrow, struct colour colour);
void draw_diamond(struct ui *ui, v2 middle, v2 reach, struct colour colour);

/* The frames of a key that lies over the scene, and of one card among several on a page. */
struct touch choosable_key(struct ui *ui, struct rect rect, bool chosen);
struct touch choosable_card(struct ui *ui, struct rect rect, struct colour ground, bool chosen);

/* A key of the top bar, cut from the right of `from`. Its picture is then drawn round `middle`. */
struct top_key {
    bool clicked;
    v2 middle;
};

struct top_key top_key(struct ui *ui, struct rect *from, const char *label, const char *tip,
                       bool current);

/* A card that takes no clicks, and the room inside it. */
struct rect draw_plaque(struct ui *ui, struct rect rect, float opacity);

/* The tabs from `first` up to `end`. Unlike the kit's, they are as wide as their words need. */
bool fitted_tabs(struct ui *ui, struct rect row, const char *const *labels, int first, int end,
                 int *chosen);

/* For a control that changes the colony, which a replay does not allow. */
unsigned look_of_change(const struct desk *desk);

/* ---- rows.c ---- */

/* A list's row that lights up under the pointer. */
struct touch choosable_row(struct ui *ui, struct rect rect, bool chosen);

/* The rows of a list that a scroll shows, from `first` up to `end`. `rect` is the first's. */
struct seen_rows {
    size_t first, end;
    struct rect rect;
};

/* Cuts the whole list from `from`, which the scroll gave. */
struct seen_rows cut_seen_rows(const struct scroll *scroll, struct rect *from, size_t count,
                               float height);

/* A line of body text, cut from the top of `from`. */
void text_row(struct ui *ui, struct rect *from, struct colour colour, const char *text);

/* A label and its value, cut likewise. */
void fact_row(struct ui *ui, struct rect *from, const char *label, const char *value);
#define FACT_ROW 21.0F

/* A label of some width, cut from the left of `row`. Gives the rest, for a control. */
struct rect labelled(struct ui *ui, struct rect row, float width, const char *label);

/* A choosable row with a label, and a remark on its right. Returns whether it was clicked. */
bool list_row(struct ui *ui, struct rect rect, const char *label, const char *remark, bool chosen);
bool inked_list_row(struct ui *ui, struct rect rect, struct colour ink, const char *label,
                    const char *remark, bool chosen);

/* A row of a list of files. */
struct touch file_row(struct ui *ui, struct rect row);

/* ---- pages.c ---- */

#define STOPS_HEIGHT 32.0F /* of the start menu's list along the bottom, which pages leave free */

/* A window in the middle of the screen. Its close key and Escape clear `open`. */
struct rect page_begin(struct ui *ui, const char *title, float width, float height, bool *open);
#define PAGE_MARGINS (WINDOW_HEAD + 2 * PADDING) /* a page's height, less its room's */

/* Cuts the row of buttons from the bottom of a page. */
struct rect page_foot(struct rect *room);
#define FOOT_ROW 34.0F
#define FOOT_BUTTON 132.0F

/* A button that is cut from the right of that row. */
bool foot_button(struct ui *ui, struct rect *foot, const char *label, unsigned look);

/* A refusal, if there is one, cut from the bottom of `from`. */
void refusal_show(struct ui *ui, struct rect *from, const char *refusal);
float refusal_height(struct ui *ui, float width, const char *refusal);

/* ---- browser.c: choosing a file ---- */

struct browser {
    const char *title;
    const char *suffix; /* of the files to list, or NULL for all */
    char path[PATH_MAX];
    struct folder folder;
    struct field typed;
    struct scroll scroll;
    thorp_error refusal;
};

/* Opens where it last was, or else in the working folder. */
void browser_open(struct browser *browser, const char *title, const char *suffix);
void browser_release(struct browser *browser);

/* Sets `chosen` to a file's path in the frame in which one is picked. */
bool browser_show(struct browser *browser, struct ui *ui, const char **chosen);

/* A typed path, with `~` for the player's own folder. */
const char *path_expanded(struct ui *ui, const char *typed);

#endif
