/* An order that a language model is reading while the game goes on. */
#ifndef VIEWER_GAME_INQUIRY_H
#define VIEWER_GAME_INQUIRY_H

#include "game/game.h"

/* An order, and what the player had selected and pointed at. */
struct typed_order {
    const char *text;
    int32_t selected; /* or 0 */
    bool has_here;
    int32_t here[2];
};

/* `read_as` is a model's reading, or NULL for the grammar's. */
bool typed_order_give(const struct typed_order *order, const char *read_as, struct game *game,
                      thorp_error *error);

enum inquiry_state {
    INQUIRY_WAITING,
    INQUIRY_GIVEN,
    INQUIRY_REFUSED
};

struct inquiry;

/* NULL if the order is not one for a model. The inquiry borrows `server`. */
struct inquiry *inquiry_start(const char *server, const struct typed_order *order,
                              struct game *game);

/* Gives the order once its reading has come. It never waits. */
enum inquiry_state inquiry_poll(struct inquiry *inquiry, struct game *game, thorp_error *error);

/* It may be NULL. One that is still waiting gives no order. */
void inquiry_destroy(struct inquiry *inquiry);

#endif
