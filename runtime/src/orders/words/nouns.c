/* Collecting the nouns from the rules. */
#include "orders/words/nouns.h"

#include "base/macros.h"
#include "base/text.h"
#include "nav/list.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *file, *label;
} SOURCES[NOUN_FILES] = {
    [NOUN_PLANT] = {"Plants", "DisplayName"},  [NOUN_ANIMAL] = {"Fauna", "Label"},
    [NOUN_ITEM] = {"Items", "Label"},          [NOUN_GOODS] = {"Goods", "Label"},
    [NOUN_RECIPE] = {"Recipes", "Label"},      [NOUN_MATERIAL] = {"Materials", "Label"},
    [NOUN_DESIGN] = {"Designs", "Label"},      [NOUN_STRUCTURE] = {"Structures", "Label"},
    [NOUN_FURNITURE] = {"Furniture", "Label"}, [NOUN_SKILL] = {"Skills", "Label"},
    [NOUN_RITUAL] = {"Rituals", NULL},         [NOUN_SCHEDULE] = {"Schedules", NULL},
    [NOUN_XENOTYPE] = {"Xenotypes", "Label"},  [NOUN_FACTION] = {"Factions", NULL},
};

static bool add(struct nouns *nouns, const char *phrase, struct noun noun)
{
    struct meaning *meaning = dictionary_enter(&nouns->words, phrase);
    if (meaning == NULL || !RESERVE(nouns->senses, nouns->capacity, nouns->count + 1))
        return false;
    nouns->senses[nouns->count++] = (struct sense){noun, 0};
    size_t *link = &meaning->sense;
    while (*link != 0)
        link = &nouns->senses[*link - 1].next;
    *link = nouns->count;
    return true;
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

/* "RainDance" and "Rain dance" become "rain dance". NULL if memory ran out. */
static const char *in_lower_case(struct nouns *nouns, const char *name, struct text_buffer *scratch)
{
    scratch->length = 0;
    text_buffer_add(scratch, "");
    for (const char *at = name; *at != '\0'; at++) {
        const bool starts_word = at > name && is_capital(*at) && at[-1] >= 'a' && at[-1] <= 'z';
        const char letter = (char)(is_capital(*at) ? *at - 'A' + 'a' : *at);
        text_buffer_add(scratch, starts_word ? " " : "");
        text_buffer_add_bytes(scratch, &letter, 1);
    }
    return scratch->failed
               ? NULL
               : text_arena_copy_bytes(&nouns->phrases, scratch->bytes, scratch->length);
}

static bool add_labels(struct nouns *nouns, enum noun_kind kind, struct text_buffer *scratch)
{
    const struct rules_file *file = nouns->files[kind] =
        rules_file(nouns->rules, SOURCES[kind].file);
    nouns->firsts[kind] = nouns->count;
    for (size_t row = 0; row < rules_rows(file); row++) {
        const char *key = rules_key(file, row);
        const char *label =
            SOURCES[kind].label == NULL ? "" : rules_text(file, row, SOURCES[kind].label);
        const char *phrase = in_lower_case(nouns, *label != '\0' ? label : key, scratch);
        const struct noun noun = {.kind = kind,
                                  .row = (int32_t)row,
                                  .key = key,
                                  .phrase = phrase,
                                  .is_one = kind == NOUN_XENOTYPE};
        if (phrase == NULL || !add(nouns, phrase, noun))
            return false;
    }
    return true;
}

static bool add_keys(struct nouns *nouns, enum noun_kind kind, struct text_buffer *scratch)
{
    for (size_t row = 0; row < rules_rows(nouns->files[kind]); row++) {
        const struct noun noun = *nouns_row(nouns, kind, row);
        const char *words = in_lower_case(nouns, noun.key, scratch);
        if (words == NULL || (strcmp(words, noun.phrase) != 0 && !add(nouns, words, noun)) ||
            (strchr(words, ' ') != NULL && !add(nouns, noun.key, noun)))
            return false;
    }
    return true;
}

static bool add_families(struct nouns *nouns, enum noun_kind kind)
{
    const struct rules_file *file = nouns->files[kind];
    bool added = true;
    for (size_t row = 0; added && row < rules_rows(file); row++) {
        struct noun noun = *nouns_row(nouns, kind, row);
        noun.is_family = true;
        added = add(nouns, nouns_family(nouns, kind, row), noun);
        size_t count = 0;
        const struct rules_item *words = rules_list(file, row, "Material", &count);
        for (size_t i = 0; added && i < count; i++)
            added = add(nouns, words[i].name,
                        (struct noun){.kind = NOUN_FINISH, .phrase = words[i].name});
    }
    return added;
}

static const struct noun *row_with_key(const struct nouns *nouns, enum noun_kind kind,
                                       const char *key)
{
    for (size_t row = 0; kind < NOUN_FILES && row < rules_rows(nouns->files[kind]); row++) {
        if (text_same_name(rules_key(nouns->files[kind], row), key))
            return nouns_row(nouns, kind, row);
    }
    return NULL;
}

static bool add_group(struct nouns *nouns, const struct rules_file *groups, size_t row)
{
    size_t count = 0;
    const struct rules_item *phrases = rules_list(groups, row, "Phrases", &count);
    const char *key = rules_text(groups, row, "Row");
    const struct noun sort = {
        .kind = (enum noun_kind)rules_index(groups, row, "Kind"),
        .row = -1,
        .key = rules_text(groups, row, "Kind"),
        .phrase = count > 0 ? phrases[0].name : "",
    };
    const struct noun *meant = *key == '\0' ? &sort : row_with_key(nouns, sort.kind, key);
    if (meant == NULL)
        return true;
    struct noun noun = *meant;
    noun.is_one = rules_number(groups, row, "bOne") != 0;
    bool added = true;
    for (size_t i = 0; added && i < count; i++)
        added = add(nouns, phrases[i].name, noun);
    return added;
}

bool nouns_read(struct nouns *nouns, const thorp_rules *rules)
{
    const struct rules_file *groups = rules_file(rules, "CommandNouns");
    struct text_buffer scratch = {0};
    bool added = true;
    nouns->rules = rules;
    for (enum noun_kind kind = 0; added && kind < NOUN_FILES; kind++)
        added = add_labels(nouns, kind, &scratch);
    for (size_t row = 0; added && row < rules_rows(groups); row++)
        added = add_group(nouns, groups, row);
    for (enum noun_kind kind = 0; added && kind < NOUN_FILES; kind++)
        added = add_keys(nouns, kind, &scratch);
    free(scratch.bytes);
    return added && add_families(nouns, NOUN_DESIGN) && add_families(nouns, NOUN_STRUCTURE);
}

bool nouns_add_names(struct nouns *nouns, enum noun_kind kind, const struct column *names)
{
    bool added = true;
    for (size_t row = 0; added && row < rules_rows(nouns->files[kind]); row++) {
        const char *name = column_text(names, row);
        added = !text_is_utf8(name, strlen(name)) || add(nouns, name, *nouns_row(nouns, kind, row));
    }
    return added;
}

void nouns_free(struct nouns *nouns)
{
    dictionary_free(&nouns->words);
    text_arena_free(&nouns->phrases);
    free(nouns->senses);
    *nouns = (struct nouns){0};
}
