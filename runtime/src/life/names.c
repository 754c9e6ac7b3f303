#include "life/names.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* So that two pooled names and a numeral always fit in a name. */
enum {
    MAX_POOLED_BYTES = 120
};

static thorp_status check_pool(const char *const *pool, size_t count, thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (strlen(pool[i]) > MAX_POOLED_BYTES)
            return FAIL(error, THORP_ERR_LIMIT,
                        "ColonistNames.csv: a name may have %d bytes; shorten '%s'",
                        MAX_POOLED_BYTES, pool[i]);
    }
    return THORP_OK;
}

thorp_status name_pools_open(const struct life *life, struct name_pools *pools, thorp_error *error)
{
    pools->first = rules_pool(life->name_rules, "FirstName", &pools->first_count);
    pools->last = rules_pool(life->name_rules, "LastName", &pools->last_count);
    if (pools->first_count == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "ColonistNames.csv has no FirstName in any row; give it at least one");
    TRY(check_pool(pools->first, pools->first_count, error));
    return check_pool(pools->last, pools->last_count, error);
}

void name_from_pools(const struct name_pools *pools, size_t number, char out[NAME_SIZE])
{
    const size_t first = number % pools->first_count;
    const size_t lap = number / pools->first_count;
    char *end = stpcpy(out, pools->first[first]);
    size_t numeral = lap + 1;
    if (lap > 0 && pools->last_count > 0) {
        const size_t last = ((uint32_t)draw_mix(first) + lap) % pools->last_count;
        end = stpcpy(stpcpy(end, " "), pools->last[last]);
        numeral = (lap - 1) / pools->last_count + 1;
    }
    if (numeral > 1)
        (void)snprintf(end, NAME_SIZE - (size_t)(end - out), " %zu", numeral);
}

thorp_status name_check(const char *name, thorp_status refusal, thorp_error *error)
{
    const size_t length = name == NULL ? 0 : strlen(name);
    if (length == 0 || strspn(name, " \t\r\n") == length)
        return FAIL(error, refusal, "a person's name is empty; give it at least one letter");
    if (!text_is_utf8(name, length))
        return FAIL(error, refusal, "a person's name is not valid UTF-8");
    if (length > THORP_MAX_NAME_BYTES)
        return FAIL(error, THORP_ERR_LIMIT, "a name may have %d bytes; shorten '%s'",
                    THORP_MAX_NAME_BYTES, name);
    return THORP_OK;
}

struct folded_name {
    char *folded;
    const char *name;
};

static int compare_folded(const void *a, const void *b)
{
    return strcmp(((const struct folded_name *)a)->folded, ((const struct folded_name *)b)->folded);
}

static thorp_status find_twins(struct folded_name *folded, const char *const *names, size_t count,
                               thorp_error *error)
{
    for (size_t i = 0; i < count; i++) {
        TRY(name_check(names[i], THORP_ERR_ARGUMENT, error));
        folded[i] = (struct folded_name){text_fold(names[i]), names[i]};
        if (folded[i].folded == NULL)
            return OUT_OF_MEMORY(error);
    }
    qsort(folded, count, sizeof *folded, compare_folded);
    for (size_t i = 1; i < count; i++) {
        if (compare_folded(&folded[i - 1], &folded[i]) == 0)
            return FAIL(error, THORP_ERR_ARGUMENT,
                        "two people are called '%s'; names must differ in more than letter case",
                        folded[i].name);
    }
    return THORP_OK;
}

thorp_status names_check_distinct(const char *const *names, size_t count, thorp_error *error)
{
    struct folded_name *folded = calloc(count + 1, sizeof *folded);
    if (folded == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = find_twins(folded, names, count, error);
    for (size_t i = 0; i < count; i++)
        free(folded[i].folded);
    free(folded);
    return status;
}
