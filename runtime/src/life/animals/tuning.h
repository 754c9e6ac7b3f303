/* The animals' rules, in voxels and ticks. */
#ifndef THORP_LIFE_ANIMALS_TUNING_H
#define THORP_LIFE_ANIMALS_TUNING_H

#include "rules/rules.h"
#include "world/voxels.h"

enum {
    MAX_ANIMAL_KINDS = 255 /* repeats the schema's limit */
};

struct animal_kind {
    uint64_t address; /* of draws about it */
    bool habitat[TERRAIN_IDS];
    int32_t herd_size;
    float length;
    float walk_pace, run_pace; /* at a ground speed of 1 */
    float flight_distance;
    float appetite; /* of an adult, in a day */
    float meat_share;
    double adult_age, lifespan;
    double births_a_year;
    float cold_below;
};

struct animal_tuning {
    const struct rules_file *fauna;
    size_t kind_count;
    struct animal_kind kinds[MAX_ANIMAL_KINDS];
    int64_t days_a_year;
    size_t log_size;

    double herds_a_column;
    size_t least_range;
    int32_t start_distance;
    double newcomers_a_year;

    int64_t roam_ticks, amble_ticks;
    int32_t roam_distance, near_distance, stray_distance;
    double amble_share, graze_share;
    float rest_below;

    int64_t look_ticks, winded_ticks;
    int32_t dashes;
    int32_t danger_distance, scramble_distance;

    int32_t meals, graze_reach, forage_distance;
    float starve_days, hungry_below, prey_yield;
    double forage_margin;
    float torpor_below, torpid_appetite;
    float cold_risk, frailty;

    double breeding_starts, breeding_days;
    int32_t territory;
    double crowding, split_above, lifespan_spread;
    float newborn_size;
    double pasture_columns; /* for each unit of appetite */
};

thorp_status animal_tuning_read(struct animal_tuning *tuning, const thorp_rules *rules,
                                int64_t days_a_year, thorp_error *error);

#endif
