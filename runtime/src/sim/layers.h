/* The queries that hand out every system's layers. */
#ifndef THORP_SIM_LAYERS_H
#define THORP_SIM_LAYERS_H

#include "base/system.h"

extern const struct system LAYERS_SYSTEM;

#endif
