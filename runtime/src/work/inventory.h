/* The public list of stacks, which needs to know where people and stockpiles are. */
#ifndef THORP_WORK_INVENTORY_H
#define THORP_WORK_INVENTORY_H

#include "base/system.h"

extern const struct system INVENTORY_SYSTEM;

#endif
