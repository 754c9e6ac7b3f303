/* The screens: the start menu, loading, and all that lies over a game. */
#ifndef VIEWER_SCREENS_SCREENS_H
#define VIEWER_SCREENS_SCREENS_H

#include "draw/view.h"
#include "game/loader.h"
#include "speech/chatter.h"
#include "ui/ui.h"

enum wish {
    WISH_NONE,
    WISH_START, /* a game that is left unsaved is kept first; see saves_keep */
    WISH_MENU,  /* likewise; while loading, it cancels */
    WISH_RULES, /* to be read again, since the mods may have changed; it makes the menu anew */
    WISH_QUIT
};

/* What a screen works with. */
struct desk {
    struct ui *ui;
    struct studio *studio;
    struct sound *sound;
    struct options *options;  /* the program saves and applies what a screen changes */
    const char *home;         /* the folder of the options and the saves */
    const thorp_rules *rules; /* for a new game */
    bool has_given_rules;     /* by the command line, in place of the player's mods */
    const char *model_url;    /* of a language model's server, or NULL */

    struct input *input;
    const thorp_engine *engine;

    /* Set in each frame in which a planet is to be drawn in place of all else. */
    struct chart *chart;
    bool draws_pointer; /* likewise, in place of the system's */

    /* NULL without a game. */
    struct game *game;
    struct control *control;
    const struct chatter *chatter;
    struct tally tally;
    float frames_per_second;

    /* What a screen asks of the program. */
    enum wish wish;
    struct start start;

    /* What outlasts each of the workshop's buildings. */
    struct orbit workshop_view;
    bool workshop_is_open; /* by the cutaway */
};

/* Short enough to be read out. */
static inline uint32_t random_seed(void)
{
    return arc4random_uniform(1000000000);
}

/* Fills in the sitting's size and ink, and shows it. See studio.h for `key`. */
struct sitting;
void figure_show(struct desk *desk, struct rect rect, uint32_t key, struct sitting *sitting,
                 float ink_width);

/* Before a game. */
struct menu;
struct menu *menu_create(const struct desk *desk);
void menu_destroy(struct menu *menu);

/* Replaces it with one for the desk's new rules, at the same page and with the same characters. */
struct menu *menu_renew(struct menu *menu, const struct desk *desk);
void menu_show(struct menu *menu, struct desk *desk);

/* How far along the valley its view has flown; see MenuStops.csv. */
float menu_place(const struct menu *menu);

/* Goes back to the title, after a game. */
void menu_return(struct menu *menu, const struct desk *desk);

/* Tells why a start failed, where it was chosen. */
void menu_tell(struct menu *menu, const char *refusal);
void loading_show(struct desk *desk, struct progress progress);

/* Over a game. */
struct hud;
struct hud *hud_create(const struct desk *desk);
void hud_destroy(struct hud *hud);
void hud_show(struct hud *hud, struct desk *desk);

/* The dialog that Escape opens over a game: save, load, options, controls and leaving. While it is
 * open the game is paused. The HUD shows it last, and it takes F5, for a quick save. */
enum pause_page {
    PAUSE_MAIN,
    PAUSE_SAVE,
    PAUSE_LOAD,
    PAUSE_OPTIONS,
    PAUSE_CONTROLS
};

struct pause;
struct pause *pause_create(void);
void pause_destroy(struct pause *pause);
void pause_open(struct pause *pause, struct desk *desk, enum pause_page page);
void pause_show(struct pause *pause, struct desk *desk);

/* A replay's time line, within `rect`, which is REPLAY_BAR high. */
void replay_bar_show(struct desk *desk, struct rect rect);
#define REPLAY_BAR 48.0F

#endif
