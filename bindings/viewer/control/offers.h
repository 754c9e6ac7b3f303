/* What the possessed can do with the thing that they face. */
#ifndef VIEWER_CONTROL_OFFERS_H
#define VIEWER_CONTROL_OFFERS_H

#include "game/game.h"

enum {
    MAX_OFFERS = 3
};

/* An action on `who`, and on an id unless that is 0. */
struct offer {
    char label[THORP_MAX_NAME_BYTES], action[64], argument[64];
    int32_t id;
};

struct offers {
    struct offer list[MAX_OFFERS];
    size_t count;
    thorp_box box; /* of that thing */
};

/* The key that takes up each of the list. */
extern const char *const OFFER_KEYS[MAX_OFFERS];

#endif
