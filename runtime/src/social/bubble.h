/* The social bubble: who talks to whom in a colony, and who sees what. The social system, which
 * knows no map, decides what comes of it. */
#ifndef THORP_SOCIAL_BUBBLE_H
#define THORP_SOCIAL_BUBBLE_H

#include "base/system.h"

extern const struct system BUBBLE_SYSTEM;

/* Who is on whose side, which a higher floor knows. People are rows. */
struct loyalties {
    const void *keeper;
    bool (*is_colonist)(const void *keeper, size_t person);
    bool (*are_enemies)(const void *keeper, size_t person, size_t other);
};

/* For that floor's `declare`. */
void bubble_enrol_loyalties(struct context *context, struct loyalties loyalties);

#endif
