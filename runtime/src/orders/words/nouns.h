/* What typed orders can be about: the labels and keys of rows of rules, and CommandNouns.csv. */
#ifndef THORP_ORDERS_WORDS_NOUNS_H
#define THORP_ORDERS_WORDS_NOUNS_H

#include "base/column.h"
#include "orders/words/dictionary.h"
#include "rules/rules.h"

/* The choices of CommandNouns.Kind, in their order. */
enum noun_kind {
    NOUN_PLANT,
    NOUN_ANIMAL,
    NOUN_ITEM,
    NOUN_GOODS,
    NOUN_RECIPE,
    NOUN_MATERIAL,
    NOUN_DESIGN,
    NOUN_STRUCTURE,
    NOUN_FURNITURE,
    NOUN_SKILL,
    NOUN_RITUAL,
    NOUN_SCHEDULE,
    NOUN_XENOTYPE,
    NOUN_FACTION,

    /* These have no file. */
    NOUN_TREE,
    NOUN_BUSH,
    NOUN_FOE,
    NOUN_STOCKPILE,
    NOUN_FIELD,
    NOUN_PASTURE,
    NOUN_AREA,
    NOUN_ZONE,
    NOUN_DISTRICT,
    NOUN_STOCK,
    NOUN_CATCH,
    NOUN_PATIENT,
    NOUN_SELF,
    NOUN_WOUND,
    NOUN_REFUGE,
    NOUN_FINISH, /* a word from the Material of a structure or a design */

    NOUN_FILES = NOUN_TREE
};

typedef uint32_t noun_set;

#define NOUN(name) ((noun_set)1 << NOUN_##name)

struct noun {
    enum noun_kind kind;
    int32_t row;        /* -1 for any of its kind */
    const char *key;    /* its name in a reading */
    const char *phrase; /* with which readings are written */
    bool is_family;     /* "wall": the first of several rows that differ in their material */
    bool is_one;
};

/* Starts zeroed. It borrows texts from the rules. */
struct nouns {
    const thorp_rules *rules;
    const struct rules_file *files[NOUN_FILES];
    size_t firsts[NOUN_FILES]; /* in `senses`, where each file's rows have a run */
    struct dictionary words;
    struct sense {
        struct noun noun;
        size_t next; /* one more than the place of the same phrase's next sense, or 0 */
    } * senses;
    size_t count, capacity;
    struct text_arena phrases;
};

/* These give false if memory ran out. The second adds what a world calls the rows of a kind. */
bool nouns_read(struct nouns *nouns, const thorp_rules *rules);
bool nouns_add_names(struct nouns *nouns, enum noun_kind kind, const struct column *names);
void nouns_free(struct nouns *nouns);

static inline const struct noun *nouns_row(const struct nouns *nouns, enum noun_kind kind,
                                           size_t row)
{
    return &nouns->senses[nouns->firsts[kind] + row].noun;
}

/* What may be meant: a row of one of some kinds, or any of one of some others. */
struct noun_filter {
    noun_set rows, sorts;
};

static inline bool noun_passes(const struct noun *noun, struct noun_filter filter)
{
    return ((noun->row < 0 ? filter.sorts : filter.rows) >> noun->kind & 1) != 0;
}

struct noun_match {
    const struct noun *noun; /* or NULL */
    size_t end;              /* the token after it, or where it would have started */
    bool is_plural;          /* of its label */
};

/* The longest that starts at a token, in the singular or the plural. Labels come first, then
 * CommandNouns.csv, then keys. */
struct noun_match nouns_match(const struct nouns *nouns, const struct tokens *tokens, size_t first,
                              struct noun_filter filter);

/* The phrase most like a mistyped word, or NULL if none is close. */
const char *nouns_nearest(const struct nouns *nouns, const char *typed, struct noun_filter filter);

/* finishes.c. A design, a structure or a piece of furniture as made of something, or NULL. */
const struct noun *nouns_in_finish(const struct nouns *nouns, const struct noun *thing,
                                   const char *finish);

/* What the rows of a family of designs or of structures share, such as "hut". */
const char *nouns_family(const struct nouns *nouns, enum noun_kind kind, size_t row);

#endif
