#include "world/generation/tuning.h"

#include "base/error.h"
#include "base/macros.h"

enum {
    ANY_SOLID = -1
};

static void read_numbers(struct district_tuning *tuning, const struct rules_file *file)
{
    const struct {
        const char *key;
        float *value;
    } numbers[] = {
        {"GroundLevel", &tuning->ground_level},
        {"LandSize", &tuning->land_size},
        {"LandHeight", &tuning->land_height},
        {"HillSize", &tuning->hill_size},
        {"HillHeight", &tuning->hill_height},
        {"KnollSize", &tuning->knoll_size},
        {"KnollHeight", &tuning->knoll_height},
        {"BumpSize", &tuning->bump_size},
        {"BumpHeight", &tuning->bump_height},
        {"PeakGain", &tuning->peak_gain},
        {"OverhangSize", &tuning->overhang_size},
        {"OverhangHeight", &tuning->overhang_height},
        {"OverhangRise", &tuning->overhang_rise},
        {"CavernSize", &tuning->cavern_size},
        {"CavernSquash", &tuning->cavern_squash},
        {"CavernThreshold", &tuning->cavern_threshold},
        {"CaveHeight", &tuning->cave_height},
        {"CavernRoof", &tuning->cavern_roof},
        {"PillarSize", &tuning->pillar_size},
        {"PillarStretch", &tuning->pillar_stretch},
        {"PillarThreshold", &tuning->pillar_threshold},
        {"TunnelSize", &tuning->tunnel_size},
        {"TunnelWidth", &tuning->tunnel_width},
        {"TunnelRoof", &tuning->tunnel_roof},
        {"EntranceSize", &tuning->entrance_size},
        {"EntranceShare", &tuning->entrance_share},
        {"CavesThreshold", &tuning->caves_threshold},
        {"CavesEntranceShare", &tuning->caves_entrance_share},
        {"MoistureSize", &tuning->moisture_size},
        {"PatchSize", &tuning->patch_size},
        {"RegionSize", &tuning->region_size},
        {"WaterTableOffset", &tuning->water_table_offset},
        {"MarshMoisture", &tuning->marsh_moisture},
        {"ShallowFloodChance", &tuning->shallow_flood_chance},
        {"DeepFloodChance", &tuning->deep_flood_chance},
        {"CaveLavaChance", &tuning->cave_lava_chance},
        {"CaveLavaDepth", &tuning->cave_lava_depth},
        {"LavaLakeMinWidth", &tuning->lava_lake_min_width},
        {"LavaLakeMaxWidth", &tuning->lava_lake_max_width},
        {"LavaSpawnDistance", &tuning->lava_spawn_distance},
        {"ShoreReach", &tuning->shore_reach},
        {"SeaDepth", &tuning->sea_depth},
        {"LakeRadius", &tuning->lake_radius},
        {"LakeDepth", &tuning->lake_depth},
        {"IslandRadius", &tuning->island_radius},
        {"RiverWidth", &tuning->river_width},
        {"RiverDepth", &tuning->river_depth},
        {"RiverBank", &tuning->river_bank},
        {"MeanderLength", &tuning->meander_length},
        {"MeanderWidth", &tuning->meander_width},
        {"SpawnClearance", &tuning->spawn_clearance},
        {"SpawnEntranceDistance", &tuning->spawn_entrance_distance},
        {"RockDensityScale", &tuning->rock_density_scale},
        {"WildDensityScale", &tuning->wild_density_scale},
        {"GroveSize", &tuning->grove_size},
        {"GroveContrast", &tuning->grove_contrast},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i].value = (float)rules_number(file, 0, numbers[i].key);
}

static void read_integers(struct district_tuning *tuning, const struct rules_file *file)
{
    tuning->cave_floor = (int32_t)rules_number(file, 0, "CaveFloor");
    tuning->mantle_thickness = (int32_t)rules_number(file, 0, "MantleThickness");
    tuning->shallow_depth = (int32_t)rules_number(file, 0, "ShallowDepth");
    tuning->aquifer_size = (int32_t)rules_number(file, 0, "AquiferSize");
    tuning->aquifer_height = (int32_t)rules_number(file, 0, "AquiferHeight");
    tuning->lava_lake_depth = (int32_t)rules_number(file, 0, "LavaLakeDepth");
    tuning->lava_sources = (int32_t)rules_number(file, 0, "LavaSources");
    tuning->ruin_count = (int32_t)rules_number(file, 0, "RuinCount");
    tuning->ruin_size = (int32_t)rules_number(file, 0, "RuinSize");
    tuning->ruin_height = (int32_t)rules_number(file, 0, "RuinHeight");
}

/* The stages rely on each terrain being solid, water or lava as they expect. */
static thorp_status read_terrains(struct district_tuning *tuning, const struct rules_file *file,
                                  const struct terrains *terrains, thorp_error *error)
{
    const struct {
        const char *key;
        uint8_t *value;
        int category;
    } uses[] = {
        {"MantleTerrain", &tuning->mantle_terrain, ANY_SOLID},
        {"RockCoreTerrain", &tuning->rock_core_terrain, ANY_SOLID},
        {"ShallowWaterTerrain", &tuning->shallow_water_terrain, TERRAIN_WATER},
        {"DeepWaterTerrain", &tuning->deep_water_terrain, TERRAIN_WATER},
        {"MarshTerrain", &tuning->marsh_terrain, TERRAIN_WATER},
        {"RiverTerrain", &tuning->river_terrain, TERRAIN_WATER},
        {"ShallowSeaTerrain", &tuning->shallow_sea_terrain, TERRAIN_WATER},
        {"DeepSeaTerrain", &tuning->deep_sea_terrain, TERRAIN_WATER},
        {"LavaTerrain", &tuning->lava_terrain, TERRAIN_LAVA},
        {"LavaBankTerrain", &tuning->lava_bank_terrain, ANY_SOLID},
        {"RuinFloorTerrain", &tuning->ruin_floor_terrain, ANY_SOLID},
        {"RuinWallTerrain", &tuning->ruin_wall_terrain, ANY_SOLID},
    };
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        const int32_t id = rules_index(file, 0, uses[i].key);
        const int wanted = uses[i].category;
        if (id < 0 ||
            !(wanted == ANY_SOLID ? terrains->solid[id] : terrains->category[id] == wanted)) {
            const char *fluid = wanted == TERRAIN_LAVA ? "lava" : "water";
            return FAIL(error, THORP_ERR_RULES, "WorldGen.%s is '%s'; name a terrain that is %s",
                        uses[i].key, id < 0 ? "" : rules_key(terrains->rules, (size_t)id),
                        wanted == ANY_SOLID ? "solid" : fluid);
        }
        *uses[i].value = (uint8_t)id;
    }
    return THORP_OK;
}

thorp_status district_tuning_read(struct district_tuning *tuning, const thorp_rules *rules,
                                  const struct terrains *terrains, thorp_error *error)
{
    const struct rules_file *file = rules_file(rules, "WorldGen");
    read_numbers(tuning, file);
    read_integers(tuning, file);
    return read_terrains(tuning, file, terrains, error);
}
