/* Errands that the fighters carry out in place of the taskmaster: attacking, being drafted and
 * standing down, and the walks of the drafted. So they take their turn among other orders. */
#ifndef THORP_WORK_SORTIES_H
#define THORP_WORK_SORTIES_H

#include "combat/fighters.h"
#include "work/board.h"

struct sorties;

extern const struct system SORTIES_SYSTEM;

/* Like board_post, for an errand with the effect Attack. Without this, one is for all enemies. */
thorp_status sorties_post(struct sorties *sorties, struct context *context,
                          const struct posting *posting, const struct attack_order *order,
                          thorp_error *error);

#endif
