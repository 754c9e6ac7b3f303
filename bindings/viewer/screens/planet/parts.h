/* The screens that show a planet: choosing where to start, and travel in a game. */
#ifndef VIEWER_SCREENS_PLANET_PARTS_H
#define VIEWER_SCREENS_PLANET_PARTS_H

#include "screens/hud/lent.h"
#include "screens/kit/kit.h"
#include "screens/planet/planet.h"

#define LEFT_WIDTH PLATE_WIDTH
#define RIGHT_WIDTH 330.0F

/* ---- The globe under the panels ---- */

void chart_init(struct chart *chart, struct atlas *atlas, int32_t tile, const char *zoom);

/* Moves the eye, picks, and has the globe drawn behind this frame. It comes before all else. */
void chart_begin(struct chart *chart, struct desk *desk);

/* Selects a tile and flies there. */
void chart_go_to(struct chart *chart, int32_t tile);

/* Where a point is on the screen, and how clearly it is seen, from 0 to 1. */
float chart_place(const struct chart *chart, const struct ui *ui, v3 point, v2 *place);

/* A name beside a place, unless it would meet another or a panel. The first asked for wins. */
void chart_label(struct chart *chart, struct ui *ui, v3 point, enum type type, struct colour colour,
                 const char *text);

/* The rings of the selected and hovered districts, and the landmarks and settlements. */
void chart_show_marks(struct chart *chart, struct ui *ui);
void chart_show_names(struct chart *chart, struct ui *ui);

/* A landmark's diamond or a settlement's disc. */
void site_draw(struct ui *ui, const struct site *site, v2 at, float scale, float opacity);

/* The search field, and under it what it finds. Returns whether it lists anything. */
bool search_show(struct chart *chart, struct desk *desk, struct rect *from);

/* Its landmark's or settlement's name, or else its biome and number. */
const char *district_name(struct ui *ui, const struct atlas *atlas, int32_t tile);

/* The panel of the selected district, at the top of `room`. It gives a strip of `foot` units at its
 * bottom, for the caller's buttons. */
struct rect district_show(struct chart *chart, struct ui *ui, struct rect room, const char *title,
                          float foot);

/* A line of help along the bottom of the screen. */
void chart_show_help(struct ui *ui, const char *text);

/* ---- Travel ---- */

struct amount {
    char item[THORP_MAX_NAME_BYTES];
    int32_t count;
};

/* How many of each item are chosen. Starts as zeros. */
struct basket {
    LIST(struct amount) amounts;
    LIST(struct argument) members;
    struct scroll scroll;
};

void basket_release(struct basket *basket);

/* A row that chooses up to `most` of an item, cut from the top of `from`. Scripts know its parts by
 * `verb` and the item's label. Gives how many are chosen. */
int32_t basket_row(struct basket *basket, struct desk *desk, struct rect *from, const char *verb,
                   const char *item, int32_t most, const char *remark);

/* It lasts until the basket changes, and keeps within the column `most` of what is offered. */
struct argument basket_argument(struct basket *basket, const char *name, const thorp_frame *offered,
                                const char *most);

struct sending {
    int32_t origin;
    LIST(int32_t) who;
    struct scroll people;
    struct basket goods;
};

/* The tile, other than `goal`, that a party would most likely leave; or NO_TILE. */
int32_t usual_origin(struct game *game, int32_t goal);
void sending_open(struct sending *sending, struct game *game, int32_t goal);

/* These return whether they stay open. */
bool sending_show(struct sending *sending, struct chart *chart, struct desk *desk,
                  struct rect room);

struct trading {
    struct basket bought, sold;
};

bool trading_show(struct trading *trading, const struct chart *chart, struct desk *desk);

/* Submits an action that makes for the selected district, slowly if that has no map yet. False if
 * it is refused at once. */
bool submit_journey(struct game *game, const struct chart *chart, const char *action,
                    const struct argument *arguments);

/* The id of a colonist on a tile, who is fit to travel if any is; or 0. */
int32_t likely_traveller(struct game *game, int32_t origin);

/* The answer of `journey_estimate`, or NULL with a refusal. */
const thorp_frame *estimate_journey(struct game *game, const int32_t *who, size_t count,
                                    int32_t goal, const char **refusal);

/* What the colony has to do with a district; see the query `explored`. */
struct standing {
    const char *state;
    int32_t map, people;
    bool has_market;
    double credit;
};

struct standing standing_at(struct game *game, int32_t tile);

/* Such as "2 days 5 h". */
const char *hours_text(struct ui *ui, double hours);

/* What the colony calls a district, as its news does. */
const char *place_name(struct desk *desk, const struct atlas *atlas, int32_t tile);

/* On the globe: an estimate's route, the parties' routes, and where the colony's people are. */
void estimate_draw(const struct chart *chart, struct ui *ui, const thorp_frame *estimate);
void routes_draw(const struct chart *chart, struct desk *desk);
void tokens_draw(struct chart *chart, struct desk *desk);

/* The window of those districts and parties, and of the latest events. */
void journeys_show(struct scroll *scroll, struct chart *chart, struct desk *desk, struct rect room);

#endif
