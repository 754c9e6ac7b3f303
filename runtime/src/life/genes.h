/* Sex, xenotype and genome: what a person is born with, and hands on. */
#ifndef THORP_LIFE_GENES_H
#define THORP_LIFE_GENES_H

#include "base/system.h"
#include "rules/rules.h"

enum {
    MAX_GENES = 64, /* these two repeat the schemas' limits */
    MAX_XENOTYPES = 64
};

enum sex {
    SEX_FEMALE,
    SEX_MALE,
    SEXES
};

/* A bit for each row of Genes.csv, in the copy from each parent. */
struct genome {
    uint64_t maternal, paternal;
};

struct nature {
    int32_t sex;
    int32_t xenotype; /* a row of Xenotypes.csv */
    struct genome genome;
};

struct life;

struct genetics {
    const struct rules_file *genes, *xenotypes;
    size_t gene_count, xenotype_count;
    uint64_t dominant, recessive; /* the other genes add up, copy by copy */
    double female_ratio;
    uint64_t addresses[MAX_GENES];
    double frequencies[MAX_GENES];
    double weights[MAX_XENOTYPES];
    uint64_t mates[MAX_XENOTYPES]; /* a bit for each xenotype that it breeds with */

    int32_t *sex, *xenotype; /* by a person's row */
    struct genome *genome;
};

extern const char *const SEX_NAMES[SEXES];

thorp_status genetics_declare(struct life *life, struct context *context, thorp_error *error);
bool genetics_are_sound(const struct life *life);

/* These are functions of their arguments, and serve for creatures that have no row as well. */
int32_t genetics_roll_sex(const struct genetics *genetics, uint64_t seed, uint64_t key);

/* What the child with this key gets from two people. */
struct nature genetics_cross(const struct genetics *genetics, uint64_t seed, uint64_t key,
                             size_t mother, size_t father);

/* Whether the xenotypes of two people can have children together. */
bool genetics_can_cross(const struct genetics *genetics, size_t mother, size_t father);

static inline int genome_copies(struct genome genome, size_t gene)
{
    return (int)((genome.maternal >> gene & 1) + (genome.paternal >> gene & 1));
}

/* How far a gene shows: 0, a half or 1. */
float genetics_expression(const struct genetics *genetics, struct genome genome, size_t gene);

/* A bit for each gene that shows at all. */
static inline uint64_t genetics_shown(const struct genetics *genetics, struct genome genome)
{
    return (genome.maternal & genome.paternal) |
           ((genome.maternal | genome.paternal) & ~genetics->recessive);
}

/* For arrivals.c: draws the sex and xenotype of new rows where those are -1, and their genomes. */
void genetics_roll(struct life *life, uint64_t seed, size_t first_row);

/* The sex that a text names in any letter case. It fails with `refusal`, naming it as `what`. */
thorp_status genetics_read_sex(const char *text, const char *what, thorp_status refusal,
                               int32_t *out, thorp_error *error);

extern const struct request SET_GENE_ACTION, GENES_QUERY;

#endif
