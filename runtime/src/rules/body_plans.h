/* BodyPlans.csv and BodyParts.csv as trees. Finished rules have passed the check. */
#ifndef THORP_RULES_BODY_PLANS_H
#define THORP_RULES_BODY_PLANS_H

#include "rules/rules.h"

enum {
    MAX_BODY_PARTS = 128,
    MAX_PART_KEY = 48 /* bytes */
};

/* Whether a plan is `other`, or extends it. */
bool body_plan_includes(const struct rules_file *plans, size_t plan, int32_t other);

/* How many parts a row stands for, with the copies of those above it. */
size_t body_part_copies(const struct rules_file *parts, size_t row);

/* For draft_finish, which still knows the lines that values came from. */
thorp_status body_plans_check(const thorp_rules *draft, thorp_error *error);

#endif
