#include "folder.h"

#include "playing.h"
#include "rules/rules.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void expect_rules_to_repack(const thorp_rules *rules)
{
    if (draw_address_of(thorp_rules_fingerprint(rules)) % 8 != 0)
        return;
    char *packed = NULL;
    thorp_rules *again = NULL;
    MUST(thorp_rules_pack, rules, &packed);
    MUST(thorp_rules_unpack, packed, strlen(packed), &again);
    ck_assert_str_eq(thorp_rules_fingerprint(again), thorp_rules_fingerprint(rules));
    thorp_rules_release(again);
    thorp_free(packed);
}

bool finish_and_play(thorp_rules_builder *builder, uint32_t readers)
{
    thorp_rules *rules = NULL;
    /* A large planet is sound, and slow. */
    MUST(thorp_rules_builder_set_number, builder, "Planet.Frequency", 3);
    if (!ACCEPTS(thorp_rules_builder_finish, builder, &rules))
        return false;
    if (!rules_are_equal(rules, usual_rules())) {
        expect_rules_to_repack(rules);
        play_rules(rules, readers);
    }
    thorp_rules_release(rules);
    return true;
}

bool try_mod_file(const char *name, const char *bytes, size_t size, uint32_t readers)
{
    char path[NAME_MAX];
    (void)snprintf(path, sizeof path, TRIAL_MOD "%s", name);
    put_file(path, bytes, size);
    thorp_rules_builder *builder = NULL;
    MUST(thorp_rules_builder_create, usual_rules(), &builder);
    const bool layered = ACCEPTS(thorp_rules_builder_add_mod, builder, IN_HOME(TRIAL_MOD));
    remove_file(path);
    const bool accepted = layered && finish_and_play(builder, readers);
    thorp_rules_builder_release(builder);
    return accepted;
}
