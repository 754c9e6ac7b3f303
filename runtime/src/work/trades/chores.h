/* Chores: work at a spot that changes nothing by itself. An extension gives it its effect. */
#ifndef THORP_WORK_TRADES_CHORES_H
#define THORP_WORK_TRADES_CHORES_H

#include "work/trade.h"

extern const struct system CHORES_SYSTEM;

/* Gives a posting, whose `kind` and `map` are set, a target on top of each of some columns where
 * somebody could stand. It changes no state. The caller frees the targets, even after a refusal. */
thorp_status chores_plan(const struct board *board, const thorp_box *columns, thorp_status refusal,
                         struct posting *posting, thorp_error *error);

#endif
