/* What the files of blows share. */
#ifndef THORP_COMBAT_BLOWS_PARTS_H
#define THORP_COMBAT_BLOWS_PARTS_H

#include "base/draw.h"
#include "base/error.h"
#include "combat/blows.h"
#include "combat/blows/tuning.h"
#include "items/items.h"
#include "life/skills.h"
#include "life/stance.h"

enum {
    DRAW_MOVE = 0x960,
    DRAW_BLOW,
    DRAW_HESITATION
};

/* The draws within that of one blow. */
enum blow_luck {
    LUCK_D20,
    LUCK_SPREAD,
    LUCK_PARRY,
    LUCK_RIPOSTE,
    LUCK_PART,
    LUCK_FLINCH,
    LUCK_COVER
};

enum {
    ILKS = ILK_HORDE + 1,
    FACES_OF_DIE = 20,
    NAME_SIZE = 32
};

#define MOST_DAMAGE 1e6F /* more than any part can take */

/* What each of one ilk is doing, by their row. A new row is at rest, and ticks are 0 for never. */
struct stances {
    struct table *table;
    int32_t *move;   /* their latest; it means nothing until `ends` is set */
    int32_t *weapon; /* one more than the row of Items.csv that it is made with, or 0 */
    int32_t *target; /* of an attack that has yet to land */
    uint8_t *riposte;
    int64_t *began, *lands, *ends; /* `lands` is 0 again once it has */
    int64_t *ready, *stunned_until, *shaken_until;
};

enum blow_outcome {
    OUTCOME_OUT_OF_REACH,
    OUTCOME_MISS,
    OUTCOME_PARRIED,
    OUTCOME_HIT,
    OUTCOME_CRITICAL,
    OUTCOMES
};

/* An attack that has been rolled, with all that the attacker brings to it. */
struct blow {
    int32_t attacker, faction, target; /* ids are 0 for nobody, and for the dead */
    int32_t move, weapon;              /* the second is a row of Items.csv, or -1 */
    int32_t d20, needed;
    int32_t map;
    struct cell from; /* the attacker's feet */
    float distance, damage, penetration;
    bool riposte;
    uint64_t luck;
};

/* What came of one. */
struct impact {
    enum blow_outcome outcome;
    int32_t kind, faction; /* of the target */
    int32_t region, part;  /* -1 unless it hit */
    float damage, absorbed;
    bool stunned, severed, downed, killed;
};

/* The columns that shots in flight and the log both have. */
struct blow_columns {
    struct table *table;
    int32_t *attacker, *faction, *target, *move, *weapon, *d20, *needed;
    float *distance;
};

/* In the order in which they were loosed. */
struct shots {
    struct blow_columns blow;
    int32_t *map;
    struct cell *from, *to; /* feet */
    int64_t *loosed, *lands;
    float *damage, *penetration;
    uint64_t *luck;
};

enum battle_tally {
    TALLY_ATTACKS,
    TALLY_HITS,
    TALLY_DAMAGE_DEALT,
    TALLY_DAMAGE_TAKEN,
    TALLY_DOWNS_DEALT,
    TALLY_DOWNS_TAKEN,
    BATTLE_TALLIES
};

/* A ring. */
struct attack_log {
    struct blow_columns blow;
    int64_t *tick;
    int32_t *outcome, *target_kind, *target_faction, *region, *part;
    float *damage, *absorbed;
    uint8_t *riposte, *stunned, *severed, *downed, *killed;
    int64_t *logged;
    double *today[BATTLE_TALLIES];
};

struct blows {
    struct combatants *combatants;
    struct health *health;
    struct items *items;
    struct skills *skills;
    struct blow_tuning tuning;
    struct stances stances[ILKS];
    struct shots shots;
    struct attack_log log;
};

static inline const struct breed *breed_of(const struct blows *blows, const struct combatant *who)
{
    return &blows->tuning.breeds[who->ilk][who->creature.kind];
}

static inline float distance_between(struct flat a, struct flat b)
{
    return flat_length((struct flat){b.x - a.x, b.y - a.y});
}

static inline double blow_chance(const struct blow *blow, enum blow_luck purpose)
{
    return draw_unit(draw_within(blow->luck, purpose));
}

/* kit.c. What someone has to fight with. */
struct kit {
    ptrdiff_t worn[SLOTS]; /* stacks, or -1 */
    struct part_set lost;
};

/* A move, and the stack that it is made with or -1. */
struct means {
    int32_t move; /* -1 for none */
    ptrdiff_t stack;
};

struct kit kit_of(const struct blows *blows, const struct combatant *who);
float kit_stat(const struct blows *blows, ptrdiff_t stack, const char *stat);
int32_t kit_item(const struct blows *blows, ptrdiff_t stack);

/* The stack of their shield, unless they have no hand for it; or -1. */
ptrdiff_t kit_shield(const struct blows *blows, const struct combatant *who, const struct kit *kit);
bool kit_has_limbs(const struct blows *blows, const struct combatant *who, const struct kit *kit,
                   const struct move *move);

/* The stack that a shot would come from, or -1. */
ptrdiff_t kit_ammunition(const struct blows *blows, const struct combatant *who,
                         struct means means);

/* choosing.c */
struct move_wish {
    enum move_kind kind;
    float distance; /* that it must reach */
    bool by_hand;   /* no shot will do */
};

struct means choosing_pick(const struct blows *blows, const struct context *context,
                           const struct combatant *who, struct move_wish wish);

/* With whatever they could make a move now, if anything. */
struct means choosing_means(const struct blows *blows, const struct combatant *who, int32_t move);

/* reach.c. Ranges are in voxels. */
float reach_of(const struct blows *blows, struct means means);
float reach_gap(const struct combatant *who, const struct combatant *target);
bool reach_is_open(const struct blows *blows, int32_t map, struct cell from, struct cell to);
bool reach_is_in_front(const struct blows *blows, const struct combatant *who, struct flat place);
struct flat reach_middle_of(struct cell cell);

/* stances.c */
void stances_declare(struct blows *blows, struct context *context);
bool stances_are_sound(const struct blows *blows);
struct combatant stances_owner(const struct blows *blows, enum ilk ilk, size_t row);
void stances_begin(struct blows *blows, const struct combatant *who, int32_t move, int64_t now);
void stances_stun(struct blows *blows, const struct combatant *who, int64_t now);
void stances_shake(struct blows *blows, size_t person, float suppression, int64_t now);
void stances_forget(struct blows *blows, int32_t id);
bool stances_is_attacking(const struct blows *blows, const struct combatant *who, int64_t now);

/* A fall stays their move, at its end, until they rise. */
void stances_fall(struct blows *blows, struct context *context, const struct combatant *who);
void stances_rise(struct blows *blows, struct context *context, const struct combatant *who);
bool stances_is_fallen(const struct blows *blows, enum ilk ilk, size_t row);

/* swings.c. The second lowers `next` to the tick at which another will land. */
void swings_riposte(struct blows *blows, struct context *context, const struct combatant *who,
                    const struct combatant *target);
thorp_status swings_land(struct blows *blows, struct context *context, int64_t *next,
                         thorp_error *error);

/* rolling.c. `target` may be NULL, and `nth` counts the shots of a burst. */
struct attempt {
    const struct combatant *who, *target;
    struct means means;
    struct stalk stalk;
    int32_t nth;
};

struct blow rolling_roll(const struct blows *blows, const struct context *context,
                         const struct attempt *attempt);
float rolling_parry_chance(const struct blows *blows, const struct blow *blow,
                           const struct combatant *target, const struct kit *kit);

/* landing.c. `target` is NULL if nobody is there, and `reaches` false if they are out of reach. */
thorp_status landing_deliver(struct blows *blows, struct context *context, const struct blow *blow,
                             const struct combatant *target, bool reaches, thorp_error *error);

/* armor.c. Moves some of an impact's damage to `absorbed`, and wears what took it. */
thorp_status armor_absorb(struct blows *blows, const struct blow *blow,
                          const struct combatant *target, const struct kit *kit,
                          struct impact *impact, thorp_error *error);

/* shots.c */
void shots_declare(struct blows *blows, struct context *context);
bool shots_are_sound(const struct blows *blows);
void shots_forget(struct shots *shots, int32_t id);
thorp_status shots_loose(struct blows *blows, struct context *context, struct attempt attempt,
                         bool *on_target, thorp_error *error);
thorp_status shots_land(struct blows *blows, struct context *context, int64_t *next,
                        thorp_error *error);

/* log.c */
void blow_columns_declare(const struct blows *blows, struct blow_columns *columns,
                          struct table *table);
void blow_columns_write(const struct blow_columns *columns, size_t row, const struct blow *blow);
void attack_log_declare(struct blows *blows, struct context *context);
bool attack_log_is_sound(const struct blows *blows);
thorp_status attack_log_add(struct blows *blows, int64_t now, const struct blow *blow,
                            const struct impact *impact, thorp_error *error);

/* strike.c: what a message calls them. It may be written in `room`. */
const char *strike_name(const struct blows *blows, const struct combatant *who,
                        char room[NAME_SIZE]);

/* log.c, strike.c and queries.c */
extern const struct request ATTACKS_QUERY, STRIKE_ACTION, MOVES_QUERY, SHOTS_QUERY;

#endif
