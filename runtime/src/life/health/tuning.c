#include "life/health/tuning.h"

#include "base/error.h"
#include "rules/keys.h"

#include <stdio.h>

const char *const REGION_NAMES[REGIONS] = {"Torso",    "Leg",  "Arm",  "Head",
                                           "Shoulder", "Hand", "Foot", "Neck"};

static float number(const struct rules_file *file, size_t row, const char *column)
{
    return (float)rules_number(file, row, column);
}

static struct effects effects_of(const struct rules_file *file, size_t row, const char *column)
{
    struct effects effects;
    effects.items = rules_list(file, row, column, &effects.count);
    return effects;
}

static void read_numbers(struct health_tuning *tuning, const struct rules_file *file)
{
    tuning->pain_per_damage = number(file, 0, "PainPerDamage");
    tuning->pain_effects = effects_of(file, 0, "PainEffects");
    tuning->blood_per_damage = number(file, 0, "BloodPerDamage");
    tuning->lethal_damage = number(file, 0, "LethalDamage");
    tuning->blood_gain = rules_number(file, 0, "BloodPerDay") / TICKS_PER_DAY;
    tuning->healing = rules_number(file, 0, "HealPerDay") / TICKS_PER_DAY;
    tuning->pain = (struct threshold){number(file, 0, "DownPain"), number(file, 0, "RisePain")};
    tuning->blood = (struct threshold){number(file, 0, "DownBlood"), number(file, 0, "RiseBlood")};
    tuning->moving =
        (struct threshold){number(file, 0, "DownMoving"), number(file, 0, "RiseMoving")};
    tuning->tended_healing = number(file, 0, "TendedHealing");
    tuning->lying_healing = number(file, 0, "LyingHealing");
    tuning->bed_healing = number(file, 0, "BedHealing");
    tuning->scar_above = number(file, 0, "ScarAbove");
    tuning->scar_share = number(file, 0, "ScarShare");
    tuning->tended_scarring = number(file, 0, "TendedScarring");
    tuning->clot_ticks = ticks_of(rules_number(file, 0, "ClotSeconds"));
    tuning->period = ticks_of(rules_number(file, 0, "CheckSeconds"));
}

static struct damage_type read_type(const struct rules_file *file, size_t row)
{
    return (struct damage_type){
        .wounds = rules_text(file, row, "Wound")[0] != '\0',
        .whole_body = rules_number(file, row, "bWholeBody") != 0,
        .armour = (enum damage_class)rules_index(file, row, "Armor"),
        .bleeding = number(file, row, "Bleeding"),
        .pain = number(file, row, "Pain"),
        .healing = number(file, row, "Healing"),
        .scar_chance = number(file, row, "ScarChance"),
        .bone_chance = number(file, row, "BoneChance"),
        .organ_chance = number(file, row, "OrganChance"),
    };
}

static void read_breeds(struct health_tuning *tuning, const struct life *life,
                        const thorp_rules *rules)
{
    const struct rules_file *xenotypes = rules_file(rules, "Xenotypes");
    for (size_t row = 0; row < rules_rows(xenotypes); row++) {
        const struct stats stats = modifiers_of_xenotype(life, (int32_t)row);
        const int32_t plan = rules_index(xenotypes, row, "BodyPlan");
        tuning->xenotypes[row] = (struct breed){MAX(plan, 0),
                                                {stats.of[STAT_TOUGHNESS], stats.of[STAT_PAIN],
                                                 stats.of[STAT_BLEEDING], stats.of[STAT_HEALING]},
                                                number(xenotypes, row, "LethalDamage")};
    }
    const struct rules_file *fauna = rules_file(rules, "Fauna");
    const struct rules_file *sizes = rules_file(rules, "AnimalSizes");
    for (size_t row = 0; row < rules_rows(fauna); row++) {
        const int32_t size = keys_find(sizes, rules_text(fauna, row, "Size"));
        const float toughness = size < 0 ? 1 : number(sizes, (size_t)size, "Toughness");
        tuning->fauna[row] =
            (struct breed){rules_index(fauna, row, "BodyPlan"), {toughness, 1, 1, 1}, 0};
    }
}

thorp_status health_tuning_read(const struct life *life, const thorp_rules *rules,
                                struct buffer **out, thorp_error *error)
{
    struct health_tuning *tuning = buffer_renew(out, sizeof *tuning + plans_measure(rules));
    if (tuning == NULL)
        return OUT_OF_MEMORY(error);
    tuning->plan_rules = rules_file(rules, "BodyPlans");
    tuning->part_rules = rules_file(rules, "BodyParts");
    const struct rules_file *types = tuning->type_rules = rules_file(rules, "DamageTypes");
    const struct rules_file *fitted = tuning->prosthesis_rules = rules_file(rules, "Prostheses");
    const struct rules_file *capacities = rules_file(rules, "Capacities");
    read_numbers(tuning, rules_file(rules, "Health"));
    read_breeds(tuning, life, rules);
    for (size_t region = 0; region < REGIONS; region++) {
        char key[32];
        (void)snprintf(key, sizeof key, "HitRegion%s", REGION_NAMES[region]);
        tuning->hit_weights[region] = number(rules_file(rules, "Combat"), 0, key);
    }
    tuning->capacity_count = rules_rows(capacities);
    for (size_t row = 0; row < tuning->capacity_count; row++)
        tuning->capacities[row] = effects_of(capacities, row, "Effects");
    for (size_t row = 0; row < rules_rows(types); row++)
        tuning->types[row] = read_type(types, row);
    for (size_t row = 0; row < rules_rows(fitted); row++)
        tuning->prostheses[row] = (struct prosthesis){rules_index(fitted, row, "Item"),
                                                      number(fitted, row, "Efficiency")};
    return plans_build(tuning, tuning + 1, error);
}
