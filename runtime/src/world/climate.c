#include "world/climate.h"

#include "base/error.h"

#include <math.h>

/* Far beyond any planet's. */
static const float MOST_DEGREES = 1e4F;
static const float MOST_RAINFALL = 1e9F;

struct climate_row {
    float *temperature, *rainfall, *latitude;
};

struct climate climate_read(const thorp_rules *rules)
{
    const struct rules_file *file = rules_file(rules, "Climate");
    return (struct climate){.temperature = (float)rules_number(file, 0, "Temperature"),
                            .rainfall = (float)rules_number(file, 0, "Rainfall"),
                            .latitude = (float)rules_number(file, 0, "Latitude")};
}

struct climate climate_of(const thorp_world *world)
{
    const struct climate_row *row = world_part(world, &CLIMATE_PART);
    return (struct climate){*row->temperature, *row->rainfall, *row->latitude};
}

void climate_set(thorp_world *world, struct climate climate)
{
    const struct climate_row *row = world_part(world, &CLIMATE_PART);
    *row->temperature = climate.temperature;
    *row->rainfall = climate.rainfall;
    *row->latitude = climate.latitude;
}

static thorp_status declare(void *self, thorp_world *world, thorp_error *error)
{
    struct climate_row *row = self;
    struct table *table = state_add(&world->state, "climate", 1);
    TABLE_BIND(table, "temperature", row->temperature);
    TABLE_BIND(table, "rainfall", row->rainfall);
    TABLE_BIND(table, "latitude", row->latitude);
    TRY(table_check_complete(table, error));
    climate_set(world, climate_read(world->rules));
    return THORP_OK;
}

static bool verify(const void *self, const thorp_world *world)
{
    (void)self;
    const struct climate climate = climate_of(world);
    return fabsf(climate.temperature) <= MOST_DEGREES && climate.rainfall >= 0 &&
           climate.rainfall <= MOST_RAINFALL && fabsf(climate.latitude) <= 90;
}

const struct world_part CLIMATE_PART = {
    .size = sizeof(struct climate_row), .declare = declare, .verify = verify};
