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

/* Whether they would go for food if they could. */
bool eating_is_hungry(const struct eating *eating, size_t person);

/* For somebody who feeds another. The first plans a trip unless either has food with them, and is
 * false if there is none to be had. The second gives a helping of that, if it is still there. */
bool eating_provide_for(struct eating *eating, size_t feeder, size_t eater);
thorp_status eating_feed(struct eating *eating, struct context *context, size_t feeder,
                         size_t eater, thorp_error *error);

#endif
