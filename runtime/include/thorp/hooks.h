/* The host's own code inside a simulation: a daily hook, and a conversation rule. */
#ifndef THORP_HOOKS_H
#define THORP_HOOKS_H

#include "sim.h"

THORP_BEGIN

/* ---- Daily hooks ---- */

/* Called on the stepping thread when a day is over. It may make any call on `sim` but those that
 * step or destroy it; other threads still find it busy. What it changes it changes by actions, so
 * the log and a replay repeat the run without it. Returning false ends the run with
 * THORP_ERR_CALLBACK, and the day and the hook's actions stand. */
typedef bool (*thorp_hook)(void *context, thorp_sim *sim);

/* Replaces the simulation's hook; NULL removes it. Forks and saves have none. */
THORP_API thorp_status thorp_sim_set_hook(thorp_sim *sim, thorp_hook hook, void *context,
                                          thorp_error *error);

/* ---- Conversation rules ---- */

enum {
    THORP_TALK_DRAWS = 4
};

/* A conversation that is about to be held. Each pair has the one who starts it first. */
typedef struct thorp_talk {
    int32_t id[2];
    int32_t district[2];
    int32_t first_trait[2]; /* row t of Traits.csv is traits[first_trait[side] + t] */
    int32_t topic;          /* a row of Topics.csv */
    int32_t subject;        /* a column of the table "convictions", or -1 in gossip */
    float stance[2];        /* on the subject; 0 in gossip */
    float opinion[2];       /* of the other side; 0 of a stranger */
    float mood[2];
    float reputation[2];
    float draw[THORP_TALK_DRAWS]; /* uniform in [0, 1), addressed by the pair and the moment */
} thorp_talk;

/* What it does to each side. All of it starts at 0, and must stay finite. */
typedef struct thorp_change {
    float opinion[2]; /* like any change, it crowds out as many percent of what was there */
    float stance[2];  /* added, within -1 and 1; not used in gossip */
} thorp_change;

typedef enum thorp_rule_result {
    THORP_RULE_FAILED = 0,
    THORP_RULE_DONE = 1,
    THORP_RULE_INTERRUPTED = 2 /* as failed, but a colony asks again, to finish its tick in full */
} thorp_rule_result;

/* Fills `changes[i]` from `talks[i]` and the traits of its two people alone, and returns a
 * thorp_rule_result. Nobody is in one call twice. It runs on the thread that steps, so simulations
 * on different threads may be in it at once.
 *
 * If it fails or gives a number that is not finite, the call that needed it gives
 * THORP_ERR_CALLBACK. A society is then as it was before that day, and an action has changed
 * nothing. A colony has finished the tick without that conversation. */
typedef int32_t (*thorp_rule_function)(void *context, size_t count, const thorp_talk *talks,
                                       const float *traits, thorp_change *changes);

/* Rules name it in Simulation.ConversationRule and Simulation.ConversationRuleVersion, and a
 * thorp_engine supplies it. Making or loading a simulation is refused unless the two agree. It must
 * outlive every simulation and replay that has it, and their forks. */
struct thorp_rule {
    const char *name;
    const char *version;
    thorp_rule_function function;
    void *context;
};

/* thorp_sim_fork for `rules` that name another conversation rule, or none if `rule` is NULL. It
 * fails like thorp_sim_fork. */
THORP_API thorp_status thorp_sim_fork_with_rule(thorp_sim *sim, const thorp_rules *rules,
                                                const uint64_t *seed, const thorp_rule *rule,
                                                thorp_sim **out, thorp_error *error);

THORP_END

#endif
