/* Reading Construction.csv and Structures.csv. */
#include "base/error.h"
#include "work/trades/construction/parts.h"

#include <math.h>

static const uint8_t RANKS[] = {
    [PLAN_FLOOR] = RANK_FLOOR, [PLAN_DOOR] = RANK_DOOR, [PLAN_FIXTURE] = RANK_FIXTURE,
    [PLAN_STAIRS] = RANK_WALL, [PLAN_WALL] = RANK_WALL, [PLAN_ROOF] = RANK_FLOOR,
};

static thorp_status check_terrain(const struct rules_file *terrains, const char *name,
                                  enum plan_kind category, int32_t terrain, thorp_error *error)
{
    if (terrain < 0)
        return FAIL(error, THORP_ERR_RULES, "Structures.%s has no Terrain; give it one", name);
    const size_t row = (size_t)terrain;
    const bool spans =
        rules_number(terrains, row, "bSolid") != 0 && rules_number(terrains, row, "Span") > 0;
    if (category == PLAN_DOOR ? rules_number(terrains, row, "bDoor") != 0 : spans)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES, "Structures.%s.Terrain is %s; give one that %s", name,
                rules_key(terrains, row),
                category == PLAN_DOOR ? "has bDoor" : "is solid and has a Span");
}

static thorp_status read_structure(struct construction *construction, const thorp_rules *source,
                                   size_t row, thorp_error *error)
{
    struct construction_rules *rules = &construction->rules;
    const struct rules_file *file = rules->file;
    const enum plan_kind category = (enum plan_kind)rules_index(file, row, "Category");
    const int32_t terrain = rules_index(file, row, "Terrain");
    const int32_t item = rules_index(file, row, "Item");
    const int32_t group = catalogue_read_group(&construction->items->catalogue, file, row, "Good");
    TRY(check_terrain(rules_file(source, "Terrains"), rules_key(file, row), category, terrain,
                      error));
    if (item >= 0 && group >= 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Structures.%s has both an Item and a Good; clear one of them",
                    rules_key(file, row));
    struct structure *structure = &rules->structures[row];
    *structure = (struct structure){
        .category = category,
        .terrain = (uint8_t)terrain,
        .good = group < 0 ? item : group,
        .height = (int32_t)rules_number(file, row, "Height"),
        .seconds = rules_number(file, row, "Work"),
    };
    if (structure->good >= 0)
        structure->cost = (int32_t)lround(rules_number(file, row, "Cost") * THOUSANDTHS);
    rules->rank[terrain] = MAX(rules->rank[terrain], RANKS[category]);
    const int16_t rival = rules->cheapest[terrain];
    if (rival < 0 || structure->cost < rules->structures[rival].cost)
        rules->cheapest[terrain] = (int16_t)row;
    return THORP_OK;
}

static thorp_status check_design(const struct construction_rules *rules, size_t row,
                                 thorp_error *error)
{
    static const struct {
        const char *column;
        enum plan_kind category;
        bool required;
    } parts[] = {{"Floor", PLAN_FLOOR, false},
                 {"Wall", PLAN_WALL, true},
                 {"Door", PLAN_DOOR, true},
                 {"Roof", PLAN_ROOF, false},
                 {"Fixture", PLAN_FIXTURE, false}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const int32_t part = rules_index(rules->designs, row, parts[i].column);
        if (part < 0 ? parts[i].required : rules->structures[part].category != parts[i].category)
            return FAIL(error, THORP_ERR_RULES,
                        "Designs.%s.%s is %s; give a structure whose Category is %s",
                        rules_key(rules->designs, row), parts[i].column,
                        part < 0 ? "empty" : rules_key(rules->file, (size_t)part), parts[i].column);
    }
    return THORP_OK;
}

static thorp_status read_fill(const thorp_rules *source, uint8_t *out, thorp_error *error)
{
    const struct rules_file *terrains = rules_file(source, "Terrains");
    const int32_t fill = rules_index(rules_file(source, "Construction"), 0, "FillTerrain");
    if (fill < 0 || rules_number(terrains, (size_t)fill, "bSolid") == 0 ||
        rules_number(terrains, (size_t)fill, "Span") > 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Construction.FillTerrain is %s; give a solid terrain without a Span",
                    fill < 0 ? "empty" : rules_key(terrains, (size_t)fill));
    *out = (uint8_t)fill;
    return THORP_OK;
}

thorp_status construction_read_rules(struct construction *construction, const thorp_rules *source,
                                     thorp_error *error)
{
    const struct rules_file *file = rules_file(source, "Construction");
    struct construction_rules *rules = &construction->rules;
    *rules = (struct construction_rules){
        .reach = {(int32_t)rules_number(file, 0, "Reach"),
                  (int32_t)rules_number(file, 0, "ReachUp"),
                  (int32_t)rules_number(file, 0, "ReachDown")},
        .patch_side = (int32_t)rules_number(file, 0, "PatchSide"),
        .max_side = (int32_t)rules_number(file, 0, "MaxSide"),
        .max_levelling = (int32_t)rules_number(file, 0, "MaxLevelling"),
        .max_ramp = (int32_t)rules_number(file, 0, "MaxRamp"),
        .step_aside = (int32_t)rules_number(file, 0, "StepAside"),
        .site_margin = (int32_t)rules_number(file, 0, "SiteMargin"),
        .earth_seconds = rules_number(file, 0, "EarthWork"),
        .plant_seconds = rules_number(file, 0, "PlantWork"),
        .trunk_seconds = rules_number(file, 0, "TrunkWork"),
        .deconstruct_work = rules_number(file, 0, "DeconstructWork"),
        .salvage_share = rules_number(file, 0, "SalvageShare"),
        .build_job = job_kinds_first(&construction->board->kinds, JOB_BUILD),
        .deconstruct_job = job_kinds_first(&construction->board->kinds, JOB_DECONSTRUCT),
        .file = rules_file(source, "Structures"),
        .designs = rules_file(source, "Designs"),
        .plants = rules_file(source, "Plants"),
    };
    TRY(read_fill(source, &rules->fill, error));
    for (size_t terrain = 0; terrain < TERRAIN_IDS; terrain++)
        rules->cheapest[terrain] = -1;
    for (size_t row = 0; row < rules_rows(rules->file); row++)
        TRY(read_structure(construction, source, row, error));
    for (size_t row = 0; row < rules_rows(rules->designs); row++)
        TRY(check_design(rules, row, error));
    return THORP_OK;
}
