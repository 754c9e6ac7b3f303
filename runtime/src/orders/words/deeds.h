/* The things that the verbs of the economy do, and what may be said of each. */
#ifndef THORP_ORDERS_WORDS_DEEDS_H
#define THORP_ORDERS_WORDS_DEEDS_H

#include "orders/words/nouns.h"

/* The choices of CommandVerbs.Deed, in their order. */
enum deed {
    DEED_NONE,
    DEED_CUT,
    DEED_FORAGE,
    DEED_FISH,
    DEED_HUNT,
    DEED_TAME,
    DEED_ATTACK,
    DEED_KILL,
    DEED_DRAFT,
    DEED_UNDRAFT,
    DEED_HAUL,
    DEED_BUILD,
    DEED_DECONSTRUCT,
    DEED_STOCKPILE,
    DEED_SOW,
    DEED_MARK,
    DEED_UNMARK,
    DEED_CRAFT,
    DEED_KEEP,
    DEED_EQUIP,
    DEED_DROP,
    DEED_TEACH,
    DEED_RITUAL,
    DEED_SCHEDULE,
    DEED_FOUND,
    DEED_JOIN,
    DEED_RESCUE,
    DEED_TEND,
    DEED_FIT,
    DEED_CHORE,
    DEED_CALL, /* these five go to an extension, in the order of thorp_verb_object */
    DEED_CALL_AT,
    DEED_CALL_OVER,
    DEED_CALL_ON,
    DEED_CALL_FOR,
    DEEDS
};

enum deed_trait {
    WITH_PLACE = 1 << 0,
    WITH_SIDES = 1 << 1, /* or two corners */
    WITH_RADIUS = 1 << 2,
    WITH_HEIGHT = 1 << 3,
    WITH_COUNT = 1 << 4,
    WITH_NAME = 1 << 5,
    WITH_LIST = 1 << 6,   /* of several things */
    WITH_ZONE = 1 << 7,   /* named without a preposition */
    WITH_PEOPLE = 1 << 8, /* named after the verb */
    NEEDS_NOUN = 1 << 9,
    NEEDS_SOMEBODY = 1 << 10,
    MAKES_NO_TASK = 1 << 11, /* so it replaces no earlier order */
    WITH_TARGET = 1 << 12,   /* a person whom it is done to, who does for its noun */
    IS_MARTIAL = 1 << 13     /* so the drafted do it */
};

struct deed_terms {
    struct noun_filter nouns;
    noun_set telling_sorts; /* those that say more than the verb does */
    noun_set materials;
    unsigned traits;
    const char *example; /* of what follows the verb */
};

extern const struct deed_terms DEED_TERMS[DEEDS];

#endif
