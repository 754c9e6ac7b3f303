#include "elements/heat.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

const struct system HEAT_SYSTEM = {.size = 1, .colony_only = true, .declare = declare};

float heat_at(const struct heat *heat, int32_t map, struct cell cell)
{
    (void)heat, (void)map, (void)cell;
    return 14;
}
