#include "work/mining.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct mining *mining = self;
    mining->board = context_system(context, &BOARD_SYSTEM);
    mining->bodies = context_system(context, &BODIES_SYSTEM);
    mining->homes = context_system(context, &HOMES_SYSTEM);
    return THORP_OK;
}

const struct system MINING_SYSTEM = {
    .size = sizeof(struct mining),
    .colony_only = true,
    .declare = declare,
};
