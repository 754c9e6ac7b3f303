/* What the horde does: it shambles about, hunts whoever it notices, and falls. Its members are in
 * `struct combatants`. */
#ifndef THORP_COMBAT_HORDES_H
#define THORP_COMBAT_HORDES_H

#include "base/system.h"

extern const struct system HORDES_SYSTEM;

#endif
