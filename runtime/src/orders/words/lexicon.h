/* The verbs and the other words of typed orders, as the rules give them. */
#ifndef THORP_ORDERS_WORDS_LEXICON_H
#define THORP_ORDERS_WORDS_LEXICON_H

#include "orders/words/deeds.h"

/* The choices of CommandVerbs.Takes, in their order. */
enum complement {
    TAKES_NOTHING,
    TAKES_AREA, /* sizes, a place and words about them, all optional */
    TAKES_PLACE,
    TAKES_ACTIVITY, /* words about what is being done */
    TAKES_THINGS    /* what its deed does */
};

struct verb {
    const char *id;
    const char *phrase; /* its first, with which readings are written */
    enum complement takes;
    int32_t job; /* a row of Jobs.csv, or -1 for none; it narrows a deed down */
    enum deed deed;
    bool needs_somebody; /* it cannot be left for anyone */
};

/* Starts zeroed. It borrows texts from the rules. */
struct lexicon {
    const thorp_rules *rules;
    struct dictionary words;
    struct nouns nouns;
    struct verb *verbs;
    size_t verb_count;
    const char *first_phrases[ROLE_COUNT]; /* NULL where a role has none */
};

/* Refuses words that lack their verb or their value, and verbs that don't suit their jobs. */
thorp_status lexicon_check(const thorp_rules *rules, thorp_error *error);

/* It checks too. The lexicon needs freeing even if this fails. */
thorp_status lexicon_read(struct lexicon *lexicon, const thorp_rules *rules, thorp_error *error);
void lexicon_free(struct lexicon *lexicon);

/* One of the verbs in the Or of a verb's phrase, or NULL after the last. */
const struct verb *lexicon_other_verb(const struct lexicon *lexicon, const struct meaning *phrase,
                                      size_t index);

/* The phrase most like a mistyped word, or NULL if none is close. */
const char *lexicon_nearest(const struct lexicon *lexicon, const char *typed, bool verbs_only);

#endif
