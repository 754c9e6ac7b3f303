#include "elements/overlays.h"

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)self, (void)context, (void)error;
    return THORP_OK;
}

const struct system OVERLAYS_SYSTEM = {.size = 1, .colony_only = true, .declare = declare};

float overlays_get(const struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                   enum overlay overlay)
{
    (void)overlays, (void)map, (void)x, (void)y, (void)overlay;
    return 0;
}
thorp_status overlays_add(struct overlays *overlays, int32_t map, int32_t x, int32_t y,
                          enum overlay overlay, float amount, thorp_error *error)
{
    (void)overlays, (void)map, (void)x, (void)y, (void)overlay, (void)amount, (void)error;
    return THORP_OK;
}
float overlays_growth(const struct overlays *overlays, int32_t map, int32_t x, int32_t y)
{
    (void)overlays, (void)map, (void)x, (void)y;
    return 1;
}
