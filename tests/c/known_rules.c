#include "known_rules.h"

#include "base/error.h"
#include "harness.h"
#include "rules/rules.h"

#include <stdlib.h>
#include <string.h>

/* The linker's --wrap sends the library's calls to the first two, and the last two to the library.
 */
thorp_status pack_known(const thorp_rules *rules, char **out,
                        thorp_error *error) __asm__("__wrap_rules_pack");
thorp_status unpack_known(const char *text, size_t length, thorp_rules **out,
                          thorp_error *error) __asm__("__wrap_rules_unpack");
thorp_status pack_afresh(const thorp_rules *rules, char **out,
                         thorp_error *error) __asm__("__real_rules_pack");
thorp_status unpack_afresh(const char *text, size_t length, thorp_rules **out,
                           thorp_error *error) __asm__("__real_rules_unpack");

static struct {
    thorp_rules *original;
    char *packed;
    thorp_rules *unpacked;
} known;

void remember_rules_of(const thorp_sim *sim)
{
    rules_release(known.original);
    free(known.packed);
    rules_release(known.unpacked);
    known.original = thorp_sim_rules(sim);
    ck_assert_int_eq(pack_afresh(known.original, &known.packed, NULL), THORP_OK);
    ck_assert_int_eq(unpack_afresh(known.packed, strlen(known.packed), &known.unpacked, NULL),
                     THORP_OK);
}

thorp_status pack_known(const thorp_rules *rules, char **out, thorp_error *error)
{
    if (rules != known.original)
        return pack_afresh(rules, out, error);
    *out = strdup(known.packed);
    return *out != NULL ? THORP_OK : OUT_OF_MEMORY(error);
}

thorp_status unpack_known(const char *text, size_t length, thorp_rules **out, thorp_error *error)
{
    if (known.packed == NULL || length != strlen(known.packed) ||
        memcmp(text, known.packed, length) != 0)
        return unpack_afresh(text, length, out, error);
    void *volatile may_fail = malloc(1);
    if (may_fail == NULL)
        return OUT_OF_MEMORY(error);
    free(may_fail);
    *out = rules_retain(known.unpacked);
    return THORP_OK;
}
