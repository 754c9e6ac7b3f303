/* How each district stands, in numbers and in words. */
#include "base/text_buffer.h"
#include "rules/keys.h"
#include "work/districts/stewards/parts.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    NUMBERS_SIZE = 96
};

const char *const WANT_STATE_NAMES[WANT_STATES] = {
    [WANT_MET] = "met",
    [WANT_UNDER_WAY] = "under way",
    [WANT_LEFT_TO_PLAYER] = "the player has seen to it",
    [WANT_TOO_SOON] = "the steward has not begun yet",
    [WANT_UNSEEN] = "the steward has yet to notice",
    [WANT_SWITCHED_OFF] = "the steward is switched off",
    [WANT_OVERRULED] = "the player has undone it",
    [WANT_WAITING] = "other wants come first",
    [WANT_LEAN_TIMES] = "food comes first",
    [WANT_NOTHING_FOUND] = "nothing is to be had within reach",
    [WANT_NO_SITE] = "there is no level, free site",
    [WANT_NO_SOIL] = "there is no free ground where a crop would ripen",
    [WANT_NO_MORE_LAND] = "it has all the land that LandPerHead allows",
    [WANT_NO_MATERIALS] = "it lacks materials",
    [WANT_NO_STATION] = "there is no station",
    [WANT_NO_INGREDIENTS] = "it lacks ingredients",
};

/* The numbers are today's, and the reason is that of the last survey. */
static enum want_state state_now(const struct stewards *stewards, size_t concern,
                                 struct gauge gauge, int64_t now)
{
    if (gauge.have >= gauge.wanted)
        return WANT_MET;
    const enum want_state restraint = survey_restraint(stewards, concern, now);
    if (restraint != WANT_MET)
        return restraint;
    const enum want_state last = (enum want_state)stewards->concerns.state[concern];
    return last == WANT_MET || last == WANT_SWITCHED_OFF ? WANT_UNSEEN : last;
}

static const char *means_of(const struct stewards *stewards, const struct aim *aim)
{
    const char *doing = POLICIES[aim->kind]->doing;
    return doing != NULL ? doing : label_of(stewards->board->kinds.rules, (size_t)aim->job);
}

/* Such as "food, 3 of 12 days: not fishing, as nothing is to be had within reach". */
static void tell(struct text_buffer *text, const struct stewards *stewards, size_t row,
                 struct gauge gauge, enum want_state state)
{
    const struct aim *aim = &stewards->aims[row];
    const struct policy *policy = POLICIES[aim->kind];
    const bool is_of_good = aim->good >= 0 && policy->unit_of_good != NULL;
    char numbers[NUMBERS_SIZE];
    (void)snprintf(numbers, sizeof numbers, ", %.0f of %.0f%s: ", floor(gauge.have),
                   ceil(gauge.wanted), is_of_good ? policy->unit_of_good : policy->unit);
    text_buffer_add(text, text->length > 0 ? "\n" : "");
    text_buffer_add(text, label_of(stewards->wants, row));
    text_buffer_add(text, gauge.wanted > 0 ? numbers : ", when it last had people: ");
    if (state != WANT_UNDER_WAY)
        text_buffer_add(text, "not ");
    text_buffer_add(text, means_of(stewards, aim));
    if (state != WANT_UNDER_WAY) {
        text_buffer_add(text, ", as ");
        text_buffer_add(text, WANT_STATE_NAMES[state]);
    }
}

static bool is_named_among(const struct stewards *stewards, size_t row, uint64_t others)
{
    for (size_t other = 0; other < row; other++) {
        if ((others >> other & 1) &&
            strcmp(label_of(stewards->wants, other), label_of(stewards->wants, row)) == 0)
            return true;
    }
    return false;
}

static thorp_status describe(const struct census *census, int64_t now, struct text_buffer *short_of,
                             struct text_buffer *report, thorp_error *error)
{
    const struct stewards *stewards = census->stewards;
    uint64_t unmet = 0;
    for (size_t row = 0; row < stewards->aim_count; row++) {
        struct gauge gauge;
        TRY(census_gauge(census, &stewards->aims[row], &gauge, error));
        const size_t concern = concern_of(stewards, census->home, row);
        const enum want_state state = census->housing.people > 0
                                          ? state_now(stewards, concern, gauge, now)
                                          : (enum want_state)stewards->concerns.state[concern];
        if (state == WANT_MET || state == WANT_WAITING || state == WANT_LEAN_TIMES)
            continue;
        tell(report, stewards, row, gauge, state);
        if (!is_named_among(stewards, row, unmet)) {
            text_buffer_add(short_of, unmet != 0 ? ", " : "");
            text_buffer_add(short_of, label_of(stewards->wants, row));
        }
        unmet |= UINT64_C(1) << row;
    }
    return THORP_OK;
}

static bool store(struct column *column, size_t row, const struct text_buffer *text)
{
    return !text->failed && (text->bytes == NULL || column_set_text(column, row, text->bytes));
}

static thorp_status write_words(const struct census *census, int64_t now, struct column *shortages,
                                struct column *reports, thorp_error *error)
{
    struct text_buffer short_of = {0}, report = {0};
    thorp_status status = describe(census, now, &short_of, &report, error);
    if (status == THORP_OK &&
        !(store(shortages, census->home, &short_of) && store(reports, census->home, &report)))
        status = OUT_OF_MEMORY(error);
    free(short_of.bytes);
    free(report.bytes);
    return status;
}

static thorp_status list_districts(const void *self, const struct context *context,
                                   const struct argument *arguments, struct table *out,
                                   thorp_error *error)
{
    (void)arguments;
    const struct stewards *stewards = self;
    TRY(table_grow(out, stewards->homes->table->rows, error));
    int32_t *district = TABLE_VALUES(out, "district", int32_t);
    struct column *names = table_add(out, "name", THORP_TEXT);
    int32_t *x = TABLE_VALUES(out, "x", int32_t);
    int32_t *y = TABLE_VALUES(out, "y", int32_t);
    int32_t *people = TABLE_VALUES(out, "people", int32_t);
    double *food_days = TABLE_VALUES(out, "food_days", double);
    int64_t *wood = TABLE_VALUES(out, "wood", int64_t);
    int32_t *beds = TABLE_VALUES(out, "beds", int32_t);
    int32_t *unhoused = TABLE_VALUES(out, "unhoused", int32_t);
    struct column *shortages = table_add(out, "short_of", THORP_TEXT);
    struct column *reports = table_add(out, "report", THORP_TEXT);
    TRY(table_check_complete(out, error));
    for (size_t home = 0; home < out->rows; home++) {
        struct census census;
        census_take(stewards, home, &census);
        district[home] = (int32_t)home;
        x[home] = stewards->homes->cell[home].x;
        y[home] = stewards->homes->cell[home].y;
        people[home] = (int32_t)census.housing.people;
        food_days[home] = census.food_days;
        if (stewards->wood >= 0)
            wood[home] = stock_of_good(&stewards->items->catalogue, census.loose, stewards->wood);
        beds[home] = (int32_t)census.housing.beds;
        unhoused[home] = (int32_t)census.housing.unhoused;
        if (!column_set_text(names, home, column_text(stewards->name, home)))
            return OUT_OF_MEMORY(error);
        TRY(write_words(&census, *context->tick, shortages, reports, error));
    }
    return THORP_OK;
}

const struct request DISTRICTS_QUERY = {
    .name = "districts",
    .description = "Each district's people and stores, what it is short of, and a line on each.",
    .answer = list_districts,
};

static thorp_status list_wants(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct stewards *stewards = self;
    TRY(table_grow(out, stewards->homes->table->rows * stewards->aim_count, error));
    int32_t *district = TABLE_VALUES(out, "district", int32_t);
    int32_t *want = column_values(keys_add_column(out, "want", stewards->wants));
    double *wanted = TABLE_VALUES(out, "wanted", double);
    double *have = TABLE_VALUES(out, "have", double);
    double *coming = TABLE_VALUES(out, "coming", double);
    int32_t *state = TABLE_LABELLED_VALUES(out, "state", WANT_STATE_NAMES);
    TRY(table_check_complete(out, error));
    for (size_t home = 0; home < stewards->homes->table->rows; home++) {
        struct census census;
        census_take(stewards, home, &census);
        for (size_t row = 0; row < stewards->aim_count; row++) {
            const size_t concern = concern_of(stewards, home, row);
            struct gauge gauge;
            TRY(census_gauge(&census, &stewards->aims[row], &gauge, error));
            district[concern] = (int32_t)home;
            want[concern] = (int32_t)row;
            wanted[concern] = gauge.wanted;
            have[concern] = gauge.have;
            coming[concern] = gauge.coming;
            state[concern] = (int32_t)state_now(stewards, concern, gauge, *context->tick);
        }
    }
    return THORP_OK;
}

const struct request WANTS_QUERY = {
    .name = "wants",
    .description = "For each district and row of Wants.csv: how much it wants, has and expects.",
    .answer = list_wants,
};
