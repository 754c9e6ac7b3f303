/* Changing genes from outside, and asking who has which. */
#include "base/error.h"
#include "life/life.h"
#include "rules/keys.h"

static thorp_status set_gene(void *self, struct context *context, const struct argument *arguments,
                             thorp_error *error)
{
    struct life *life = self;
    struct genome *genome = &life->genetics.genome[arguments[0].row];
    const uint64_t bit = (uint64_t)1 << arguments[1].row;
    TRY(events_reserve(&context->events, 1, error));
    genome->maternal = (genome->maternal & ~bit) | (arguments[2].number > 0 ? bit : 0);
    genome->paternal = (genome->paternal & ~bit) | (arguments[2].number > 1 ? bit : 0);
    return modifiers_renew(life, context, arguments[0].row, error);
}

const struct request SET_GENE_ACTION = {
    .name = "People.SetGene",
    .description = "Says how many copies of a gene a person has, and so may hand on.",
    .act = set_gene,
    .parameters =
        {PERSON_PARAMETER("who", "The one who is changed."),
         {.name = "gene", .type = ARGUMENT_KEY, .file = "Genes", .description = "The gene."},
         {.name = "copies", .type = ARGUMENT_INTEGER, .high = 2, .description = "0, 1 or 2."}},
};

static thorp_status list_genes(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct life *life = self;
    const struct genetics *genetics = &life->genetics;
    size_t count = 0;
    for (size_t row = 0; row < life->people->rows; row++)
        count += (size_t)__builtin_popcountll(genetics->genome[row].maternal |
                                              genetics->genome[row].paternal);
    TRY(table_grow(out, count, error));
    int32_t *who = TABLE_VALUES(out, "who", int32_t);
    int32_t *genes = column_values(keys_add_column(out, "gene", genetics->genes));
    int32_t *copies = TABLE_VALUES(out, "copies", int32_t);
    double *shows = TABLE_VALUES(out, "shows", double);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < life->people->rows; row++) {
        const struct genome genome = genetics->genome[row];
        for (uint64_t left = genome.maternal | genome.paternal; left != 0; left &= left - 1) {
            const size_t gene = (size_t)__builtin_ctzll(left);
            *who++ = life_id(life, row);
            *genes++ = (int32_t)gene;
            *copies++ = genome_copies(genome, gene);
            *shows++ = genetics_expression(genetics, genome, gene);
        }
    }
    return THORP_OK;
}

const struct request GENES_QUERY = {
    .name = "genes",
    .description =
        "Each gene that somebody carries: its copies, and how far it shows, from 0 to 1.",
    .answer = list_genes,
};
