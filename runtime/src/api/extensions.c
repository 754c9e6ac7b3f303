#include "sim/extensions.h"
#include "api/guard.h"
#include "base/draw.h"

enum {
    DRAW_OF_EXTENSION = 0xE000
};

thorp_status thorp_rules_extend(const thorp_rules *rules, const thorp_extension *const *extensions,
                                size_t count, thorp_rules **out, thorp_error *error)
{
    REQUIRE(rules && out, error);
    TRY(extensions_check(extensions, count, error));
    return rules_extend(rules, extensions, count, out, error);
}

const char *thorp_event_name(size_t index)
{
    return extensions_event_name(index);
}

void thorp_draw(uint64_t seed, const char *purpose, const uint64_t *subjects, size_t count,
                uint64_t time, double *out)
{
    if (purpose == NULL || subjects == NULL || out == NULL)
        return;
    const uint64_t address = draw_address_of(purpose);
    for (size_t i = 0; i < count; i++)
        out[i] = draw_unit(draw_within(draw(seed, DRAW_OF_EXTENSION, subjects[i], time), address));
}

thorp_status thorp_refuse(thorp_error *error, const char *reason)
{
    return FAIL(error, THORP_ERR_ACTION, "%s", reason != NULL ? reason : "refused");
}
