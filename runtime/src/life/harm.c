#include "life/harm.h"

#include "base/error.h"
#include "life/needs.h"
#include "rules/keys.h"

const char *const HARM_NAMES[HARM_KINDS] = {HARM_NAME_LIST};

struct harm {
    struct needs *needs;
    struct feeling {
        float mood;
        int32_t ticks;
    } feelings[HARM_KINDS];
    struct table *table;
    float *suffered[HARM_KINDS]; /* by each person, in all */
    double *today;
};

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    (void)error;
    struct harm *harm = self;
    harm->needs = context_system(context, &NEEDS_SYSTEM);
    harm->table = state_add_follower(&context->state, "harm", harm->needs->life->people, 1);
    const struct rules_file *file = rules_file(context->rules, "Harms");
    for (size_t kind = 0; kind < HARM_KINDS; kind++) {
        TABLE_BIND(harm->table, HARM_NAMES[kind], harm->suffered[kind]);
        const int32_t row = keys_find(file, HARM_NAMES[kind]);
        if (row >= 0)
            harm->feelings[kind] =
                (struct feeling){(float)rules_number(file, (size_t)row, "Mood"),
                                 (int32_t)ticks_of(rules_number(file, (size_t)row, "MoodSeconds"))};
    }
    TALLY_BIND(context, "harm_suffered", harm->today);
    return THORP_OK;
}

thorp_status harm_person(struct harm *harm, struct context *context, size_t row,
                         enum harm_kind kind, float amount, thorp_error *error)
{
    (void)error;
    harm->suffered[kind][row] += amount;
    *harm->today += amount;
    if (amount > 0)
        needs_renew_moodlet(harm->needs, row, harm->feelings[kind].mood, harm->feelings[kind].ticks,
                            *context->tick);
    return THORP_OK;
}

static thorp_status list_harm(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct harm *harm = self;
    TRY(table_grow(out, harm->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++)
        id[row] = life_id(harm->needs->life, row);
    return table_copy_columns(out, harm->table, error);
}

static const struct request HARM_QUERY = {
    .name = "harm",
    .description = "How much harm of each kind each person has suffered in all.",
    .answer = list_harm,
};

static const struct request *const REQUESTS[] = {&HARM_QUERY, NULL};

const struct system HARM_SYSTEM = {
    .size = sizeof(struct harm),
    .colony_only = true,
    .declare = declare,
    .requests = REQUESTS,
};
