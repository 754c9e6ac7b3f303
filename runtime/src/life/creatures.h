/* Whatever has a body to wound: a person, an animal or one of a horde. Ids tell them apart. */
#ifndef THORP_LIFE_CREATURES_H
#define THORP_LIFE_CREATURES_H

#include "life/life.h"

enum {
    MAX_ANIMAL_ID = 2000000000 /* theirs start above MAX_PERSON_ID, and the horde's above this */
};

enum ilk {
    ILK_PERSON,
    ILK_ANIMAL,
    ILK_HORDE
};

struct creature {
    int32_t id;
    int32_t kind; /* an animal's row of Fauna.csv; for the others, of Xenotypes.csv */
};

/* For an action's argument that names a person, or is any creature's id. */
#define CREATURE_PARAMETER(parameter, text)                                   \
    {                                                                         \
        .name = (parameter), .type = ARGUMENT_CREATURE, .description = (text) \
    }

static inline enum ilk ilk_of(int32_t id)
{
    if (id <= MAX_PERSON_ID)
        return ILK_PERSON;
    return id <= MAX_ANIMAL_ID ? ILK_ANIMAL : ILK_HORDE;
}

static inline struct creature creature_of_person(const struct life *life, size_t row)
{
    return (struct creature){life_id(life, row), life->genetics.xenotype[row]};
}

#endif
