#include "known_rules.h"

#include "base/error.h"
#include "base/macros.h"
#include "harness.h"
#include "rules/rules.h"

#include <stdlib.h>
#include <string.h>

/* The linker's --wrap sends the library's calls to the first two, and the last two to the library.
 */
__typeof__(rules_pack) pack_known __asm__("__wrap_rules_pack");
__typeof__(rules_unpack) unpack_known __asm__("__wrap_rules_unpack");
__typeof__(rules_pack) pack_afresh __asm__("__real_rules_pack");
__typeof__(rules_unpack) unpack_afresh __asm__("__real_rules_unpack");

enum {
    MOST_KNOWN = 8
};

static struct known {
    thorp_rules *original;
    char *packed;
    size_t length;
    thorp_rules *unpacked;
} known[MOST_KNOWN];
static size_t known_count;

void remember_rules(const thorp_rules *rules)
{
    struct known *next = &known[MIN(known_count, MOST_KNOWN - 1)];
    known_count = (size_t)(next - known) + 1;
    rules_release(next->original);
    free(next->packed);
    rules_release(next->unpacked);
    next->original = rules_retain(rules);
    ck_assert_int_eq(pack_afresh(rules, &next->packed, NULL), THORP_OK);
    next->length = strlen(next->packed);
    ck_assert_int_eq(unpack_afresh(next->packed, next->length, rules, &next->unpacked, NULL),
                     THORP_OK);
}

void remember_rules_of(const thorp_sim *sim)
{
    thorp_rules *rules = thorp_sim_rules(sim);
    remember_rules(rules);
    rules_release(rules);
}

thorp_status pack_known(const thorp_rules *rules, char **out, thorp_error *error)
{
    size_t i = 0;
    while (i < known_count && rules != known[i].original)
        i++;
    if (i == known_count)
        return pack_afresh(rules, out, error);
    *out = strdup(known[i].packed);
    return *out != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status unpack_known(const char *text, size_t length, const thorp_rules *at_hand,
                          thorp_rules **out, thorp_error *error)
{
    size_t i = 0;
    while (i < known_count &&
           (length != known[i].length || memcmp(text, known[i].packed, length) != 0))
        i++;
    if (i == known_count)
        return unpack_afresh(text, length, at_hand, out, error);
    void *volatile may_fail = malloc(1);
    if (may_fail == NULL)
        return OUT_OF_MEMORY(error);
    free(may_fail);
    *out = rules_retain(known[i].unpacked);
    return THORP_OK;
}
