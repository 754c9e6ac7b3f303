#include "life/animals/tuning.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/system.h"
#include "rules/keys.h"
#include "world/cell.h"

#include <stdio.h>

static const double COLUMNS_PER_HECTARE = 160000;

static int32_t voxels_of(const struct rules_file *file, const char *key)
{
    return (int32_t)(rules_number(file, 0, key) * VOXELS_PER_METRE);
}

static float pace_of(const struct rules_file *sizes, size_t size, const char *column)
{
    return (float)(rules_number(sizes, size, column) / CM_PER_VOXEL / TICKS_PER_SECOND);
}

/* A key that starts with one of a column's choices, such as WaryFlight. */
static double number_for(const struct rules_file *file, const char *choice, const char *ending)
{
    char key[64];
    (void)snprintf(key, sizeof key, "%s%s", choice, ending);
    return rules_number(file, 0, key);
}

static thorp_status read_kind(struct animal_tuning *tuning, const thorp_rules *rules, size_t row,
                              thorp_error *error)
{
    const struct rules_file *fauna = tuning->fauna;
    const struct rules_file *file = rules_file(rules, "Animals");
    const struct rules_file *sizes = rules_file(rules, "AnimalSizes");
    const int32_t found = keys_find(sizes, rules_text(fauna, row, "Size"));
    if (found < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Fauna.%s.Size is %s, which has no row in AnimalSizes.csv; add one",
                    rules_key(fauna, row), rules_text(fauna, row, "Size"));
    const size_t size = (size_t)found;
    const double year = (double)tuning->days_a_year * TICKS_PER_DAY;
    const double flight = number_for(file, rules_text(fauna, row, "Temperament"), "Flight");
    struct animal_kind *kind = &tuning->kinds[row];
    *kind = (struct animal_kind){
        .address = draw_address_of(rules_key(fauna, row)),
        .herd_size = (int32_t)rules_number(sizes, size, "HerdSize"),
        .length = (float)(rules_number(sizes, size, "Length") / CM_PER_VOXEL),
        .walk_pace = pace_of(sizes, size, "WalkSpeed"),
        .run_pace = pace_of(sizes, size, "RunSpeed"),
        .flight_distance = (float)(flight * VOXELS_PER_METRE),
        .appetite = (float)rules_number(sizes, size, "Appetite"),
        .meat_share = (float)number_for(file, rules_text(fauna, row, "Diet"), "Meat"),
        .adult_age = rules_number(sizes, size, "AdultYears") * year,
        .lifespan = rules_number(sizes, size, "LifeYears") * year,
        .births_a_year = rules_number(sizes, size, "BirthsPerYear"),
        .cold_below = (float)rules_number(sizes, size, "ColdBelow"),
    };
    size_t count = 0;
    const struct rules_item *terrains = rules_list(fauna, row, "Habitat", &count);
    for (size_t i = 0; i < count; i++)
        kind->habitat[terrains[i].index] = true;
    return THORP_OK;
}

static void read_moving(struct animal_tuning *tuning, const struct rules_file *file)
{
    tuning->roam_ticks = ticks_of(rules_number(file, 0, "RoamSeconds"));
    tuning->amble_ticks = ticks_of(rules_number(file, 0, "AmbleSeconds"));
    tuning->roam_distance = voxels_of(file, "RoamDistance");
    tuning->near_distance = voxels_of(file, "NearDistance");
    tuning->stray_distance = voxels_of(file, "StrayDistance");
    tuning->amble_share = rules_number(file, 0, "AmbleShare");
    tuning->graze_share = rules_number(file, 0, "GrazeShare");
    tuning->rest_below = (float)rules_number(file, 0, "RestBelowDaylight");
    tuning->look_ticks = ticks_of(rules_number(file, 0, "LookSeconds"));
    tuning->winded_ticks = ticks_of(rules_number(file, 0, "WindedSeconds"));
    tuning->dashes = (int32_t)rules_number(file, 0, "Dashes");
    tuning->danger_distance = voxels_of(file, "DangerDistance");
    tuning->scramble_distance = voxels_of(file, "ScrambleDistance");
}

static void read_living(struct animal_tuning *tuning, const struct rules_file *file)
{
    const double days = (double)tuning->days_a_year;
    tuning->log_size = (size_t)rules_number(file, 0, "LogSize");
    tuning->herds_a_column = rules_number(file, 0, "HerdsPerHectare") / COLUMNS_PER_HECTARE;
    tuning->least_range =
        (size_t)(rules_number(file, 0, "LeastRange") * VOXELS_PER_METRE * VOXELS_PER_METRE);
    tuning->start_distance = voxels_of(file, "StartDistance");
    tuning->newcomers_a_year = rules_number(file, 0, "NewcomersPerYear");
    tuning->meals = (int32_t)rules_number(file, 0, "MealsPerDay");
    tuning->graze_reach = voxels_of(file, "GrazeDistance");
    tuning->forage_distance = voxels_of(file, "ForageDistance");
    tuning->starve_days = (float)rules_number(file, 0, "StarveDays");
    tuning->hungry_below = (float)rules_number(file, 0, "HungryBelow");
    tuning->prey_yield = (float)rules_number(file, 0, "PreyYield");
    tuning->forage_margin = rules_number(file, 0, "ForageMargin");
    tuning->torpor_below = (float)rules_number(file, 0, "TorporBelowGrowth");
    tuning->torpid_appetite = (float)rules_number(file, 0, "TorpidAppetite");
    tuning->cold_risk = (float)rules_number(file, 0, "ColdRisk");
    tuning->frailty = (float)rules_number(file, 0, "Frailty");
    tuning->breeding_starts = rules_number(file, 0, "BreedingStarts") * days;
    tuning->breeding_days = rules_number(file, 0, "BreedingLasts") * days;
    tuning->territory = voxels_of(file, "TerritoryRadius");
    tuning->crowding = rules_number(file, 0, "Crowding");
    tuning->split_above = rules_number(file, 0, "SplitAbove");
    tuning->lifespan_spread = rules_number(file, 0, "LifespanSpread");
    tuning->newborn_size = (float)rules_number(file, 0, "NewbornSize");
    tuning->pasture_columns =
        rules_number(file, 0, "PastureRoom") * VOXELS_PER_METRE * VOXELS_PER_METRE;
}

thorp_status animal_tuning_read(struct animal_tuning *tuning, const thorp_rules *rules,
                                int64_t days_a_year, thorp_error *error)
{
    tuning->days_a_year = days_a_year;
    read_moving(tuning, rules_file(rules, "Animals"));
    read_living(tuning, rules_file(rules, "Animals"));
    tuning->fauna = rules_file(rules, "Fauna");
    tuning->kind_count = rules_rows(tuning->fauna);
    for (size_t row = 0; row < tuning->kind_count; row++)
        TRY(read_kind(tuning, rules, row, error));
    return THORP_OK;
}
