/* Moving a part of what a person or a store holds. */
#ifndef THORP_ITEMS_STACKS_HOLDERS_H
#define THORP_ITEMS_STACKS_HOLDERS_H

#include "items/items.h"

/* Moves up to `want` from a holder to another, the most rotten first. */
thorp_status items_move_some(struct items *items, enum keeping keeping, int32_t holder,
                             struct want want, struct berth to, thorp_error *error);

#endif
