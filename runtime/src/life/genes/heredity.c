/* How natures are drawn and handed on. Genes are unlinked, and each draw is addressed by its name.
 */
#include "base/draw.h"
#include "base/error.h"
#include "base/text.h"
#include "life/life.h"
#include "rules/keys.h"

enum {
    DRAW_SEX = 0x900,
    DRAW_XENOTYPE = 0x901,
    DRAW_GENOME = 0x902
};

/* In the order of the schema's choices. */
enum inheritance {
    INHERITANCE_DOMINANT,
    INHERITANCE_RECESSIVE,
    INHERITANCE_ADDITIVE
};

const char *const SEX_NAMES[] = {"female", "male"};

static double total_weight(const struct genetics *genetics)
{
    double total = 0;
    for (size_t xenotype = 0; xenotype < genetics->xenotype_count; xenotype++)
        total += genetics->weights[xenotype];
    return total;
}

static void read_rules(struct genetics *genetics, const thorp_rules *rules)
{
    genetics->genes = rules_file(rules, "Genes");
    genetics->xenotypes = rules_file(rules, "Xenotypes");
    genetics->gene_count = rules_rows(genetics->genes);
    genetics->xenotype_count = rules_rows(genetics->xenotypes);
    genetics->female_ratio = rules_number(rules_file(rules, "Life"), 0, "FemaleRatio");
    const double variety = rules_number(rules_file(rules, "Life"), 0, "GeneVariety");
    for (size_t gene = 0; gene < genetics->gene_count; gene++) {
        const int32_t inheritance = rules_index(genetics->genes, gene, "Inheritance");
        genetics->dominant |= (uint64_t)(inheritance == INHERITANCE_DOMINANT) << gene;
        genetics->recessive |= (uint64_t)(inheritance == INHERITANCE_RECESSIVE) << gene;
        genetics->addresses[gene] = draw_address_of(rules_key(genetics->genes, gene));
        genetics->frequencies[gene] = variety * rules_number(genetics->genes, gene, "Frequency");
    }
    for (size_t xenotype = 0; xenotype < genetics->xenotype_count; xenotype++) {
        size_t count = 0;
        const struct rules_item *mates =
            rules_list(genetics->xenotypes, xenotype, "BreedsWith", &count);
        genetics->weights[xenotype] = rules_number(genetics->xenotypes, xenotype, "Weight");
        genetics->mates[xenotype] |= (uint64_t)1 << xenotype;
        for (size_t i = 0; i < count; i++) {
            genetics->mates[xenotype] |= (uint64_t)1 << mates[i].index;
            genetics->mates[mates[i].index] |= (uint64_t)1 << xenotype;
        }
    }
}

thorp_status genetics_declare(struct life *life, struct context *context, thorp_error *error)
{
    static const char *const copies[] = {"maternal", "paternal"};
    struct genetics *genetics = &life->genetics;
    read_rules(genetics, context->rules);
    if (total_weight(genetics) == 0)
        return FAIL(error, THORP_ERR_RULES,
                    "Xenotypes.csv: every Weight is 0, so nobody can have a xenotype; raise one");

    struct table *table = state_add_follower(&context->state, "natures", life->people, 1);
    TABLE_BIND_LABELLED(table, "sex", genetics->sex, SEX_NAMES);
    column_bind(keys_add_column(table, "xenotype", genetics->xenotypes), &genetics->xenotype);
    const thorp_column genome = {
        .name = "genome", .type = THORP_UINT64, .width = COUNT_OF(copies), .parts = copies};
    column_bind(table_declare(table, &genome), &genetics->genome);
    return THORP_OK;
}

bool genetics_are_sound(const struct life *life)
{
    const struct genetics *genetics = &life->genetics;
    const size_t count = genetics->gene_count;
    const uint64_t unknown = count < MAX_GENES ? UINT64_MAX << count : 0;
    bool sound = true;
    for (size_t row = 0; row < life->people->rows; row++) {
        const struct genome genome = genetics->genome[row];
        sound &= genetics->sex[row] >= 0 && genetics->xenotype[row] >= 0 &&
                 ((genome.maternal | genome.paternal) & unknown) == 0;
    }
    return sound;
}

thorp_status genetics_read_sex(const char *text, const char *what, thorp_status refusal,
                               int32_t *out, thorp_error *error)
{
    for (*out = 0; *out < SEXES; ++*out) {
        if (text_same_name(SEX_NAMES[*out], text))
            return THORP_OK;
    }
    return FAIL(error, refusal, "%s is '%s'; give 'female' or 'male'", what, EXCERPT(text));
}

int32_t genetics_roll_sex(const struct genetics *genetics, uint64_t seed, uint64_t key)
{
    return draw_unit(draw(seed, DRAW_SEX, key, 0)) < genetics->female_ratio ? SEX_FEMALE : SEX_MALE;
}

static int32_t roll_xenotype(const struct genetics *genetics, uint64_t seed, uint64_t key)
{
    double pick = total_weight(genetics) * draw_unit(draw(seed, DRAW_XENOTYPE, key, 0));
    int32_t chosen = 0;
    for (size_t xenotype = 0; xenotype < genetics->xenotype_count && pick >= 0; xenotype++) {
        if (genetics->weights[xenotype] > 0)
            chosen = (int32_t)xenotype;
        pick -= genetics->weights[xenotype];
    }
    return chosen;
}

static void set_copies(struct genome *genome, size_t gene, uint64_t luck, double frequency)
{
    const uint64_t below = (uint64_t)(frequency * 0x1p32);
    const uint64_t others = ~((uint64_t)1 << gene);
    genome->maternal = (genome->maternal & others) | (uint64_t)(luck >> 32 < below) << gene;
    genome->paternal = (genome->paternal & others) | (uint64_t)((uint32_t)luck < below) << gene;
}

static struct genome roll_genome(const struct genetics *genetics, uint64_t seed, uint64_t key,
                                 int32_t xenotype)
{
    const uint64_t luck = draw(seed, DRAW_GENOME, key, 0);
    struct genome genome = {0, 0};
    for (size_t gene = 0; gene < genetics->gene_count; gene++) {
        if (genetics->frequencies[gene] > 0)
            set_copies(&genome, gene, draw_within(luck, genetics->addresses[gene]),
                       genetics->frequencies[gene]);
    }
    size_t count = 0;
    const struct rules_item *own =
        rules_list(genetics->xenotypes, (size_t)xenotype, "Genes", &count);
    for (size_t i = 0; i < count; i++)
        set_copies(&genome, (size_t)own[i].index,
                   draw_within(luck, genetics->addresses[own[i].index]), own[i].number);
    return genome;
}

void genetics_roll(struct life *life, uint64_t seed, size_t first_row)
{
    struct genetics *genetics = &life->genetics;
    for (size_t row = first_row; row < life->people->rows; row++) {
        const uint64_t key = life_key(life, row);
        if (genetics->sex[row] < 0)
            genetics->sex[row] = genetics_roll_sex(genetics, seed, key);
        if (genetics->xenotype[row] < 0)
            genetics->xenotype[row] = roll_xenotype(genetics, seed, key);
        genetics->genome[row] = roll_genome(genetics, seed, key, genetics->xenotype[row]);
    }
}

/* One of the parent's two copies of each gene: the maternal one where `picks` has a bit. */
static uint64_t gamete(struct genome parent, uint64_t picks)
{
    return (parent.maternal & picks) | (parent.paternal & ~picks);
}

struct nature genetics_cross(const struct genetics *genetics, uint64_t seed, uint64_t key,
                             size_t mother, size_t father)
{
    const uint64_t luck = draw(seed, DRAW_GENOME, key, 1);
    struct genome picks = {0, 0};
    for (size_t gene = 0; gene < genetics->gene_count; gene++)
        set_copies(&picks, gene, draw_within(luck, genetics->addresses[gene]), 0.5);
    const bool takes_after_mother = draw_unit(draw(seed, DRAW_XENOTYPE, key, 1)) < 0.5;
    return (struct nature){
        .sex = genetics_roll_sex(genetics, seed, key),
        .xenotype = genetics->xenotype[takes_after_mother ? mother : father],
        .genome = {gamete(genetics->genome[mother], picks.maternal),
                   gamete(genetics->genome[father], picks.paternal)},
    };
}

bool genetics_can_cross(const struct genetics *genetics, size_t mother, size_t father)
{
    return genetics->mates[genetics->xenotype[mother]] >> genetics->xenotype[father] & 1;
}

float genetics_expression(const struct genetics *genetics, struct genome genome, size_t gene)
{
    const int copies = genome_copies(genome, gene);
    if (genetics->dominant >> gene & 1)
        return copies > 0 ? 1 : 0;
    if (genetics->recessive >> gene & 1)
        return copies == 2 ? 1 : 0;
    return (float)copies / 2;
}
