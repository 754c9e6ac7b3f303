#include "orders/words/roster.h"

#include "base/error.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

thorp_status roster_read(struct roster *roster, const struct column *names, size_t count,
                         thorp_error *error)
{
    roster->names = names;
    roster->count = count;
    roster->alike = calloc(count + 1, sizeof *roster->alike);
    if (roster->alike == NULL)
        return OUT_OF_MEMORY(error);
    for (size_t row = 0; row < count; row++) {
        const char *name = roster_name(roster, row);
        const bool typable = text_is_utf8(name, strlen(name)); /* a damaged save's may not be */
        struct meaning *meaning = dictionary_enter(&roster->words, typable ? name : "");
        if (meaning == NULL)
            return OUT_OF_MEMORY(error);
        roster->alike[row] = meaning->roles != 0 ? meaning->person : row;
        *meaning = (struct meaning){.roles = ROLE(NAME), .person = row};
    }
    return THORP_OK;
}

void roster_free(struct roster *roster)
{
    dictionary_free(&roster->words);
    free(roster->alike);
    *roster = (struct roster){0};
}

ptrdiff_t roster_choose(const struct roster *roster, const struct meaning *name, const char *typed)
{
    size_t row = name->person;
    if (roster->alike[row] == row)
        return (ptrdiff_t)row;
    while (!text_same_name(roster_name(roster, row), typed)) {
        if (roster->alike[row] == row)
            return -1;
        row = roster->alike[row];
    }
    return (ptrdiff_t)row;
}

const char *roster_nearest(const struct roster *roster, const char *typed)
{
    struct nearest_name nearest = {.wanted = typed};
    for (size_t row = 0; row < roster->count; row++)
        nearest_name_offer(&nearest, roster_name(roster, row));
    return nearest.best;
}
