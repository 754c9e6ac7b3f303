/* Water.csv and Lava.csv, and the part that each terrain plays in a flow. */
#include "base/error.h"
#include "elements/fluids/parts.h"

static const struct {
    const char *file, *removed;
} NAMES[FLUIDS] = {{"Water", "WashAway"}, {"Lava", "BurnAway"}};

static void read_fillings(struct fluids *fluids, const struct rules_file *terrains)
{
    for (size_t id = 0; id < rules_rows(terrains); id++) {
        const int32_t category = rules_index(terrains, id, "Category");
        const uint8_t amount = (uint8_t)rules_number(terrains, id, "FluidAmount");
        struct filling *filling = &fluids->fillings[id];
        if (category == TERRAIN_WATER || category == TERRAIN_LAVA)
            *filling = (struct filling){category == TERRAIN_WATER ? STUFF_WATER : STUFF_LAVA,
                                        amount, amount == FULL};
        else
            filling->stuff =
                category == TERRAIN_AIR || category == TERRAIN_FIRE ? STUFF_OPEN : STUFF_SOLID;
    }
}

static thorp_status read_terrain(const struct fluids *fluids, const thorp_rules *rules,
                                 enum stuff fluid, const char *key, enum stuff wanted, uint8_t *out,
                                 thorp_error *error)
{
    static const char *const kinds[] = {[STUFF_WATER] = "water with a FluidAmount of 8",
                                        [STUFF_LAVA] = "lava with a FluidAmount of 8",
                                        [STUFF_SOLID] = "solid"};
    const int32_t id = rules_index(rules_file(rules, NAMES[fluid].file), 0, key);
    *out = (uint8_t)MAX(id, 0);
    const struct filling filling = fluids->fillings[*out];
    if (filling.stuff == wanted && (wanted == STUFF_SOLID || filling.amount == FULL))
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES, "%s.%s is '%s'; name a terrain that is %s",
                NAMES[fluid].file, key, rules_key(rules_file(rules, "Terrains"), *out),
                kinds[wanted]);
}

/* An amount without a terrain takes the next lower that has one, and among equals the first. */
static void find_flowing(const struct fluids *fluids, struct fluid *fluid, size_t terrains)
{
    for (size_t amount = 1; amount < FULL; amount++) {
        fluid->flowing[amount] = fluid->flowing[amount - 1];
        for (size_t id = terrains; id-- > 0;) {
            if (fluids->fillings[id].stuff == fluid->stuff && fluids->fillings[id].amount == amount)
                fluid->flowing[amount] = (uint8_t)id;
        }
    }
}

static void read_removed(struct fluid *fluid, const struct rules_file *file,
                         const struct rules_file *plants)
{
    const bool fells = fluid->stuff == STUFF_LAVA && rules_number(file, 0, "BurnBlocking") != 0;
    size_t count = 0;
    const struct rules_item *categories = rules_list(file, 0, NAMES[fluid->stuff].removed, &count);
    for (size_t kind = 0; kind < rules_rows(plants); kind++) {
        if (!fells && rules_number(plants, kind, "bBlocksMovement") != 0)
            continue;
        const int32_t category = rules_index(plants, kind, "Category");
        for (size_t i = 0; i < count; i++)
            fluid->removes[kind] |= categories[i].index == category;
    }
}

static thorp_status read_fluid(struct fluids *fluids, const thorp_rules *rules, enum stuff stuff,
                               thorp_error *error)
{
    const struct rules_file *file = rules_file(rules, NAMES[stuff].file);
    struct fluid *fluid = &fluids->list[stuff];
    fluid->stuff = stuff;
    fluid->interval = ticks_of(rules_number(file, 0, "TickSeconds"));
    fluid->slope_distance = (int32_t)rules_number(file, 0, "SlopeDistance");
    fluid->drop_off = (int32_t)rules_number(file, 0, "DropOff");
    fluid->makes_sources = rules_number(file, 0, "InfiniteSources") != 0;
    fluid->budget = (size_t)rules_number(file, 0, "MaxUpdatesPerTick");
    read_removed(fluid, file, rules_file(rules, "Plants"));
    find_flowing(fluids, fluid, rules_rows(rules_file(rules, "Terrains")));
    TRY(read_terrain(fluids, rules, stuff, "SourceTerrain", stuff, &fluid->source, error));
    TRY(read_terrain(fluids, rules, stuff, "FallingTerrain", stuff, &fluid->falling, error));
    fluids->fillings[fluid->falling].source = false;
    if (fluid->source != fluid->falling)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "%s.SourceTerrain and FallingTerrain are the same; give each a terrain of its own",
                NAMES[stuff].file);
}

thorp_status fluids_read_rules(struct fluids *fluids, const thorp_rules *rules, thorp_error *error)
{
    read_fillings(fluids, rules_file(rules, "Terrains"));
    TRY(read_fluid(fluids, rules, STUFF_WATER, error));
    TRY(read_fluid(fluids, rules, STUFF_LAVA, error));
    TRY(read_terrain(fluids, rules, STUFF_LAVA, "HardSourceTerrain", STUFF_SOLID,
                     &fluids->hard_source, error));
    TRY(read_terrain(fluids, rules, STUFF_LAVA, "HardFlowTerrain", STUFF_SOLID, &fluids->hard_flow,
                     error));
    return read_terrain(fluids, rules, STUFF_LAVA, "HardWaterTerrain", STUFF_SOLID,
                        &fluids->hard_water, error);
}
