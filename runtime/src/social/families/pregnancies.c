/* The children who are on their way, and what they inherit. */
#include "base/draw.h"
#include "base/error.h"
#include "base/ordering.h"
#include "rules/keys.h"
#include "social/families/parts.h"

#include <stdio.h>

void pregnancies_declare(struct families *families, struct context *context)
{
    const struct life *life = families->life;
    struct pregnancies *unborn = &families->pregnancies;
    struct table *table = unborn->table = state_add(&context->state, "pregnancies", 0);
    table_limit(table, THORP_MAX_PEOPLE);
    TABLE_BIND(table, "mother", unborn->mother);
    TABLE_BIND(table, "father", unborn->father);
    TABLE_BIND(table, "progress", unborn->progress);
    TABLE_BIND(table, "key", unborn->key);
    TABLE_BIND_LABELLED(table, "sex", unborn->sex, SEX_NAMES);
    column_bind(keys_add_column(table, "xenotype", life->genetics.xenotypes), &unborn->xenotype);
    TABLE_BIND(table, "maternal", unborn->maternal);
    TABLE_BIND(table, "paternal", unborn->paternal);
    for (size_t trait = 0; trait < life->trait_count; trait++) {
        char name[THORP_MAX_NAME_BYTES];
        (void)snprintf(name, sizeof name, "trait_%zu", trait);
        TABLE_BIND(table, name, unborn->traits[trait]);
    }
    look_shelf_declare(&unborn->look, families->looks, table);
}

static bool is_sound(const struct families *families, size_t place)
{
    const struct pregnancies *unborn = &families->pregnancies;
    const struct lineage *lineage = families->lineage;
    const struct life *life = families->life;
    const int32_t mother = unborn->mother[place];
    const int32_t father = unborn->father[place];
    const size_t genes = life->genetics.gene_count;
    bool sound =
        lineage_has(lineage, mother) && lineage_is_here(lineage, mother) &&
        lineage_has(lineage, father) && (place == 0 || unborn->mother[place - 1] < mother) &&
        lineage->sex[lineage_entry(mother)] == SEX_FEMALE &&
        lineage->sex[lineage_entry(father)] == SEX_MALE && unborn->sex[place] >= 0 &&
        unborn->xenotype[place] >= 0 && unborn->progress[place] >= 0 &&
        unborn->progress[place] <= 1 &&
        (genes == MAX_GENES || (unborn->maternal[place] | unborn->paternal[place]) >> genes == 0);
    for (size_t trait = 0; trait < life->trait_count; trait++)
        sound &= fabsf(unborn->traits[trait][place]) <= 1;
    return sound && look_shelf_is_sound(&unborn->look, place);
}

bool pregnancies_are_sound(const struct families *families)
{
    bool sound = true;
    for (size_t place = 0; sound && place < families->pregnancies.table->rows; place++)
        sound = is_sound(families, place);
    return sound;
}

ptrdiff_t pregnancy_of(const struct families *families, size_t mother)
{
    const struct pregnancies *unborn = &families->pregnancies;
    return row_of_rising_id(unborn->mother, unborn->table->rows, life_id(families->life, mother));
}

/* Chance makes up the variance that averaging two parents loses, so generations are as varied as
 * the founders. */
static float inherit_trait(const struct families *families, uint64_t seed, uint64_t key,
                           size_t trait, double parents_mean)
{
    const struct rules_file *traits = families->life->trait_rules;
    const double heritability = families->rules.heritability;
    const double mean = rules_number(traits, trait, "Mean");
    const double spread =
        rules_number(traits, trait, "Spread") * sqrt(1 - heritability * heritability / 2);
    const uint64_t luck =
        draw(seed, DRAW_CHILD_TRAIT, key, draw_address_of(rules_key(traits, trait)));
    const double triangular = draw_unit(luck) - draw_unit(draw_within(luck, 0));
    return (float)CLAMP(mean + heritability * (parents_mean - mean) + spread * triangular, -1, 1);
}

/* The same two people have the same first child in every arm of a study, whenever it comes. */
static uint64_t key_of_child(const struct families *families, uint64_t seed, size_t mother,
                             size_t father)
{
    const struct life *life = families->life;
    const int32_t order = lineage_count_children(families->lineage, life_id(life, mother));
    return draw_within(draw(seed, DRAW_CHILD_KEY, life_key(life, mother), life_key(life, father)),
                       (uint64_t)order);
}

thorp_status pregnancy_begin(struct families *families, const struct context *context,
                             size_t mother, size_t father, double progress, thorp_error *error)
{
    const struct life *life = families->life;
    struct pregnancies *unborn = &families->pregnancies;
    const uint64_t seed = *context->seed;
    const size_t last = unborn->table->rows;
    TRY(table_grow(unborn->table, 1, error));
    const uint64_t key = key_of_child(families, seed, mother, father);
    const struct nature nature = genetics_cross(&life->genetics, seed, key, mother, father);
    unborn->mother[last] = life_id(life, mother);
    unborn->father[last] = life_id(life, father);
    unborn->progress[last] = progress;
    unborn->key[last] = key;
    unborn->sex[last] = nature.sex;
    unborn->xenotype[last] = nature.xenotype;
    unborn->maternal[last] = nature.genome.maternal;
    unborn->paternal[last] = nature.genome.paternal;
    for (size_t trait = 0; trait < life->trait_count; trait++) {
        const double sum =
            (double)life_trait(life, mother, trait) + life_trait(life, father, trait);
        unborn->traits[trait][last] = inherit_trait(families, seed, key, trait, sum / 2);
    }
    const struct sitter child = {.key = key, .sex = nature.sex, .xenotype = nature.xenotype};
    const struct look look = looks_of_child(families->looks, &child, mother, father);
    look_shelf_put(&unborn->look, last, &look);
    size_t place = last;
    while (place > 0 && unborn->mother[place - 1] > unborn->mother[last])
        place--;
    table_shift_row(unborn->table, last, place);
    return THORP_OK;
}

thorp_status pregnancy_end(struct families *families, size_t mother, thorp_error *error)
{
    const ptrdiff_t place = pregnancy_of(families, mother);
    if (place < 0)
        return THORP_OK;
    TRY(table_reserve(families->pregnancies.table, 0, error));
    table_remove(families->pregnancies.table, (size_t)place);
    return THORP_OK;
}

/* A short life shortens a pregnancy, but a long one does not lengthen it. */
void pregnancies_advance(struct families *families, double days)
{
    const struct life *life = families->life;
    struct pregnancies *unborn = &families->pregnancies;
    const double usual = years_in(life, days) / families->rules.pregnancy_years;
    const double rounding = 1e-9;
    for (size_t place = 0; place < unborn->table->rows; place++) {
        const size_t mother = row_of(families, unborn->mother[place]);
        if (life->ages.frozen[mother] || !is_grown(life, mother))
            continue;
        const double progress =
            unborn->progress[place] + usual * MAX(haste_of_life(life, mother), 1);
        unborn->progress[place] = progress + rounding < 1 ? progress : 1;
    }
}
