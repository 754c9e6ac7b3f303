#include "elements/air.h"

#include "world/climate.h"
#include "world/filter.h"

struct air air_read(const struct context *context)
{
    return (struct air){
        .maps = context_system(context, &MAPS_SYSTEM),
        .weather = context_system(context, &WEATHER_SYSTEM),
        .deep_cover = (int32_t)rules_number(rules_file(context->rules, "Heat"), 0, "DeepCover"),
    };
}

float air_in_the_open(const struct air *air, int32_t map)
{
    return weather_sky(air->weather, map).temperature;
}

float air_in_the_ground(const struct air *air, int32_t map)
{
    return climate_of(air->maps->list[map].world).temperature;
}

float air_cover(const struct air *air, int32_t map, struct cell cell)
{
    const struct voxels *voxels = &air->maps->list[map].world->voxels;
    const int32_t surface = voxels_surface(voxels, cell.x, cell.y);
    int32_t cover = 0;
    for (cell.z++; cell.z < surface && cover < air->deep_cover; cell.z++)
        cover += voxels->solid[terrain_at(voxels, cell)];
    return (float)cover / (float)air->deep_cover;
}

float air_at(const struct air *air, int32_t map, struct cell cell)
{
    const float cover = air_cover(air, map, cell);
    const float open = air_in_the_open(air, map);
    return cover == 0 ? open : (1 - cover) * open + cover * air_in_the_ground(air, map);
}
