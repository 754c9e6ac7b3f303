/* Reading effects from the rules, and the tables that they are compiled into. */
#include "base/error.h"
#include "base/text.h"
#include "life/modifiers/parts.h"
#include "rules/keys.h"

#include <math.h>
#include <stdlib.h>

const char *const STAT_NAMES[] = {
    "Chattiness", "Charm",      "Warmth",    "Temper",  "Openness",  "Cheer",
    "Industry",   "Insulation", "Accuracy",  "Defence", "MoveSpeed", "WorkSpeed",
    "Learning",   "Strength",   "Toughness", "Pain",    "Bleeding",  "Healing",
    "Lifespan",   "AgingRate",  "Fertility", "Height",
};

/* Code divides by these. */
static bool must_be_positive(enum stat stat)
{
    return stat == STAT_MOVE_SPEED || stat == STAT_TOUGHNESS || stat == STAT_LIFESPAN ||
           stat == STAT_HEIGHT;
}

static thorp_status read_stats(struct effect_lists *lists, const struct rules_file *file,
                               thorp_error *error)
{
    for (enum stat stat = 0; stat < STATS; stat++) {
        const int32_t row = keys_find(file, STAT_NAMES[stat]);
        if (row < 0)
            return FAIL(error, THORP_ERR_RULES, "Stats.csv needs a row %s; put it back",
                        STAT_NAMES[stat]);
        lists->stat_of_row[row] = (uint8_t)stat;
        lists->least.of[stat] = (float)rules_number(file, (size_t)row, "Least");
        lists->most.of[stat] = (float)rules_number(file, (size_t)row, "Most");
        const float floor = must_be_positive(stat) ? 0.001F : 0;
        if (stat >= FIRST_FACTOR && lists->least.of[stat] < floor)
            return FAIL(error, THORP_ERR_RULES, "Stats.%s.Least is too low; give %s or more",
                        STAT_NAMES[stat], must_be_positive(stat) ? "0.001" : "0");
    }
    if (rules_rows(file) == STATS)
        return THORP_OK;
    return FAIL(error, THORP_ERR_RULES,
                "Stats.csv has %zu rows, and only the %d of the base rules do anything; take the "
                "others out",
                rules_rows(file), STATS);
}

struct effects effects_of_row(const struct effect_lists *lists, const struct rules_file *file,
                              size_t row)
{
    struct effects effects = {0};
    effects.stats = rules_list(file, row, "Effects", &effects.stat_count);
    if (lists->need_count > 0)
        effects.needs = rules_list(file, row, "NeedFactors", &effects.need_count);
    return effects;
}

/* `out` is NULL for the items, of which it is only noted whether they have any. */
static thorp_status read_effects(struct effect_lists *lists, const struct rules_file *file,
                                 struct effects *out, thorp_error *error)
{
    for (size_t row = 0; row < rules_rows(file); row++) {
        const struct effects effects = effects_of_row(lists, file, row);
        for (size_t i = 0; i < effects.stat_count; i++) {
            const struct rules_item *effect = &effects.stats[i];
            if (lists->stat_of_row[effect->index] >= FIRST_FACTOR && effect->number < 0)
                return FAIL(
                    error, THORP_ERR_RULES,
                    "%s.%s.Effects: %s is %s, but it is a factor; give 0.8 for a fifth less",
                    rules_file_name(file), rules_key(file, row), effect->name,
                    NUMBER_TEXT(effect->number));
        }
        if (out != NULL)
            out[row] = effects;
        else
            lists->item_has_effects[row] = effects.stat_count + effects.need_count > 0;
    }
    return THORP_OK;
}

static thorp_status read_lists(struct effect_lists *lists, const struct life *life,
                               const thorp_rules *rules, thorp_error *error)
{
    TRY(read_stats(lists, rules_file(rules, "Stats"), error));
    for (size_t trait = 0; trait < life->trait_count; trait++) {
        for (size_t stat = 0; stat < PERSONALITY_STATS; stat++)
            lists->personality[trait][stat] =
                (float)rules_number(life->trait_rules, trait, STAT_NAMES[stat]);
    }
    if (life->in_colony) {
        const struct rules_file *needs = rules_file(rules, "Needs");
        lists->need_count = rules_rows(needs);
        for (size_t need = 0; need < lists->need_count; need++)
            lists->universal_needs |= (uint32_t)(rules_number(needs, need, "bUniversal") != 0)
                                      << need;
        lists->items = rules_file(rules, "Items");
        TRY(read_effects(lists, lists->items, NULL, error));
    }
    TRY(read_effects(lists, life->trait_rules, lists->traits, error));
    TRY(read_effects(lists, life->profession_rules, lists->professions, error));
    TRY(read_effects(lists, life->ages.stages, lists->stages, error));
    TRY(read_effects(lists, life->genetics.genes, lists->genes, error));
    return read_effects(lists, life->genetics.xenotypes, lists->xenotypes, error);
}

/* It follows from the state, and lives in a table so that it keeps up with the people's rows. */
static void bind_derived(struct table *table, const char *name, float **pointer)
{
    struct column *column = table_add(table, name, THORP_FLOAT32);
    if (column != NULL)
        column->unhashed = true;
    column_bind(column, pointer);
}

static void declare_colonists(struct life *life, struct context *context)
{
    struct modifiers *modifiers = &life->modifiers;
    struct state *state = &context->state;
    const struct rules_file *needs = rules_file(context->rules, "Needs");
    struct table *factors = state_add_follower(state, "need_factors", life->people, 1);
    for (size_t need = 0; need < rules_rows(needs); need++)
        bind_derived(factors, rules_key(needs, need), &modifiers->need_factors[need]);
    struct table *worn = state_add_follower(state, "worn", life->people, SLOTS);
    column_bind(table_add(worn, "item_after", THORP_INT32), &modifiers->worn);
    struct table *injuries = state_add_follower(state, "impairments", life->people, STATS);
    column_bind(table_add(injuries, "change", THORP_FLOAT32), &modifiers->injuries);
}

thorp_status modifiers_declare(struct life *life, struct context *context, thorp_error *error)
{
    struct modifiers *modifiers = &life->modifiers;
    modifiers->lists = calloc(1, sizeof *modifiers->lists);
    if (modifiers->lists == NULL)
        return OUT_OF_MEMORY(error);
    const struct life *original = context_original(context, &LIFE_SYSTEM);
    if (original != NULL) {
        *modifiers->lists = *original->modifiers.lists;
        modifiers->compiled = original->modifiers.compiled;
    } else {
        TRY(read_lists(modifiers->lists, life, context->rules, error));
    }
    struct table *stats = state_add_follower(&context->state, "stats", life->people, 1);
    for (size_t stat = 0; stat < STATS; stat++)
        bind_derived(stats, STAT_NAMES[stat], &modifiers->stats[stat]);
    if (life->in_colony)
        declare_colonists(life, context);
    return THORP_OK;
}

bool modifiers_are_sound(const struct life *life)
{
    const struct modifiers *modifiers = &life->modifiers;
    bool sound = true;
    for (size_t row = 0; life->in_colony && row < life->people->rows; row++) {
        for (size_t slot = 0; slot < SLOTS; slot++)
            sound &= (size_t)modifiers->worn[row][slot] <= rules_rows(modifiers->lists->items);
        for (size_t stat = 0; stat < STATS; stat++)
            sound &= fabsf(modifiers->injuries[row][stat]) <= GREATEST_INJURY;
    }
    return sound;
}

void modifiers_release(struct modifiers *modifiers)
{
    free(modifiers->lists);
}

static thorp_status list_stats(const void *self, const struct context *context,
                               const struct argument *arguments, struct table *out,
                               thorp_error *error)
{
    (void)arguments;
    const struct life *life = self;
    TRY(table_grow(out, life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < life->people->rows; row++)
        id[row] = life_id(life, row);
    return table_copy_columns(out, state_find(&context->state, "stats"), error);
}

const struct request STATS_QUERY = {
    .name = "stats",
    .description = "Each person's stats, with all that bears on them: a column a row of Stats.csv.",
    .answer = list_stats,
};
