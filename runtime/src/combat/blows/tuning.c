/* Reading the numbers of combat, and the moves. */
#include "combat/blows/parts.h"

static float number(const struct rules_file *file, const char *key)
{
    return (float)rules_number(file, 0, key);
}

/* Unlike ticks_of, it may be none. */
static int64_t whole_ticks(double seconds)
{
    return seconds > 0 ? ticks_of(seconds) : 0;
}

static void read_numbers(struct blow_tuning *tuning, const struct rules_file *file)
{
    *tuning = (struct blow_tuning){
        .sure_miss = (int32_t)number(file, "SureMiss"),
        .sure_hit = (int32_t)number(file, "SureHit"),
        .crit_roll = (int32_t)number(file, "CritRoll"),
        .defence_skill = rules_index(file, 0, "DefenceSkill"),
        .defence = number(file, "Defence"),
        .defence_per_level = number(file, "DefencePerLevel"),
        .accuracy_per_level = number(file, "AccuracyPerLevel"),
        .creature_level = number(file, "CreatureLevel"),
        .helpless_bonus = number(file, "HelplessBonus"),
        .front = number(file, "Front"),
        .reach_slack = number(file, "ReachSlack"),
        .parry_chance = number(file, "ParryChance"),
        .parry_per_level = number(file, "ParryPerLevel"),
        .most_parry = number(file, "MostParry"),
        .riposte_chance = number(file, "RiposteChance"),
        .riposte_wind_up = number(file, "RiposteWindUp"),
        .spread = number(file, "DamageSpread"),
        .crit_damage = number(file, "CritDamage"),
        .sever_below = number(file, "SeverBelow"),
        .flinch_chance = number(file, "HitReactChance"),
        .most_absorbed = number(file, "MostAbsorbed"),
        .armor_wear = number(file, "ArmorWear"),
        .far_penalty = number(file, "FarPenalty"),
        .pinned_penalty = number(file, "PinnedPenalty"),
        .suppress_radius = number(file, "SuppressRadius") / CM_PER_VOXEL,
        .hesitation = whole_ticks(rules_number(file, 0, "Hesitation")),
        .stun_ticks = whole_ticks(rules_number(file, 0, "StunSeconds")),
        .burst_ticks = whole_ticks(rules_number(file, 0, "BurstSeconds")),
        .pinned_above = whole_ticks(rules_number(file, 0, "PinnedAbove")),
        .most_shaken = whole_ticks(rules_number(file, 0, "MostSuppression")),
        .log_size = (size_t)rules_number(file, 0, "AttackLogSize"),
    };
}

static struct move read_move(const struct rules_file *file, size_t row)
{
    const double seconds = rules_number(file, row, "Seconds");
    struct move move = {
        .kind = (enum move_kind)rules_index(file, row, "Kind"),
        .damage_type = rules_index(file, row, "DamageType"),
        .skill = rules_index(file, row, "Skill"),
        .ammunition = rules_index(file, row, "Ammunition"),
        .region = rules_index(file, row, "Part"),
        .limbs = (int32_t)rules_number(file, row, "Parts"),
        .damage = (float)rules_number(file, row, "Damage"),
        .penetration = (float)rules_number(file, row, "Penetration"),
        .accuracy = (float)rules_number(file, row, "Accuracy"),
        .suppression = (float)rules_number(file, row, "Suppression"),
        .weight = (float)rules_number(file, row, "Weight"),
        .range = (float)rules_number(file, row, "Range") / CM_PER_VOXEL,
        .speed = (float)(rules_number(file, row, "ShotSpeed") / CM_PER_VOXEL / TICKS_PER_SECOND),
        .wind_up = ticks_of(seconds * rules_number(file, row, "HitAt")),
        .ticks = ticks_of(seconds),
        .cooldown = whole_ticks(rules_number(file, row, "Cooldown")),
    };
    move.weapon_stats = rules_list(file, row, "WeaponDamage", &move.weapon_stat_count);
    return move;
}

static thorp_status check_move(const struct rules_file *file, size_t row, const struct move *move,
                               thorp_error *error)
{
    const char *key = rules_key(file, row);
    size_t weapons = 0;
    (void)rules_list(file, row, "Weapons", &weapons);
    if ((move->kind == MOVE_ATTACK || move->kind == MOVE_HUNT) && move->damage_type < 0)
        return FAIL(error, THORP_ERR_RULES,
                    "CombatMoves.%s.DamageType is empty, and an attack needs one; name a row of "
                    "DamageTypes.csv",
                    key);
    if (move->kind != MOVE_ATTACK && weapons > 0)
        return FAIL(error, THORP_ERR_RULES,
                    "CombatMoves.%s.Weapons is for attacks only; empty it, or make the Kind Attack",
                    key);
    if (move->speed == 0 && (move->ammunition >= 0 || move->kind == MOVE_HUNT))
        return FAIL(error, THORP_ERR_RULES,
                    "CombatMoves.%s.ShotSpeed is 0, but a move with Ammunition or of the Kind Hunt "
                    "is a shot; give it a speed",
                    key);
    return THORP_OK;
}

static thorp_status allocate(struct blow_tuning *tuning, const thorp_rules *rules,
                             thorp_error *error)
{
    const size_t xenotypes = rules_rows(rules_file(rules, "Xenotypes"));
    const size_t fauna = rules_rows(rules_file(rules, "Fauna"));
    const size_t items = rules_rows(rules_file(rules, "Items"));
    const size_t coverings = rules_rows(rules_file(rules, "Coverage"));
    tuning->memory = buffer_create(
        tuning->move_count * sizeof(struct move) + (2 * xenotypes + fauna) * sizeof(struct breed) +
        items * sizeof(struct armament) + coverings * sizeof *tuning->covers);
    if (tuning->memory == NULL)
        return OUT_OF_MEMORY(error);
    tuning->moves = tuning->memory->data;
    struct breed *next = (struct breed *)(tuning->moves + tuning->move_count);
    for (enum ilk ilk = 0; (int)ilk < ILKS; ilk++) {
        tuning->breeds[ilk] = next;
        tuning->breed_counts[ilk] = ilk == ILK_ANIMAL ? fauna : xenotypes;
        next += tuning->breed_counts[ilk];
    }
    tuning->armaments = (struct armament *)next;
    tuning->covers = (float(*)[REGIONS])(tuning->armaments + items);
    return THORP_OK;
}

thorp_status blow_tuning_read(struct blow_tuning *tuning, const struct context *context,
                              thorp_error *error)
{
    const struct blows *original = context_original(context, &BLOWS_SYSTEM);
    if (original != NULL) {
        *tuning = original->tuning;
        buffer_retain(tuning->memory);
        return THORP_OK;
    }
    read_numbers(tuning, rules_file(context->rules, "Combat"));
    const struct rules_file *file = tuning->move_rules = rules_file(context->rules, "CombatMoves");
    tuning->damage_types = rules_file(context->rules, "DamageTypes");
    tuning->move_count = rules_rows(file);
    TRY(allocate(tuning, context->rules, error));
    for (size_t row = 0; row < tuning->move_count; row++) {
        tuning->moves[row] = read_move(file, row);
        TRY(check_move(file, row, &tuning->moves[row], error));
    }
    repertoires_read(tuning, context);
    return THORP_OK;
}

void blow_tuning_release(struct blow_tuning *tuning)
{
    buffer_release(tuning->memory);
}
