/* Conversations by the user's own rule. Each batch is described, put to the rule and checked before
 * anything changes. */
#ifndef THORP_SOCIAL_OWN_RULE_H
#define THORP_SOCIAL_OWN_RULE_H

#include "base/system.h"
#include "social/hearing.h"

/* Caches, which are empty under the built-in rule. */
struct own_rule {
    struct hearing hearing;
    float *traits; /* a row a person */
    char *undo;    /* in a society, what conversations change, as the day began */
    struct buffer *memory[7];
};

struct social;

/* Refuses `rule`, which may be NULL, unless `rules` name it. `owner` is whose rules they are. */
thorp_status own_rule_check(const thorp_rules *rules, const thorp_rule *rule, const char *owner,
                            thorp_status refusal, thorp_error *error);

/* False if memory ran out. */
bool own_rule_rebuild(struct social *social, const struct context *context);
void own_rule_release(struct own_rule *own);

/* Holds all the conversations in the hearing, or fails and holds none. */
thorp_status own_rule_hear(struct social *social, struct context *context, thorp_error *error);

/* Holds all the rounds of a society's day, or fails and holds none. */
thorp_status own_rule_hold_rounds(struct social *social, struct context *context,
                                  thorp_error *error);

#endif
