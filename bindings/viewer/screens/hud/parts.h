/* The parts of what lies over a game. hud.c gives each a room of its own, so that none overlap. */
#ifndef VIEWER_SCREENS_HUD_PARTS_H
#define VIEWER_SCREENS_HUD_PARTS_H

#include "screens/hud/economy.h"
#include "screens/hud/lent.h"

/* ---- What they share ---- */

/* A label between two arrows that go round `count` choices, named "Previous" and "Next" `what`. */
bool cycle_keys(struct desk *desk, struct rect rect, const char *label, const char *what,
                size_t count, size_t *chosen);

/* Selects someone, and with two clicks takes the camera there. */
void choose_person(struct desk *desk, int32_t id, int clicks);

/* ---- Facts about a person, by their row. Texts last for the frame. ---- */

float mood_of(struct game *game, size_t row); /* from 0 to 1 */
struct colour mood_colour(float mood);
const char *ground_of(const struct game *game, const struct person *person);
void comfort_show(struct desk *desk, struct rect *from, size_t row);
const char *age_text(struct desk *desk, size_t row, bool with_birth);
const char *health_text(struct ui *ui, const struct person *person);
const char *speed_text(struct ui *ui, double voxels_a_second);

/* A bar for the mood and for each need, cut from the top of `from`. */
void needs_show(struct desk *desk, struct rect *from, size_t row);
float needs_height(const struct game *game);

/* A head and shoulders. Each place keeps a picture of its own. */
enum portrait_place {
    PORTRAIT_IN_BAR,
    PORTRAIT_IN_PANEL,
    PORTRAIT_PLACES
};

void portrait_draw(struct desk *desk, struct rect rect, const struct person *person,
                   enum portrait_place place);

/* At the top of `room`. Returns whether it stays open. */
bool portrait_options_show(struct desk *desk, struct rect room);

/* ---- Species are numbered by the rows of Plants.csv, and then of Fauna.csv. ---- */

size_t species_of_animal(const struct game *game, size_t kind);
const char *species_name(struct game *game, size_t species); /* as far as it is known */
struct colour species_colour(struct game *game, size_t species);

/* A small square, cut from the left of `from`. */
void draw_swatch(struct ui *ui, struct rect *from, struct colour colour);

/* ---- Always there ---- */

/* Where speech shows, after the room that it was to avoid. */
struct bubbles {
    struct rect rects[1 + MOST_EXCHANGES], tails[1 + MOST_EXCHANGES];
    size_t count;
};

/* Both keep clear of the panels, and of `avoided`. */
struct bubbles bubbles_show(struct desk *desk, struct rect avoided);
void name_tags_show(struct desk *desk, const struct bubbles *avoided);

/* The key is cut from the right of `from`. */
void hand_key_show(struct desk *desk, struct rect *from);
void hand_show(struct desk *desk);

void signposts_show(struct desk *desk);

struct colonist_bar {
    size_t first;     /* the row at its left */
    int32_t revealed; /* who was selected when it last showed */
    bool shows_options;
};

void colonist_bar_show(struct colonist_bar *bar, struct desk *desk, struct rect room);
float colonist_bar_height(const struct desk *desk);

/* Gives what it covers. */
struct rect hover_show(struct desk *desk, struct rect room);
#define HOVER_HEIGHT (136.0F + 2 * TEXT_ROW) /* at most */

enum {
    MAX_NEWS = 3
};

/* The latest of the colony's events. */
struct news {
    struct notice lines[MAX_NEWS]; /* the newest first */
    size_t count;
    double logged;     /* how many events there had been */
    double discovered; /* the tick of the latest identification */
    size_t deaths;
    int32_t newest;      /* the id of the latest person that there has been */
    int32_t last_zombie; /* likewise */
    LIST(int32_t) down;  /* who have been told to be */
    LIST(bool) hungry;   /* for each district: whether it has been told to be out of food */
    int hour;            /* in which they were last looked at */
    float waited;        /* seconds since they were read */
};

void news_init(struct news *news, struct game *game);
void toasts_show(struct news *news, struct desk *desk, struct rect room);

/* All that shows while the camera is watching or possessing. */
void personal_view_show(struct desk *desk, struct rect room);

/* In place of the panels, for one building on show. */
struct workshop {
    struct start start;
    struct scroll scroll;
};

void workshop_init(struct workshop *workshop, const struct desk *desk);
void workshop_show(struct workshop *workshop, struct desk *desk, struct rect room);

/* ---- The selected colonist ---- */

struct person_panel {
    int tab;
    int32_t shown;
    struct schedule_brush brush;
    struct scroll scroll;
};

void person_panel_show(struct person_panel *panel, struct desk *desk, struct rect room);

/* Its tabs, which are cut from the top of `from`. */
void choice_show(struct desk *desk, struct rect *from, const struct person *person);
void relations_show(struct desk *desk, struct rect *from, const struct person *person);
void memories_show(struct desk *desk, struct rect *from, const struct person *person);
void health_show(struct desk *desk, struct rect *from, const struct person *person);
void life_show(struct desk *desk, struct rect *from, const struct person *person);
void fighting_show(struct desk *desk, struct rect *from, const struct person *person);

/* ---- The windows. Each is given the room inside its frame. ---- */

void colonists_show(struct scroll *scroll, struct desk *desk, struct rect room);
float colonists_height(const struct game *game);

void species_show(struct scroll *scroll, struct desk *desk, struct rect room);

void routines_show(struct scroll *scroll, struct desk *desk, struct rect room);
float routines_height(const struct game *game);

struct task_list {
    struct scroll scroll;
    int32_t opened; /* the standing task whose keys show, or 0 */
};

void task_list_show(struct task_list *list, struct desk *desk, struct rect room);
float task_list_height(const struct task_list *list, struct game *game);

struct log_line;

/* Orders, refusals and the ends of tasks. */
struct order_log {
    LIST(struct log_line) lines; /* the newest first */
    size_t orders, endings;      /* that the colony had when they were listed */
    double added;                /* lines so far */
    struct scroll scroll;
};

void order_log_add_refusal(struct order_log *log, struct game *game, const char *text,
                           const char *reason);
void order_log_show(struct order_log *log, struct desk *desk, struct rect room);
void order_log_release(struct order_log *log);

struct order_box {
    struct field field;
    char draft[FIELD_BYTES + 1];      /* what was typed before an earlier order was recalled */
    size_t recalled;                  /* how many orders back; 0 for the draft */
    char refusal[THORP_MESSAGE_SIZE]; /* of the text as it stands, or "" */
    struct inquiry *inquiry;          /* about that text, or NULL */
};

/* Takes a language model's reply. It is called whether or not the box is shown. */
void order_box_listen(struct order_box *box, struct order_log *log, struct desk *desk);

/* Cut from the top of `from`. */
void order_box_show(struct order_box *box, struct order_log *log, struct desk *desk,
                    struct rect *from);

void mine_show(struct desk *desk, struct rect room);
#define MINE_HEIGHT 108.0F

/* Takes the keys of the mining tools, and returns whether one was pressed. */
bool mine_take_keys(struct desk *desk);

void tool_tag_show(struct desk *desk);

/* What a window of tools says while none is held. */
const char *idle_tool_help(const struct desk *desk);

/* A button that takes a tool up, or puts it down. */
void tool_button(struct desk *desk, struct rect rect, const char *label, enum tool tool);

struct dev_panel {
    int tab;
    struct scroll scroll;
    struct field seed, search, place[3];
    char hash[THORP_HASH_SIZE];
    uint64_t hashed_tick;
};

void dev_panel_init(struct dev_panel *panel, const struct desk *desk);
void dev_panel_show(struct dev_panel *panel, struct desk *desk, struct rect room);
#define DEV_HEIGHT 364.0F
void dev_brushes_show(struct scroll *scroll, struct desk *desk, struct rect room);
void dev_weather_show(struct scroll *scroll, struct desk *desk, struct rect window);
void dev_things_show(struct dev_panel *panel, struct desk *desk, struct rect room);
void dev_person_show(struct dev_panel *panel, struct desk *desk, struct rect room);

/* first_steps.c: for a colony that has just been founded on open land. It stands on the bottom of
 * `room`. */
bool first_steps_apply(const struct desk *desk);
void first_steps_show(struct desk *desk, struct rect room);

#endif
