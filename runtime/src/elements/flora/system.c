#include "elements/flora.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

const struct system FLORA_SYSTEM = {.size = 1, .colony_only = true, .declare = declare};

float flora_growth(const struct flora *flora, int32_t map, size_t plant)
{
    (void)flora, (void)map, (void)plant;
    return 1;
}
float flora_graze(struct flora *flora, int32_t map, struct cell at, int32_t reach, float wanted)
{
    (void)flora, (void)map, (void)at, (void)reach;
    return wanted;
}
