#include "life/names.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/labels.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAW_NAME_ORDER = 0x103
};

static thorp_status open_pool(const struct life *life, const char *column, struct name_pool *pool,
                              thorp_error *error)
{
    pool->names = rules_pool(life->name_rules, column, &pool->count);
    for (size_t i = 0; i < pool->count; i++) {
        const size_t length = strcspn(pool->names[i], "\t\r\n");
        if (pool->names[i][length] != '\0')
            return FAIL(error, THORP_ERR_RULES,
                        "ColonistNames.csv: '%s' holds a tab or a line end; give each name a row",
                        EXCERPT(pool->names[i]));
        if (length > MAX_POOLED_BYTES)
            return FAIL(error, THORP_ERR_LIMIT,
                        "ColonistNames.csv: a name may have %d bytes; shorten '%s'",
                        MAX_POOLED_BYTES, pool->names[i]);
    }
    return THORP_OK;
}

static size_t common_divisor(size_t a, size_t b)
{
    while (b != 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A stride that shares no divisor with the count reaches every name before any comes again. */
static void shuffle(struct name_pools *pools, uint64_t seed)
{
    const size_t count = pools->calling.count;
    pools->start = draw(seed, DRAW_NAME_ORDER, 0, 0) % count;
    pools->stride = count / 8 + draw(seed, DRAW_NAME_ORDER, 1, 0) % (count - count / 4);
    while (common_divisor(pools->stride, count) != 1)
        pools->stride++;
}

thorp_status name_pools_open(const struct life *life, uint64_t seed, struct name_pools *pools,
                             thorp_error *error)
{
    *pools = (struct name_pools){.stride = 1};
    TRY(open_pool(life, "FirstName", &pools->first, error));
    TRY(open_pool(life, "LastName", &pools->last, error));
    if (life->in_colony)
        TRY(open_pool(life, "Nickname", &pools->calling, error));
    if (pools->calling.count == 0)
        pools->calling = pools->first;
    if (pools->calling.count == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "ColonistNames.csv has no FirstName in any row; give it at least one");
    if (life->in_colony)
        shuffle(pools, seed);
    return THORP_OK;
}

void name_from_pools(const struct name_pools *pools, size_t number, char out[NAME_SIZE])
{
    const size_t calling = (pools->start + number * pools->stride) % pools->calling.count;
    const size_t lap = number / pools->calling.count;
    char *end = stpcpy(out, pools->calling.names[calling]);
    size_t numeral = lap + 1;
    if (lap > 0 && pools->last.count > 0) {
        const char *last = name_pool_pick(&pools->last, (uint32_t)draw_mix(calling) + lap);
        end = stpcpy(stpcpy(end, " "), last);
        numeral = (lap - 1) / pools->last.count + 1;
    }
    if (numeral > 1)
        (void)snprintf(end, NAME_SIZE - (size_t)(end - out), " %zu", numeral);
}

const char *name_pool_pick(const struct name_pool *pool, uint64_t luck)
{
    return pool->count == 0 ? "" : pool->names[luck % pool->count];
}

thorp_status name_check(const char *name, thorp_status refusal, thorp_error *error)
{
    TRY(label_check(name, "a person's", refusal, error));
    if (strlen(name) > THORP_MAX_NAME_BYTES)
        return FAIL(error, THORP_ERR_LIMIT, "a name may have %d bytes; shorten '%s'",
                    THORP_MAX_NAME_BYTES, EXCERPT(name));
    return THORP_OK;
}

thorp_status name_check_free(struct life *life, const char *name, ptrdiff_t own, const char *action,
                             thorp_error *error)
{
    TRY(name_check(name, THORP_ERR_ACTION, error));
    const ptrdiff_t bearer = life_row_of_name(life, name);
    if (bearer < 0 || bearer == own)
        return THORP_OK;
    return FAIL(error, THORP_ERR_ACTION, "%s: someone is already called '%s'; choose another name",
                action, name);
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
