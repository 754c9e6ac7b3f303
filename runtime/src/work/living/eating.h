/* Eating, and what comes of bad food or none. The need is that of the first job whose effect is
 * Eat; without one, nobody starves. */
#ifndef THORP_WORK_LIVING_EATING_H
#define THORP_WORK_LIVING_EATING_H

#include "base/system.h"

struct eating;

extern const struct system EATING_SYSTEM;

/* What malnutrition and food poisoning leave of the speed of a person's work; above 0. */
float eating_pace(const struct eating *eating, size_t person);

/* The nutrition that one person's stomach loses in a day, on average. */
double eating_daily_need(const struct eating *eating);

#endif
