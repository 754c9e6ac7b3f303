/* What the files of the lineage share. */
#ifndef THORP_LIFE_LINEAGE_PARTS_H
#define THORP_LIFE_LINEAGE_PARTS_H

#include "life/lineage.h"

/* What someone is to the person who is asked about, by the shortest way through a forebear. */
struct kinship {
    int32_t up, down;   /* generations to the forebear, and from there */
    int32_t ways;       /* 0 for no kin; 1 through one forebear; 2 through a couple, or more */
    double relatedness; /* twice the coefficient of kinship, by every way there is */
};

/* kinship.c. One for each entry, which the caller frees; or NULL if memory ran out. */
struct kinship *kinship_of_all(const struct lineage *lineage, int32_t id);

/* words.c. Such as "great-aunt", for kin of this sex. */
void kinship_in_words(struct kinship kinship, int32_t sex, char out[RELATION_SIZE]);

/* queries.c */
extern const struct request FAMILY_QUERY, KIN_QUERY;
extern const char *const FATE_NAMES[FATES];

#endif
