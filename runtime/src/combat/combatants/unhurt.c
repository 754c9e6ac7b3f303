/* Without the health system, everyone is sound. */
#include "life/health.h"

__attribute__((weak)) const struct system HEALTH_SYSTEM = {0};

__attribute__((weak)) struct condition health_condition(const struct health *health, int32_t id)
{
    (void)health, (void)id;
    return (struct condition){.health = 1, .blood = 1, .moving = 1};
}
