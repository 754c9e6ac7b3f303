/* The social bubble: who talks to whom in a colony, and who sees what. The social system, which
 * knows no map, decides what comes of it. */
#ifndef THORP_SOCIAL_BUBBLE_H
#define THORP_SOCIAL_BUBBLE_H

#include "base/system.h"

extern const struct system BUBBLE_SYSTEM;

#endif
