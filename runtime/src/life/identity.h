/* A person's names. Everyone has `name`; a colonist may have a first and a last name as well. */
#ifndef THORP_LIFE_IDENTITY_H
#define THORP_LIFE_IDENTITY_H

#include "life/names.h"

/* Names on their way into the tables. NULL leaves one as it is. */
struct identity {
    const char *name, *first, *last;
    uint32_t name_cell, first_cell, last_cell;
};

/* Gives a colonist with this key a first and a last name. */
void identity_roll(struct identity *identity, const struct life *life,
                   const struct name_pools *pools, uint64_t key);

/* Storing changes no state, and refuses a bad first or last name with `refusal`. Giving follows. */
thorp_status identity_store(struct identity *identity, struct life *life, thorp_status refusal,
                            thorp_error *error);
void identity_give(const struct identity *identity, struct life *life, size_t row);

extern const struct request RENAME_ACTION;
extern const struct request NAMES_QUERY;

#endif
