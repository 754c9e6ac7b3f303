#include "base/macros.h"
#include "life/life.h"
#include "sim/sim.h"
#include "social/social.h"

const struct system *const SYSTEMS[] = {
    &LIFE_SYSTEM,
    &SOCIAL_SYSTEM,
};

const size_t SYSTEM_COUNT = COUNT_OF(SYSTEMS);
