/* The English for each kind of kin. */
#include "life/lineage/parts.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WORD_SIZE = 28
};

static const char *const PARENTS[SEXES] = {"mother", "father"};
static const char *const CHILDREN[SEXES] = {"daughter", "son"};
static const char *const SIBLINGS[SEXES] = {"sister", "brother"};
static const char *const PARENTS_SIBLINGS[SEXES] = {"aunt", "uncle"};
static const char *const SIBLINGS_CHILDREN[SEXES] = {"niece", "nephew"};

/* From a list for small numbers, and with figures for the others. */
static const char *spell(int32_t number, const char *const words[3], const char *ending,
                         char out[WORD_SIZE])
{
    if (number < 3)
        return words[MAX(number, 0)];
    (void)snprintf(out, WORD_SIZE, "%d%s", number, ending);
    return out;
}

static const char *greats(int32_t count, char out[WORD_SIZE])
{
    static const char *const words[] = {"", "great-", "great-great-"};
    return spell(count, words, "x great-", out);
}

static const char *ordinal(int32_t number, char out[WORD_SIZE])
{
    static const char *const words[] = {"", "first", "second"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool is_plain = number % 10 > 3 || number % 100 / 10 == 1;
    return number == 3 ? "third" : spell(number, words, endings[is_plain ? 0 : number % 10], out);
}

void kinship_in_words(struct kinship kinship, int32_t sex, char out[RELATION_SIZE])
{
    const int32_t near = MIN(kinship.up, kinship.down);
    const int32_t apart = MAX(kinship.up, kinship.down) - near;
    const bool is_older = kinship.up > kinship.down;
    char words[2][WORD_SIZE];
    if (near == 0) {
        (void)snprintf(out, RELATION_SIZE, "%s%s%s", greats(apart - 2, words[0]),
                       apart > 1 ? "grand" : "", (is_older ? PARENTS : CHILDREN)[sex]);
    } else if (near == 1) {
        const char *half = apart > 1 ? "half " : "half-";
        const char *const *kind = is_older ? PARENTS_SIBLINGS : SIBLINGS_CHILDREN;
        (void)snprintf(out, RELATION_SIZE, "%s%s%s", kinship.ways == 1 ? half : "",
                       greats(apart - 1, words[0]), (apart == 0 ? SIBLINGS : kind)[sex]);
    } else {
        static const char *const times[] = {"", "once removed", "twice removed"};
        (void)snprintf(out, RELATION_SIZE, "%s%s cousin%s%s", kinship.ways == 1 ? "half " : "",
                       ordinal(near - 1, words[0]), apart > 0 ? " " : "",
                       spell(apart, times, " times removed", words[1]));
    }
}

bool lineage_name_relation(const struct lineage *lineage, int32_t id, int32_t other,
                           char out[RELATION_SIZE])
{
    struct kinship *kin = kinship_of_all(lineage, id);
    if (kin == NULL)
        return false;
    out[0] = '\0';
    if (other != id && kin[lineage_entry(other)].ways != 0)
        kinship_in_words(kin[lineage_entry(other)], lineage->sex[lineage_entry(other)], out);
    free(kin);
    return true;
}
