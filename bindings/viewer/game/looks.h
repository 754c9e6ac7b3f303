/* What each person looks like. It follows from their id, their profession and the world's seed, and
 * nothing in the colony depends on it. */
#ifndef VIEWER_GAME_LOOKS_H
#define VIEWER_GAME_LOOKS_H

#include "common/colour.h"

#include <thorp/thorp.h>

/* In the order of the choices of HairStyles.Cut. */
enum hair_style {
    HAIR_SHORT,
    HAIR_TOUSLED,
    HAIR_BOB,
    HAIR_LONG,
    HAIR_BUN,
    HAIR_PONYTAIL,
    HAIR_BUNCHES,
    HAIR_CURLS,
    HAIR_BALD, /* but for the back and sides */
    HAIR_STYLES
};

/* Of Professions.Garb. */
enum garb {
    GARB_TUNIC,
    GARB_APRON,
    GARB_ROBE,
    GARBS
};

/* Of Professions.Hat. */
enum hat {
    HAT_NONE,
    HAT_BRIMMED,
    HAT_CAP,
    HAT_WOOLLY,
    HAT_POINTED,
    HATS
};

struct looks {
    struct colour skin, hair, clothes;
    struct colour trim; /* of a collar, an apron or a hat */
    int hair_style;
    bool bearded;
    enum garb garb;
    enum hat hat;
    float height, girth, head; /* factors on the usual */
};

struct game;

/* Quick enough for every face on a panel in every frame. Any id will do. */
struct looks looks_of(struct game *game, int32_t id);

/* What a game keeps of the rules for that. It is freed with free. */
struct wardrobe *wardrobe_create(const thorp_rules *rules);

#endif
