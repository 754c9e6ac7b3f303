#include "base/macros.h"
#include "life/calendar.h"
#include "orders/orders.h"
#include "sim/sim.h"
#include "social/bubble.h"
#include "work/taskmaster.h"

const struct system *const SYSTEMS[] = {
    &MAPS_SYSTEM,       /* nav */
    &CALENDAR_SYSTEM,   /* life */
    &LIFE_SYSTEM,       /* life */
    &BODIES_SYSTEM,     /* life */
    &NEEDS_SYSTEM,      /* life */
    &SOCIAL_SYSTEM,     /* social */
    &BUBBLE_SYSTEM,     /* social */
    &HOMES_SYSTEM,      /* work */
    &BOARD_SYSTEM,      /* work */
    &MINING_SYSTEM,     /* work */
    &TASKMASTER_SYSTEM, /* work */
    &ORDERS_SYSTEM,     /* orders */
};

const size_t SYSTEM_COUNT = COUNT_OF(SYSTEMS);
