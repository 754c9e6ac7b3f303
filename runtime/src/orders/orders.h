/* Typed orders: from text to tasks on the board. */
#ifndef THORP_ORDERS_ORDERS_H
#define THORP_ORDERS_ORDERS_H

#include "base/system.h"

extern const struct system ORDERS_SYSTEM;

#endif
