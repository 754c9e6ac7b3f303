/* The form on the page of a new game, and its tabs for the land. */
#ifndef VIEWER_SCREENS_MENUS_FORM_H
#define VIEWER_SCREENS_MENUS_FORM_H

#include "screens/menus/parts.h"

#define FORM_LABEL_WIDTH 96.0F
#define FORM_CARD_HEIGHT 122.0F

/* What the entries come to. */
struct form {
    struct ui *ui;
    struct start start;
    bool is_valid, submitted, changed;
};

/* A labelled row, cut from the top of `from`. */
struct rect form_row(const struct form *form, struct rect *from, const char *label);

/* Returns whether it was changed. */
bool form_entry(struct form *form, struct rect rect, struct field *field, const char *name);

/* What stands beside an entry: what is wrong with it, or else a remark. */
void form_verdict(struct form *form, struct rect rect, const char *fault, const char *remark);

/* Gives what is wrong with it, or NULL. */
const char *read_count(struct ui *ui, const struct field *field, const char *name, int low,
                       int high, int64_t *out);

/* ---- The tabs. Each fills in its part of the start. ---- */

void new_land_show(struct new_game_page *page, struct form *form, struct rect room,
                   const thorp_rules *rules);
float new_land_height(const thorp_rules *rules);

void new_painted_show(struct new_game_page *page, struct form *form, struct rect room);

void new_town_init(struct new_game_page *page, const thorp_rules *rules);
void new_town_show(struct new_game_page *page, struct desk *desk, struct rect room,
                   struct start *start);
float new_town_height(const thorp_rules *rules);

#endif
