#include "elements/weather.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

const struct system WEATHER_SYSTEM = {.size = 1, .colony_only = true, .declare = declare};

struct sky weather_sky(const struct weather *weather, int32_t map)
{
    (void)weather, (void)map;
    return (struct sky){.temperature = 14, .daylight = 1, .growth = 1};
}
