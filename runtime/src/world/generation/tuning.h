/* WorldGen.csv, whose schema says what each value means. */
#ifndef THORP_WORLD_GENERATION_TUNING_H
#define THORP_WORLD_GENERATION_TUNING_H

#include "world/terrains.h"

struct district_tuning {
    float ground_level, land_size, land_height, hill_size, hill_height, knoll_size, knoll_height,
        bump_size, bump_height, peak_gain, overhang_size, overhang_height, overhang_rise,
        cavern_size, cavern_squash, cavern_threshold, cave_height, cavern_roof, pillar_size,
        pillar_stretch, pillar_threshold, tunnel_size, tunnel_width, tunnel_roof, entrance_size,
        entrance_share, caves_threshold, caves_entrance_share, moisture_size, patch_size,
        region_size, water_table_offset, marsh_moisture, shallow_flood_chance, deep_flood_chance,
        cave_lava_chance, cave_lava_depth, lava_lake_min_width, lava_lake_max_width,
        lava_spawn_distance, shore_reach, sea_depth, lake_radius, lake_depth, island_radius,
        river_width, river_depth, river_bank, meander_length, meander_width, spawn_clearance,
        spawn_entrance_distance, rock_density_scale, wild_density_scale, grove_size, grove_contrast;
    int32_t cave_floor, mantle_thickness, shallow_depth, aquifer_size, aquifer_height,
        lava_lake_depth, lava_sources, ruin_count, ruin_size, ruin_height;
    uint8_t mantle_terrain, rock_core_terrain, shallow_water_terrain, deep_water_terrain,
        marsh_terrain, river_terrain, shallow_sea_terrain, deep_sea_terrain, lava_terrain,
        lava_bank_terrain, ruin_floor_terrain, ruin_wall_terrain;
};

thorp_status district_tuning_read(struct district_tuning *tuning, const thorp_rules *rules,
                                  const struct terrains *terrains, thorp_error *error);

#endif
