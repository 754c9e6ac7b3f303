/* Settling what the founders think and where they live, as far as their maker says. */
#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "social/social.h"

#include <math.h>
#include <stdlib.h>

static const char *name_of(const struct social *social, size_t row)
{
    return column_text(social->life->name, row);
}

static thorp_status settle_districts(struct social *social, const int32_t *wanted, size_t people,
                                     thorp_error *error)
{
    const struct minds *minds = &social->minds;
    size_t districts = 1;
    for (size_t row = 0; row < people; row++) {
        if (wanted[row] < -1 || wanted[row] >= MAX_DISTRICTS)
            return FAIL(error, THORP_ERR_ARGUMENT, "%s's district is %d; give one from 0 to %d",
                        name_of(social, row), wanted[row], MAX_DISTRICTS - 1);
        if (wanted[row] >= 0)
            minds->district[row] = wanted[row];
        districts = MAX(districts, (size_t)minds->district[row] + 1);
    }
    int32_t *residents = calloc(districts, sizeof *residents);
    if (residents == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < minds->people; row++)
        ((int32_t *)social->tables.district_seat->data)[row] = residents[minds->district[row]]++;
    free(residents);
    return THORP_OK;
}

static thorp_status settle_stances(struct social *social, const thorp_stances *stances,
                                   size_t people, thorp_error *error)
{
    if (stances->subject == NULL || stances->values == NULL)
        return FAIL(error, THORP_ERR_ARGUMENT, "stances lack their subject or their values");
    size_t subject = 0;
    const char *nearest = NULL;
    if (!social_find_subject(social, stances->subject, &subject, &nearest))
        return FAIL(error, THORP_ERR_ARGUMENT, "there is no subject '%s'; did you mean '%s'?",
                    EXCERPT(stances->subject), nearest);
    for (size_t row = 0; row < people; row++) {
        const double stance = stances->values[row];
        if (fabs(stance) > 1)
            return FAIL(error, THORP_ERR_ARGUMENT, "%s's %s is %s; give a number from -1 to 1",
                        name_of(social, row), stances->subject, NUMBER_TEXT(stance));
        if (!isnan(stance))
            social_convince(social, row, subject, stance);
    }
    return THORP_OK;
}

static thorp_status settle_opinion(struct social *social, const thorp_opinion *held,
                                   thorp_error *error)
{
    const struct minds *minds = &social->minds;
    const ptrdiff_t row = life_row_of_id(social->life, held->who);
    if (row < 0 || life_row_of_id(social->life, held->other) < 0 || held->who == held->other)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "an opinion is held by %d of %d; give two different ids from 1 to %zu",
                    held->who, held->other, minds->people);
    const char *name = name_of(social, (size_t)row);
    if (!(fabs(held->opinion) <= 100))
        return FAIL(error, THORP_ERR_ARGUMENT, "%s has an opinion of %s; give -100 to 100", name,
                    NUMBER_TEXT(held->opinion));
    if (minds_find(minds, (size_t)row, held->other) >= 0)
        return FAIL(error, THORP_ERR_ARGUMENT, "%s has two opinions of id %d; keep one", name,
                    held->other);
    if ((size_t)minds->acquaintances[row] == social->tuning.max_acquaintances)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "%s has more opinions than Social.MaxAcquaintances, which is %zu; raise it, or "
                    "give fewer",
                    name, social->tuning.max_acquaintances);
    const size_t entry = (size_t)row * minds->stride + (size_t)minds->acquaintances[row]++;
    minds->other[entry] = held->other;
    social_replace_opinion(minds, entry, held->opinion);
    return THORP_OK;
}

thorp_status social_settle_cast(struct social *social, const thorp_cast *cast, size_t people,
                                thorp_error *error)
{
    if (cast->districts != NULL)
        TRY(settle_districts(social, cast->districts, people, error));
    for (size_t i = 0; cast->stances != NULL && i < cast->subject_count; i++)
        TRY(settle_stances(social, &cast->stances[i], people, error));
    for (size_t i = 0; cast->opinions != NULL && i < cast->opinion_count; i++)
        TRY(settle_opinion(social, &cast->opinions[i], error));
    return THORP_OK;
}
