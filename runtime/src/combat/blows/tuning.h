/* Combat.csv, CombatMoves.csv and Coverage.csv, in ticks and voxels, and who has which moves. */
#ifndef THORP_COMBAT_BLOWS_TUNING_H
#define THORP_COMBAT_BLOWS_TUNING_H

#include "combat/blows.h"

enum {
    MAX_MOVES = 256, /* repeats the schema's limit */
    MOST_IN_BURST = 64
};

struct move {
    enum move_kind kind;
    int32_t damage_type, skill, ammunition; /* rows, or -1 */
    int32_t region, limbs;                  /* it needs so many parts of that region */
    float damage, penetration, accuracy, suppression, weight;
    float range;
    float speed; /* of its shot, or 0 for a blow by hand */
    int64_t wind_up, ticks, cooldown;
    const struct rules_item *weapon_stats; /* each adds a share of itself to the damage */
    size_t weapon_stat_count;
};

struct move_set {
    uint64_t words[MAX_MOVES / 64];
};

/* A xenotype among people or in the horde, or a kind of animal. */
struct breed {
    struct move_set moves[MOVE_KINDS];
    struct part_set limbs[REGIONS]; /* but not of an animal, whose body plan goes by the world */
    struct stats stats;
    float longest_reach; /* of its own attacks */
};

/* What an item is in a fight, whatever it is made of. */
struct armament {
    enum slot slot;
    struct move_set attacks;
    float range;
    int64_t cycle; /* from the start of one attack to that of the next */
    int32_t burst;
    bool two_handed;
    int32_t coverage; /* a row of Coverage.csv, or -1 */
};

struct blow_tuning {
    int32_t sure_miss, sure_hit, crit_roll;
    int32_t defence_skill; /* a row of Skills.csv, or -1 */
    float defence, defence_per_level, accuracy_per_level, creature_level, helpless_bonus;
    float front, reach_slack;
    float parry_chance, parry_per_level, most_parry, riposte_chance, riposte_wind_up;
    float spread, crit_damage, sever_below, flinch_chance;
    float most_absorbed, armor_wear;
    float far_penalty, pinned_penalty, suppress_radius;
    int64_t hesitation, stun_ticks, burst_ticks, pinned_above, most_shaken;
    size_t log_size;

    const struct rules_file *move_rules, *damage_types;
    size_t move_count;
    struct move *moves;
    struct breed *breeds[ILK_HORDE + 1];
    size_t breed_counts[ILK_HORDE + 1];
    struct armament *armaments; /* by item */
    float (*covers)[REGIONS];   /* by row of Coverage.csv */
    struct buffer *memory;      /* of all the arrays */
};

/* It needs releasing even if this fails. */
thorp_status blow_tuning_read(struct blow_tuning *tuning, const struct context *context,
                              thorp_error *error);
void blow_tuning_release(struct blow_tuning *tuning);

/* repertoires.c: fills in the breeds and armaments, once the moves are read. */
void repertoires_read(struct blow_tuning *tuning, const struct context *context);

/* The outer parts at which a region begins, such as the two hands. */
struct part_set limbs_of(const struct body_plan *plan, int32_t region);

static inline void move_set_add(struct move_set *set, size_t move)
{
    set->words[move / 64] |= (uint64_t)1 << (move % 64);
}

static inline bool move_set_has(const struct move_set *set, int32_t move)
{
    return (set->words[move / 64] >> (move % 64) & 1) != 0;
}

/* The first after `move`, or -1. Start from -1. */
static inline int32_t move_set_next(const struct move_set *set, int32_t move)
{
    for (int32_t next = move + 1; next < MAX_MOVES; next = next / 64 * 64 + 64) {
        const uint64_t left = set->words[next / 64] >> (next % 64);
        if (left != 0)
            return next + __builtin_ctzll(left);
    }
    return -1;
}

#define FOR_MOVES(name, set) \
    for (int32_t name = move_set_next((set), -1); (name) >= 0; (name) = move_set_next((set), name))

#endif
