/* The one way in which anybody hits anybody: a move is swung or shot, and when it lands, reach, the
 * d20, parries, criticals and armour decide what it does. */
#ifndef THORP_COMBAT_BLOWS_H
#define THORP_COMBAT_BLOWS_H

#include "combat/combatants.h"

struct blows;

extern const struct system BLOWS_SYSTEM;

/* `who` was the target of a blow or shot by the creature `what`, whether or not it hit. */
extern const struct event_kind CREATURE_ATTACKED;

/* How someone stands in a fight. Any thread may ask. */
struct poise {
    bool ready;   /* to start a move: neither in one, nor recovering from one, nor stunned */
    bool stunned; /* they neither attack, parry, dash nor move */
    bool pinned;  /* by shots: they do not advance, and aim worse */
    bool acting;  /* in the midst of a move, for which they stand still */
};

struct poise blows_poise(const struct blows *blows, const struct combatant *who, int64_t now);

/* From how far, in voxels, they could attack now: by a weapon that has ammunition, or else by hand.
 */
float blows_range(const struct blows *blows, const struct combatant *who);

/* The same for one row of CombatMoves.csv; 0 if they could not make it now. */
float blows_range_of(const struct blows *blows, const struct combatant *who, int32_t move);

/* The row of Items.csv that a weapon shoots, which may be the weapon itself; or -1. It is taken
 * from the pack. */
int32_t blows_ammunition(const struct blows *blows, int32_t item);

/* Whether an attack could start: within that range, with nothing solid between. Any thread. */
bool blows_can_strike(const struct blows *blows, const struct combatant *who,
                      const struct combatant *target);

/* The nearest enemy in front of them whom they could strike. */
bool blows_find_foe_ahead(const struct blows *blows, const struct combatant *who,
                          struct combatant *out);

/* One who is ready turns to the target and starts an attack, which lands in a later resolve phase.
 * `move` is a row of CombatMoves.csv, or -1 for one that suits, by weight. Without a target they
 * swing at the air. Not on a worker thread. */
thorp_status blows_attack(struct blows *blows, struct context *context, const struct combatant *who,
                          const struct combatant *target, int32_t move, thorp_error *error);

/* Refuses, with `refusal` and the reason after `what`, a move that is not theirs to make. */
thorp_status blows_check_move(const struct blows *blows, const struct combatant *who, int32_t move,
                              const char *what, thorp_status refusal, thorp_error *error);

/* A hunter, who has taken their time to aim, shoots at once: with their own weapon if that reaches,
 * and else by a move of the kind Hunt. Not on a worker thread. */
struct stalk {
    int32_t skill;  /* a row of Skills.csv that counts in place of the move's, or -1 */
    float accuracy; /* added to the d20 */
    float damage;   /* a factor */
};

thorp_status blows_hunt(struct blows *blows, struct context *context,
                        const struct combatant *hunter, const struct combatant *quarry,
                        struct stalk stalk, bool *on_target, thorp_error *error);

/* In the order of the choices of CombatMoves.csv's Kind. */
enum move_kind {
    MOVE_ATTACK,
    MOVE_HIT_REACT,
    MOVE_DEATH, /* the fall into lying down */
    MOVE_DASH,
    MOVE_GESTURE,
    MOVE_GET_UP,
    MOVE_PARRY, /* one who has none never parries */
    MOVE_HUNT,
    MOVE_KINDS
};

/* Starts a move that hits nobody, picked by weight, and gives the ticks that it takes; 0 if they
 * have none. It breaks off the move that they were in. Flinching, parrying, falling and getting up
 * happen without this being called. */
int32_t blows_act(struct blows *blows, struct context *context, const struct combatant *who,
                  enum move_kind kind);

#endif
