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

/* Whether an attack could start: within that range, with nothing solid between. Any thread. */
bool blows_can_strike(const struct blows *blows, const struct combatant *who,
                      const struct combatant *target);

/* One who is ready turns to the target and starts an attack, which lands in a later resolve phase.
 * `move` is a row of CombatMoves.csv, or -1 for one that suits, by weight. Without a target they
 * swing at the air. Not on a worker thread. */
thorp_status blows_attack(struct blows *blows, struct context *context, const struct combatant *who,
                          const struct combatant *target, int32_t move, thorp_error *error);

/* Refuses, with `refusal` and the reason after `what`, a move that is not theirs to make. */
thorp_status blows_check_move(const struct blows *blows, const struct combatant *who, int32_t move,
                              const char *what, thorp_status refusal, thorp_error *error);

/* The moves that hit nobody. In the order of the choices of CombatMoves.csv's Kind. */
enum move_kind {
    MOVE_ATTACK,
    MOVE_HIT_REACT,
    MOVE_DEATH, /* the fall into lying down */
    MOVE_DASH,
    MOVE_GESTURE,
    MOVE_GET_UP,
    MOVE_KINDS
};

/* Starts one of those, picked by weight, and gives the ticks that it takes; 0 if they have none. */
int32_t blows_act(struct blows *blows, struct context *context, const struct combatant *who,
                  enum move_kind kind);

#endif
