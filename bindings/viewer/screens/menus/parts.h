/* The pages that the start menu and the pause dialog are made of. Each starts as zeros, and its
 * `_show` returns whether it stays open. */
#ifndef VIEWER_SCREENS_MENUS_PARTS_H
#define VIEWER_SCREENS_MENUS_PARTS_H

#include "game/saves.h"
#include "screens/designer/designer.h"
#include "screens/kit/kit.h"
#include "screens/menus/flight.h"
#include "screens/planet/planet.h"

/* ---- Pieces ---- */

/* Hamlets at dusk, in the accent's light, over the whole screen. */
void backdrop_show(struct ui *ui, struct vantage vantage, double seconds);

struct choice {
    const char *label;
    const char *detail; /* on the right, or NULL */
    bool disabled;
};

/* A numbered list, cut from the top of `from`, which the arrow keys and Enter work too. Gives the
 * one that was picked, or -1. */
int choices_show(struct ui *ui, struct rect *from, const struct choice *choices, int count,
                 int *current);
#define CHOICE_ROW 40.0F

/* Such as "750 x 750", and the same in metres. */
const char *size_text(struct ui *ui, const int64_t columns[2]);
const char *metres_text(struct ui *ui, const int64_t columns[2]);

/* Its size, or its town's style and size. */
const char *land_text(struct ui *ui, const struct start *start);

/* What a new game is made from, in a line. */
const char *start_text(struct ui *ui, const struct start *start);

size_t usual_people(const thorp_rules *rules);

/* ---- Pages ---- */

struct new_game_page {
    size_t size;             /* a row of MapSizes, or one past them for a custom size */
    size_t style, town_size; /* rows of Styles and TownSizes */
    int source;
    struct field sides[2], seed, people, visitors, map;
    bool sets_lives; /* the player has changed one of these two */
    double aging_speed;
    bool child_zombies;
    struct browser browser;
    struct landing landing;
    struct roster *roster;
    bool browsing, is_landing, is_choosing; /* which of those three is open */
    thorp_error refusal;
};

void new_game_init(struct new_game_page *page, const thorp_rules *rules);
bool new_game_show(struct new_game_page *page, struct desk *desk);

struct load_page {
    struct saves saves;
    struct scroll scroll;
    struct browser browser;
    bool browsing;
    thorp_error refusal;
};

void load_open(struct load_page *page, const char *home);
void load_release(struct load_page *page);
bool load_show(struct load_page *page, struct desk *desk);
void wish_to_load(struct desk *desk, const struct save *save, enum save_part part);

struct save_page {
    struct field name;
    bool asking; /* whether to replace another game */
    bool saved;
    thorp_error refusal;
};

void save_open(struct save_page *page, struct desk *desk);
bool save_show(struct save_page *page, struct desk *desk);

/* Under the game's name, or else a new one. */
void save_quickly(struct desk *desk);

struct options_page {
    float dragged_scale; /* or 0 */
};

/* The swatches of Accents.csv, and a slider for any other hue. */
void accents_show(struct desk *desk, struct rect room, struct colour *accent);
#define ACCENTS_HEIGHT (3 * ROW)

bool options_show(struct options_page *page, struct desk *desk);
bool controls_show(struct scroll *scroll, struct ui *ui);
bool credits_show(struct scroll *scroll, struct desk *desk);

#endif
