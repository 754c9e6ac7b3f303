/* The reader of typed orders, on random text and without memory. */
#include "allocations.h"
#include "base/draw.h"
#include "base/error.h"
#include "base/table.h"
#include "base/text.h"
#include "harness.h"
#include "orders/command.h"

#include <stdlib.h>
#include <string.h>

enum {
    ATTEMPTS = 60000
};

static const char *const NAMES[] = {"Ada",  "Ada Moss", "Moss",  "Zo\xC3\xAB", "Zoe",
                                    "Will", "Dance",    "R2-D2", "Ada Moss 2", "O'Hare"};

static const char *const SCRAPS[] = {"5",           "7",
                                     "12",          "-3",
                                     "0",           "2.5",
                                     "007",         "99999999999999999999",
                                     "5x5",         "3 deep",
                                     "at 4 9",      ",",
                                     ",",           ".",
                                     ":",           "?",
                                     "(",           "-",
                                     "'",           "\n",
                                     "tree",        "\xE6\x8E\x98",
                                     "e\xCC\x81",   "\xCC\x81",
                                     "\xE2\x80\x8B"};

struct bench {
    thorp_rules *rules;
    struct table *people;
    struct vocabulary words;
    struct command command;
    char *json, *line;
    thorp_error error;
};

static void open_bench(struct bench *bench)
{
    thorp_rules_builder *builder = NULL;
    ck_assert_int_eq(thorp_rules_builder_create(NULL, &builder, NULL), THORP_OK);
    ck_assert_int_eq(thorp_rules_builder_finish(builder, &bench->rules, NULL), THORP_OK);
    thorp_rules_builder_release(builder);
    bench->people = table_create("people", COUNT_OF(NAMES));
    struct column *names = table_add(bench->people, "name", THORP_TEXT);
    for (size_t row = 0; row < COUNT_OF(NAMES); row++)
        ck_assert(column_set_text(names, row, NAMES[row]));
}

static thorp_status read_words(struct bench *bench)
{
    TRY(lexicon_read(&bench->words.lexicon, bench->rules, NULL));
    /* Each person has a zone of the same name. */
    TRY(roster_read(&bench->words.zones, bench->people->columns[0], COUNT_OF(NAMES), NULL));
    TRY(roster_read(&bench->words.districts, bench->people->columns[0], 2, NULL));
    return roster_read(&bench->words.people, bench->people->columns[0], COUNT_OF(NAMES), NULL);
}

static void forget_reading(struct bench *bench)
{
    free(bench->json);
    free(bench->line);
    bench->json = bench->line = NULL;
}

static void forget_words(struct bench *bench)
{
    forget_reading(bench);
    lexicon_free(&bench->words.lexicon);
    roster_free(&bench->words.districts);
    roster_free(&bench->words.zones);
    roster_free(&bench->words.people);
}

static void close_bench(struct bench *bench)
{
    forget_words(bench);
    table_destroy(bench->people);
    thorp_rules_release(bench->rules);
}

static thorp_status read_text(struct bench *bench, const char *text)
{
    forget_reading(bench);
    TRY(command_read(&bench->command, text, &bench->words, 0, &bench->error));
    bench->json = command_json(&bench->command);
    bench->line = command_line(&bench->command);
    return bench->json != NULL && bench->line != NULL ? THORP_OK : THORP_ERR_MEMORY;
}

static size_t below(uint64_t *luck, size_t count)
{
    *luck = draw_within(*luck, 1);
    return (size_t)(*luck >> 32) % count;
}

static const char *random_verb(const struct bench *bench, uint64_t *luck)
{
    const struct rules_file *verbs = rules_file(bench->rules, "CommandWords");
    return below(luck, 2) == 0 ? "dig" : rules_key(verbs, below(luck, rules_rows(verbs)));
}

static const char *random_phrase(const struct bench *bench, uint64_t *luck)
{
    const struct rules_file *grammar = rules_file(bench->rules, "GrammarWords");
    const size_t kind = below(luck, 15);
    if (kind == 0)
        return NAMES[below(luck, COUNT_OF(NAMES))];
    if (kind == 1)
        return random_verb(bench, luck);
    if (kind < 5)
        return SCRAPS[below(luck, COUNT_OF(SCRAPS))];
    const struct nouns *nouns = &bench->words.lexicon.nouns;
    if (kind >= 12)
        return nouns->senses[below(luck, nouns->count)].noun.phrase;
    size_t count = 0;
    const struct rules_item *phrases =
        rules_list(grammar, below(luck, rules_rows(grammar)), "Phrases", &count);
    return phrases[below(luck, count)].name;
}

/* Up to two phrases, a verb, and up to six more. */
static char *random_order(const struct bench *bench, uint64_t luck)
{
    struct text_buffer text = {0};
    const size_t verb = below(&luck, 3);
    const size_t count = verb + 1 + below(&luck, 7);
    for (size_t i = 0; i < count; i++) {
        text_buffer_add(&text, i == verb ? random_verb(bench, &luck) : random_phrase(bench, &luck));
        text_buffer_add(&text, below(&luck, 20) == 0 ? "" : " ");
    }
    return text_buffer_take(&text);
}

static bool reads_back(struct bench *bench)
{
    char *json = strdup(bench->json);
    char *line = strdup(bench->line);
    const bool same = read_text(bench, line) == THORP_OK && strcmp(bench->json, json) == 0;
    free(json);
    free(line);
    return same;
}

static bool is_explained(const thorp_error *error)
{
    return error->status == THORP_ERR_ORDER && strchr(error->message, ';') != NULL &&
           text_is_utf8(error->message, strlen(error->message));
}

START_TEST(what_is_accepted_reads_the_same_from_its_own_line)
{
    struct bench bench = {0};
    open_bench(&bench);
    ck_assert_int_eq(read_words(&bench), THORP_OK);
    size_t accepted = 0;
    for (uint64_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        char *text = random_order(&bench, attempt);
        const bool is_read = read_text(&bench, text) == THORP_OK;
        accepted += is_read;
        if (is_read ? !reads_back(&bench) : !is_explained(&bench.error))
            ck_abort_msg("'%s': %s", text, bench.error.message);
        free(text);
    }
    ck_assert_uint_gt(accepted, ATTEMPTS / 20);
    close_bench(&bench);
}
END_TEST

START_TEST(the_longest_text_of_any_one_phrase_is_read_or_refused)
{
    static const char *const phrases[] = {"Ada,", "go ", "5 deep ", "deep 5 ", "dig,",
                                          "a ",   "-",   "big ",    "\xCC\x81"};
    struct bench bench = {0};
    open_bench(&bench);
    ck_assert_int_eq(read_words(&bench), THORP_OK);
    for (size_t i = 0; i < 2 * COUNT_OF(phrases); i++) {
        const char *phrase = phrases[i / 2];
        char text[MAX_ORDER_BYTES + 1];
        char *end = stpcpy(text, i % 2 == 0 ? "" : "dig ");
        while (end + strlen(phrase) <= text + MAX_ORDER_BYTES)
            end = stpcpy(end, phrase);
        const thorp_status status = read_text(&bench, text);
        ck_assert(status == THORP_OK || status == THORP_ERR_ORDER || status == THORP_ERR_LIMIT);
    }
    ck_assert_int_eq(read_text(&bench, "dig \xFF"), THORP_ERR_ORDER);
    close_bench(&bench);
}
END_TEST

static thorp_status read_afresh(void *context)
{
    TRY(read_words(context));
    return read_text(context, "Will, Moss: dig a big 7 by 5 moat by the tree then go to 3 4");
}

static void judge_reading(void *context, thorp_status status)
{
    struct bench *bench = context;
    if (status == THORP_OK)
        ck_assert_str_eq(bench->line,
                         "Will, Moss: mine 7 by 5, moat, by the tree, then walk to 3 4");
    forget_words(bench);
}

START_TEST(running_out_of_memory_is_reported)
{
    struct bench bench = {0};
    open_bench(&bench);
    fail_each_allocation(&(struct trial){NULL, read_afresh, judge_reading}, &bench);
    close_bench(&bench);
}
END_TEST

TESTS(what_is_accepted_reads_the_same_from_its_own_line,
      the_longest_text_of_any_one_phrase_is_read_or_refused, running_out_of_memory_is_reported)
