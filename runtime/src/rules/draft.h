/* The inside of thorp_rules. Until it is finished it is a draft, which one thread may change. */
#ifndef THORP_RULES_DRAFT_H
#define THORP_RULES_DRAFT_H

#include "rules/file.h"
#include "rules/mods/applied.h"
#include "rules/rules.h"

enum {
    FINGERPRINT_SIZE = 33
};

struct thorp_rules {
    atomic_size_t references;
    thorp_rules *base;     /* NULL in the base rules themselves */
    struct schema *schema; /* belongs to the base rules */
    struct warnings warnings;
    struct applied_mods mods;
    char fingerprint[FINGERPRINT_SIZE];
    char network_fingerprint[FINGERPRINT_SIZE];
    struct rules_file *files[];
};

/* Finished base rules from `files`, which outlive them. */
thorp_status rules_load(const struct embedded_file *files, size_t count, thorp_rules **out,
                        thorp_error *error);

static inline const thorp_rules *rules_base(const thorp_rules *rules)
{
    return rules->base != NULL ? rules->base : rules;
}

/* A draft with the values of `start`, or of the base rules if that is NULL, and no warnings. It is
 * released like any rules. */
thorp_status draft_create(const thorp_rules *start, thorp_rules **out, thorp_error *error);

/* Makes one of the draft's files its own to change. */
thorp_status draft_edit(thorp_rules *draft, size_t file, thorp_error *error);

/* Takes over the reference to `replacement`; NULL stands for a failed allocation. */
thorp_status draft_replace(thorp_rules *draft, size_t file, struct rules_file *replacement,
                           thorp_error *error);

/* Swaps the files, and the mods that made them. */
void draft_swap_files(thorp_rules *a, thorp_rules *b);

/* Runs the checks that span values and takes the fingerprint. On failure it is still a draft. */
thorp_status draft_finish(thorp_rules *draft, thorp_error *error);

#endif
