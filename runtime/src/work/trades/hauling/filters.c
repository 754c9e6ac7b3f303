/* A stockpile's terms: its priority, and the text that says what it takes. */
#include "base/text.h"
#include "items/stacks/arguments.h"
#include "work/trades/hauling/parts.h"

#include <string.h>

enum {
    MAX_FILTER_BYTES = 8192
};

struct clause {
    bool forbids;
    char name[MAX_FILTER_BYTES + 1];
};

/* Reads the next that is not blank, and moves `*filter` past it. */
static bool next_clause(const char **filter, struct clause *out)
{
    while (**filter != '\0') {
        const char *start = *filter;
        size_t length = strcspn(start, ",;\n");
        *filter += length + (start[length] != '\0');
        text_trim(&start, &length);
        if (length == 0)
            continue;
        out->forbids = *start == '-';
        start += out->forbids;
        length = MIN(length - out->forbids, MAX_FILTER_BYTES);
        text_trim(&start, &length);
        memcpy(out->name, start, length);
        out->name[length] = '\0';
        return true;
    }
    return false;
}

static void apply(const struct catalogue *catalogue, const struct clause *clause,
                  struct stockpile *pile)
{
    const int32_t good = catalogue_find_good(catalogue, clause->name);
    if (good < 0)
        return;
    for (int32_t item = catalogue_next_member(catalogue, good, -1); item >= 0;
         item = catalogue_next_member(catalogue, good, item)) {
        const uint64_t bit = (uint64_t)1 << (item % 64);
        uint64_t *word = &pile->allowed[item / 64];
        *word = clause->forbids ? *word & ~bit : *word | bit;
    }
}

void filter_compile(const struct catalogue *catalogue, const char *filter, struct stockpile *pile)
{
    struct clause clause;
    bool more = next_clause(&filter, &clause);
    memset(pile->allowed, !more || clause.forbids ? UINT8_MAX : 0, sizeof pile->allowed);
    for (; more; more = next_clause(&filter, &clause))
        apply(catalogue, &clause, pile);
}

thorp_status stockpile_check_terms(const struct hauling *hauling, struct stockpile_terms terms,
                                   thorp_status refusal, thorp_error *error)
{
    if (terms.priority < 0 || terms.priority > TOP_PRIORITY)
        return FAIL(error, refusal, "a stockpile's priority is %d; give one from 1 to %d",
                    terms.priority, TOP_PRIORITY);
    const char *filter = terms.filter != NULL ? terms.filter : "";
    if (strlen(filter) > MAX_FILTER_BYTES)
        return FAIL(error, refusal,
                    "a stockpile's filter may have %d bytes; name groups of Goods.csv in '%s'",
                    MAX_FILTER_BYTES, EXCERPT(filter));
    int32_t good = 0;
    for (struct clause clause; next_clause(&filter, &clause);)
        TRY(good_read(&hauling->items->catalogue,
                      &(struct argument){.given = true, .text = clause.name},
                      "the stockpile's filter", refusal, &good, error));
    return THORP_OK;
}

thorp_status stockpile_set_terms(struct hauling *hauling, size_t zone, struct stockpile_terms terms,
                                 thorp_error *error)
{
    if (terms.filter != NULL && !column_set_text(hauling->filter, zone, terms.filter))
        return OUT_OF_MEMORY(error);
    if (terms.priority != 0)
        hauling->priority[zone] = terms.priority;
    hauling->storage->layout = 0;
    return THORP_OK;
}
