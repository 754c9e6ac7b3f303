#include "orders/words/deeds.h"

#define GOODS (NOUN(ITEM) | NOUN(GOODS))
#define GREENERY (NOUN(TREE) | NOUN(BUSH) | NOUN(PLANT))
#define BUILDINGS (NOUN(DESIGN) | NOUN(STRUCTURE) | NOUN(FURNITURE))
#define ZONES (NOUN(STOCKPILE) | NOUN(FIELD) | NOUN(PASTURE) | NOUN(AREA) | NOUN(ZONE))

enum {
    RANGING = WITH_PLACE | WITH_SIDES | WITH_RADIUS | WITH_ZONE,
    MARKING = WITH_PLACE | WITH_SIDES | WITH_NAME | MAKES_NO_TASK
};

const struct deed_terms DEED_TERMS[DEEDS] = {
    [DEED_CUT] = {.nouns = {NOUN(PLANT) | GOODS, GREENERY},
                  .telling_sorts = GREENERY,
                  .traits = RANGING | WITH_COUNT | NEEDS_NOUN,
                  .example = "the trees here"},
    [DEED_FORAGE] = {.nouns = {NOUN(PLANT) | GOODS, NOUN(PLANT) | NOUN(BUSH)},
                     .telling_sorts = GREENERY,
                     .traits = RANGING},
    [DEED_FISH] = {.nouns = {0, NOUN(CATCH)}, .traits = RANGING},
    [DEED_HUNT] = {.nouns = {NOUN(ANIMAL), NOUN(ANIMAL)},
                   .telling_sorts = NOUN(ANIMAL),
                   .traits = RANGING | WITH_COUNT},
    [DEED_TAME] = {.nouns = {NOUN(ANIMAL), NOUN(ANIMAL)},
                   .telling_sorts = NOUN(ANIMAL),
                   .traits = RANGING | WITH_COUNT},
    [DEED_HAUL] = {.nouns = {0, NOUN(ITEM) | NOUN(STOCKPILE)}, .traits = RANGING},
    [DEED_BUILD] = {.nouns = {BUILDINGS, 0},
                    .materials = NOUN(FINISH),
                    .traits = WITH_PLACE | WITH_SIDES | WITH_HEIGHT | WITH_COUNT | NEEDS_NOUN,
                    .example = "a hut"},
    [DEED_DECONSTRUCT] = {.nouns = {BUILDINGS, NOUN(DESIGN)},
                          .materials = NOUN(FINISH),
                          .traits = WITH_PLACE | WITH_SIDES},
    [DEED_STOCKPILE] = {.nouns = {GOODS, NOUN(STOCKPILE)}, .traits = MARKING | WITH_LIST},
    [DEED_SOW] = {.nouns = {NOUN(PLANT), NOUN(FIELD)}, .traits = MARKING},
    [DEED_MARK] = {.nouns = {0, NOUN(PASTURE) | NOUN(AREA)},
                   .telling_sorts = ZONES,
                   .traits = MARKING | NEEDS_NOUN,
                   .example = "an area 9 by 9 called Yard"},
    [DEED_UNMARK] = {.nouns = {0, ZONES},
                     .telling_sorts = ZONES,
                     .traits = WITH_PLACE | WITH_ZONE | NEEDS_NOUN | MAKES_NO_TASK,
                     .example = "the stockpile here"},
    [DEED_CRAFT] = {.nouns = {GOODS | NOUN(RECIPE), 0},
                    .materials = NOUN(MATERIAL),
                    .traits = WITH_COUNT | NEEDS_NOUN,
                    .example = "10 meals"},
    [DEED_KEEP] = {.nouns = {GOODS | NOUN(RECIPE), NOUN(STOCK)},
                   .materials = NOUN(MATERIAL),
                   .traits = WITH_COUNT | NEEDS_NOUN | MAKES_NO_TASK,
                   .example = "20 meals"},
    [DEED_EQUIP] = {.nouns = {NOUN(ITEM), 0},
                    .traits = NEEDS_NOUN | NEEDS_SOMEBODY,
                    .example = "a coat"},
    [DEED_DROP] = {.nouns = {NOUN(ITEM), 0},
                   .traits = WITH_COUNT | NEEDS_NOUN | NEEDS_SOMEBODY | MAKES_NO_TASK,
                   .example = "the axe"},
    [DEED_TEACH] = {.nouns = {NOUN(SKILL), NOUN(SKILL)}},
    [DEED_RITUAL] = {.nouns = {NOUN(RITUAL), NOUN(RITUAL)}},
    [DEED_SCHEDULE] = {.nouns = {NOUN(SCHEDULE), NOUN(SCHEDULE)},
                       .traits = WITH_PEOPLE | NEEDS_NOUN | NEEDS_SOMEBODY | MAKES_NO_TASK,
                       .example = "the worker schedule"},
    [DEED_FOUND] = {.nouns = {0, NOUN(DISTRICT)}, .traits = WITH_PLACE | WITH_NAME | MAKES_NO_TASK},
    [DEED_JOIN] = {.nouns = {0, NOUN(DISTRICT)},
                   .traits = WITH_ZONE | WITH_PEOPLE | NEEDS_NOUN | NEEDS_SOMEBODY | MAKES_NO_TASK,
                   .example = "NAME"},
};
