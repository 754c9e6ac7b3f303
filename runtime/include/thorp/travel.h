/* The planet around a colony. Journeys, trade and world events are actions and queries; see
 * requests.h. */
#ifndef THORP_TRAVEL_H
#define THORP_TRAVEL_H

#include "planet.h"

THORP_BEGIN

/* A copy of the planet whose district the colony's world is, with the states of the districts as
 * the colony knows them now. The caller destroys it. Like any call on a colony, it is for one
 * thread at a time. It fails with THORP_ERR_ARGUMENT if the world came from no planet. */
THORP_API thorp_status thorp_colony_planet(thorp_sim *colony, thorp_planet **out,
                                           thorp_error *error);

THORP_END

#endif
