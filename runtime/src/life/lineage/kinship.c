/* How closely people are related. */
#include "life/lineage/parts.h"

#include <stdlib.h>

enum {
    CLOSE_STEPS = 4, /* up to a shared forebear and down again: first cousins */
    PEDIGREE_SIZE = 2 << CLOSE_STEPS,
    LINE_STEPS = 12 /* how far back a direct line is followed, for those who live very long */
};

/* The person is at place 1, and the parents of place n are at 2n and 2n + 1. */
static void fill_pedigree(const struct lineage *lineage, int32_t id, int32_t out[PEDIGREE_SIZE])
{
    out[1] = id;
    for (size_t place = 2; place < PEDIGREE_SIZE; place++) {
        const int32_t child = out[place / 2];
        out[place] = child == 0 ? 0 : lineage->parent[place % 2][lineage_entry(child)];
    }
}

static int steps_to(unsigned place)
{
    return 31 - __builtin_clz(place);
}

static bool share_near_forebear(const struct lineage *lineage, int32_t one, int32_t other)
{
    int32_t ours[PEDIGREE_SIZE];
    int32_t theirs[PEDIGREE_SIZE];
    fill_pedigree(lineage, one, ours);
    fill_pedigree(lineage, other, theirs);
    for (unsigned our = 1; our < PEDIGREE_SIZE; our++) {
        const unsigned end = ours[our] == 0 ? 0 : PEDIGREE_SIZE >> steps_to(our);
        for (unsigned their = 1; their < end; their++) {
            if (theirs[their] == ours[our])
                return true;
        }
    }
    return false;
}

static bool descends(const struct lineage *lineage, int32_t id, int32_t forebear)
{
    struct branch {
        int32_t id, steps;
    } open[LINE_STEPS + 1] = {{id, 0}};
    for (size_t count = 1; count > 0;) {
        const struct branch branch = open[--count];
        if (branch.id == forebear)
            return true;
        if (branch.id < forebear || branch.steps == LINE_STEPS)
            continue;
        for (int side = 0; side < SEXES; side++)
            open[count++] =
                (struct branch){lineage->parent[side][lineage_entry(branch.id)], branch.steps + 1};
    }
    return false;
}

bool lineage_are_close_kin(const struct lineage *lineage, int32_t one, int32_t other)
{
    return share_near_forebear(lineage, one, other) ||
           descends(lineage, MAX(one, other), MIN(one, other));
}

/* Relatedness follows Henderson's decomposition. Everyone's genes are the mean of their parents'
 * plus something of their own, and two people are related through each forebear by the product of
 * their shares in that. */
struct forebear {
    int32_t id;
    int32_t parents[SEXES]; /* places in the list, or 0 */
    double share;           /* working memory */
    double own;             /* the variance of what is their own */
    double self;            /* their relatedness to themselves: 1 plus their inbreeding */
};

/* Marks the person and their forebears with the steps up to them, and counts them. */
static size_t climb(const struct lineage *lineage, int32_t id, struct kinship *kin)
{
    size_t count = 0;
    kin[lineage_entry(id)].ways = 1;
    for (size_t entry = (size_t)id; entry-- > 0;) {
        count += kin[entry].ways != 0;
        for (int side = 0; kin[entry].ways != 0 && side < SEXES; side++) {
            const int32_t parent = lineage->parent[side][entry];
            struct kinship *above = parent == 0 ? NULL : &kin[lineage_entry(parent)];
            if (above != NULL && (above->ways == 0 || above->up > kin[entry].up))
                *above = (struct kinship){.up = kin[entry].up + 1, .ways = 1};
        }
    }
    return count;
}

/* Leaves in each earlier place the share that this one has from it. Place 0 takes what is unknown.
 */
static void trace(struct forebear *list, size_t place)
{
    for (size_t i = 0; i < place; i++)
        list[i].share = 0;
    list[place].share = 1;
    list[place].self = 0;
    for (size_t i = place; i > 0; i--) {
        list[place].self += list[i].share * list[i].share * list[i].own;
        for (int side = 0; side < SEXES; side++)
            list[list[i].parents[side]].share += list[i].share / 2;
    }
}

/* Gives each forebear what they alone add to their relatedness with the person. */
static bool weigh_forebears(const struct lineage *lineage, int32_t id, size_t count,
                            struct kinship *kin)
{
    struct forebear *list = calloc(count + 1, sizeof *list);
    int32_t *place_of = calloc((size_t)id + 1, sizeof *place_of);
    const bool ready = list != NULL && place_of != NULL;
    int32_t place = 0;
    for (int32_t member = 1; ready && member <= id; member++) {
        if (kin[lineage_entry(member)].ways == 0)
            continue;
        place_of[member] = ++place;
        list[place] = (struct forebear){.id = member, .own = 1};
        for (int side = 0; side < SEXES; side++) {
            list[place].parents[side] = place_of[lineage->parent[side][lineage_entry(member)]];
            list[place].own -= list[list[place].parents[side]].self / 4;
        }
        trace(list, (size_t)place);
    }
    /* The person came last, so the shares are theirs. */
    for (; place > 0; place--)
        kin[lineage_entry(list[place].id)].relatedness = list[place].share * list[place].own;
    free(list);
    free(place_of);
    return ready;
}

/* A direct line is the nearest; then the fewest steps; then the fewest upwards. */
static int64_t remoteness(struct kinship kinship)
{
    return (int64_t)(kinship.up > 0) << 62 | (int64_t)(kinship.up + kinship.down) << 30 |
           kinship.up;
}

static void inherit(struct kinship *child, struct kinship parent)
{
    child->relatedness += parent.relatedness / 2;
    const bool is_forebear = child->ways != 0 && child->down == 0;
    if (parent.ways == 0 || is_forebear)
        return;
    parent.down++;
    parent.relatedness = child->relatedness;
    if (child->ways == 0 || remoteness(parent) < remoteness(*child))
        *child = parent;
    else if (remoteness(parent) == remoteness(*child))
        child->ways = 2;
}

struct kinship *kinship_of_all(const struct lineage *lineage, int32_t id)
{
    struct kinship *kin = calloc(lineage->table->rows, sizeof *kin);
    if (kin == NULL || !weigh_forebears(lineage, id, climb(lineage, id, kin), kin)) {
        free(kin);
        return NULL;
    }
    for (size_t entry = 0; entry < lineage->table->rows; entry++) {
        for (int side = 0; side < SEXES; side++) {
            const int32_t parent = lineage->parent[side][entry];
            if (parent != 0)
                inherit(&kin[entry], kin[lineage_entry(parent)]);
        }
    }
    return kin;
}
