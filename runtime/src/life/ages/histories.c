/* What newcomers did before they came. */
#include "base/draw.h"
#include "base/error.h"
#include "base/text_buffer.h"
#include "life/ages/parts.h"
#include "rules/keys.h"

#include <stdlib.h>

static const char *const PERIOD_COLUMNS[PERIODS] = {"childhood", "adulthood"};

struct backstory {
    double weight;
    double least_years;
    uint64_t address;
    uint64_t professions[MAX_PROFESSIONS / 64 + 1]; /* a bit for each that can have it */
    int32_t row;
    bool for_anyone;
};

void histories_declare(struct life *life, struct context *context)
{
    struct ages *ages = &life->ages;
    ages->backstories = rules_file(context->rules, "Backstories");
    struct table *table = state_add_follower(&context->state, "histories", life->people, 1);
    for (size_t period = 0; period < PERIODS; period++)
        column_bind(keys_add_column(table, PERIOD_COLUMNS[period], ages->backstories),
                    &ages->history[period]);
}

/* Professions go by name, so that a mod may replace them all and leave this file alone. */
static void read_professions(const struct life *life, struct backstory *story)
{
    size_t count = 0;
    const struct rules_item *names =
        rules_list(life->ages.backstories, (size_t)story->row, "Professions", &count);
    story->for_anyone = count == 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t profession = keys_find(life->profession_rules, names[i].name);
        if (profession >= 0)
            story->professions[profession / 64] |= (uint64_t)1 << profession % 64;
    }
}

static size_t list_backstories(const struct life *life, enum period period, struct backstory *out)
{
    const struct rules_file *file = life->ages.backstories;
    size_t count = 0;
    for (size_t row = 0; row < rules_rows(file); row++) {
        if (rules_index(file, row, "Period") != (int32_t)period)
            continue;
        struct backstory *story = &out[count++];
        *story = (struct backstory){.row = (int32_t)row};
        story->weight = rules_number(file, row, "Weight");
        story->least_years = rules_number(file, row, "LeastYears");
        story->address = draw_address_of(rules_key(file, row));
        read_professions(life, story);
    }
    return count;
}

static bool fits(const struct backstory *story, double scaled_years, int32_t profession)
{
    const bool named = story->professions[profession / 64] >> profession % 64 & 1;
    return (named || story->for_anyone) && scaled_years >= story->least_years;
}

/* Each that fits takes the place of the one so far, by its share of the weights so far. */
static int32_t pick(const struct life *life, size_t row, const struct backstory *stories,
                    size_t count, uint64_t luck)
{
    const double years = ages_scaled(life, row);
    const int32_t profession = ((const int32_t *)life->profession->data)[row];
    int32_t picked = -1;
    double total = 0;
    for (const struct backstory *story = stories; story < stories + count; story++) {
        if (!fits(story, years, profession))
            continue;
        total += story->weight;
        if (total * draw_unit(draw_within(luck, story->address)) < story->weight)
            picked = story->row;
    }
    return picked;
}

void histories_roll(struct life *life, uint64_t seed, size_t first_row)
{
    struct backstory stories[MAX_BACKSTORIES];
    for (enum period period = 0; period < PERIODS; period++) {
        const size_t count = list_backstories(life, period, stories);
        for (size_t row = first_row; row < life->people->rows; row++) {
            const uint64_t luck = draw(seed, DRAW_BACKSTORY, life_key(life, row), period);
            life->ages.history[period][row] = pick(life, row, stories, count, luck);
        }
    }
}

static bool tell_story(const struct life *life, size_t row, struct column *out)
{
    struct text_buffer story = {0};
    for (size_t period = 0; period < PERIODS; period++) {
        const int32_t backstory = life->ages.history[period][row];
        if (backstory < 0)
            continue;
        text_buffer_add(&story, story.length > 0 ? " " : "");
        text_buffer_add(&story, column_text(life->name, row));
        text_buffer_add(&story, " ");
        text_buffer_add(&story, keys_name(life->ages.backstories, (size_t)backstory, "Story"));
        text_buffer_add(&story, ".");
    }
    const bool told =
        !story.failed && (story.length == 0 || column_set_text(out, row, story.bytes));
    free(story.bytes);
    return told;
}

static thorp_status list_histories(const void *self, const struct context *context,
                                   const struct argument *arguments, struct table *out,
                                   thorp_error *error)
{
    (void)arguments;
    const struct life *life = ((const struct aging *)self)->life;
    TRY(table_grow(out, life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(table_copy_columns(out, state_find(&context->state, "histories"), error));
    struct column *story = table_add(out, "story", THORP_TEXT);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = life_id(life, row);
        if (!tell_story(life, row, story))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

const struct request HISTORIES_QUERY = {
    .name = "histories",
    .description = "Each person's id, their childhood and adulthood, and those as a story.",
    .answer = list_histories,
};
