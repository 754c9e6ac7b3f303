#include "travel/travel.h"
#include "api/guard.h"

#include <thorp/travel.h>

thorp_status thorp_colony_planet(thorp_sim *colony, thorp_planet **out, thorp_error *error)
{
    REQUIRE(colony && out, error);
    struct guard guard;
    TRY(guard_enter_colony(&guard, colony, error));
    const struct travel *travel = context_system(&colony->context, &TRAVEL_SYSTEM);
    return guard_leave(&guard, travel_copy_planet(travel, out, error));
}
