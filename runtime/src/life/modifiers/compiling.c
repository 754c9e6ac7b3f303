/* From all that bears on one person to their row of the flat arrays. */
#include "base/error.h"
#include "life/modifiers/parts.h"

#include <float.h>

const struct event_kind PERSON_CHANGED = {"changed"};

struct tally {
    struct stats stats;
    float need_factors[MAX_NEEDS];
    uint32_t needs; /* a bit for each that they have */
};

/* A factor to a degree. It stays finite, so that a later 0 still gives 0. */
static float scaled(float so_far, double factor, float degree)
{
    const float applied = degree == 1 ? (float)factor : 1 + ((float)factor - 1) * degree;
    const float product = so_far * MAX(applied, 0);
    return MIN(product, FLT_MAX);
}

void modifiers_apply(const struct life *life, struct stats *stats, const struct rules_item *effects,
                     size_t count, float degree)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t stat = life->modifiers.lists->stat_of_row[effects[i].index];
        if (stat >= FIRST_FACTOR)
            stats->of[stat] = scaled(stats->of[stat], effects[i].number, degree);
        else
            stats->of[stat] += (float)effects[i].number * degree;
    }
}

static void count_in(const struct life *life, struct tally *tally, const struct effects *effects,
                     float degree)
{
    modifiers_apply(life, &tally->stats, effects->stats, effects->stat_count, degree);
    for (size_t i = 0; i < effects->need_count; i++) {
        const int32_t need = effects->needs[i].index;
        tally->need_factors[need] =
            scaled(tally->need_factors[need], effects->needs[i].number, degree);
        tally->needs |= (uint32_t)(degree > 0) << need;
    }
}

static void count_nature(const struct life *life, struct tally *tally, size_t row)
{
    const struct effect_lists *lists = life->modifiers.lists;
    const struct genetics *genetics = &life->genetics;
    for (size_t trait = 0; trait < life->trait_count; trait++) {
        const float degree = life_trait(life, row, trait);
        for (size_t stat = 0; stat < PERSONALITY_STATS; stat++)
            tally->stats.of[stat] += degree * lists->personality[trait][stat];
        count_in(life, tally, &lists->traits[trait], degree);
    }
    const struct genome genome = genetics->genome[row];
    for (uint64_t left = genetics_shown(genetics, genome); left != 0; left &= left - 1) {
        const size_t gene = (size_t)__builtin_ctzll(left);
        count_in(life, tally, &lists->genes[gene], genetics_expression(genetics, genome, gene));
    }
    count_in(life, tally, &lists->xenotypes[genetics->xenotype[row]], 1);
    count_in(life, tally, &lists->professions[((const int32_t *)life->profession->data)[row]], 1);
    if (life->ages.stage[row] >= 0)
        count_in(life, tally, &lists->stages[life->ages.stage[row]], 1);
}

static void count_body(const struct life *life, struct tally *tally, size_t row)
{
    const struct modifiers *modifiers = &life->modifiers;
    for (size_t slot = 0; slot < SLOTS; slot++) {
        const int32_t item = modifiers->worn[row][slot] - 1;
        if (item < 0 || !modifiers->lists->item_has_effects[item])
            continue;
        const struct effects effects =
            effects_of_row(modifiers->lists, modifiers->lists->items, (size_t)item);
        count_in(life, tally, &effects, 1);
    }
    for (size_t stat = 0; stat < STATS; stat++) {
        const float change = modifiers->injuries[row][stat];
        float *value = &tally->stats.of[stat];
        *value = stat >= FIRST_FACTOR ? scaled(*value, 1 + change, 1) : *value + change;
    }
}

static void keep_in_range(const struct effect_lists *lists, struct stats *stats)
{
    for (size_t stat = 0; stat < STATS; stat++)
        stats->of[stat] = CLAMP(stats->of[stat], lists->least.of[stat], lists->most.of[stat]);
}

/* Gives the CHANGED bits. */
static int32_t compile(struct life *life, size_t row)
{
    struct modifiers *modifiers = &life->modifiers;
    const struct effect_lists *lists = modifiers->lists;
    struct tally tally = {.stats = stats_neutral(), .needs = lists->universal_needs};
    for (size_t need = 0; need < lists->need_count; need++)
        tally.need_factors[need] = 1;
    count_nature(life, &tally, row);
    if (life->in_colony)
        count_body(life, &tally, row);
    keep_in_range(lists, &tally.stats);

    int32_t changed = 0;
    for (size_t stat = 0; stat < STATS; stat++) {
        if (modifiers->stats[stat][row] != tally.stats.of[stat])
            changed |= stat < PERSONALITY_STATS ? CHANGED_PERSONALITY : CHANGED_STATS;
        modifiers->stats[stat][row] = tally.stats.of[stat];
    }
    for (size_t need = 0; need < lists->need_count; need++) {
        const float factor = tally.needs >> need & 1 ? tally.need_factors[need] : 0;
        if (modifiers->need_factors[need][row] != factor)
            changed |= CHANGED_NEEDS;
        modifiers->need_factors[need][row] = factor;
    }
    return changed;
}

void modifiers_compile(struct life *life, size_t first_row)
{
    for (size_t row = first_row; row < life->people->rows; row++)
        compile(life, row);
    life->modifiers.compiled |= first_row == 0;
}

static thorp_status announce(const struct life *life, struct context *context, size_t row,
                             int32_t changed, thorp_error *error)
{
    const struct event event = {
        .kind = &PERSON_CHANGED, .who = life_id(life, row), .what = changed};
    return changed != 0 ? events_emit(&context->events, &event, error) : THORP_OK;
}

thorp_status modifiers_renew(struct life *life, struct context *context, size_t row,
                             thorp_error *error)
{
    /* Cryosleep stops needs without changing their factors. */
    return announce(life, context, row, compile(life, row) | CHANGED_NEEDS, error);
}

thorp_status modifiers_dress(struct life *life, struct context *context, size_t row,
                             const int32_t items[SLOTS], thorp_error *error)
{
    bool differs = false;
    for (size_t slot = 0; slot < SLOTS; slot++) {
        differs |= life->modifiers.worn[row][slot] != items[slot] + 1;
        life->modifiers.worn[row][slot] = items[slot] + 1;
    }
    return differs ? announce(life, context, row, compile(life, row), error) : THORP_OK;
}

thorp_status modifiers_injure(struct life *life, struct context *context, size_t row,
                              const struct stats *injuries, thorp_error *error)
{
    bool differs = false;
    for (size_t stat = 0; stat < STATS; stat++) {
        const float change = injuries->of[stat] - (stat >= FIRST_FACTOR ? 1.0F : 0.0F);
        const float bounded = CLAMP(change, -GREATEST_INJURY, GREATEST_INJURY);
        differs |= life->modifiers.injuries[row][stat] != bounded;
        life->modifiers.injuries[row][stat] = bounded;
    }
    return differs ? announce(life, context, row, compile(life, row), error) : THORP_OK;
}

struct stats modifiers_of_xenotype(const struct life *life, int32_t xenotype)
{
    const struct effects *effects = &life->modifiers.lists->xenotypes[xenotype];
    struct stats stats = stats_neutral();
    modifiers_apply(life, &stats, effects->stats, effects->stat_count, 1);
    keep_in_range(life->modifiers.lists, &stats);
    return stats;
}
