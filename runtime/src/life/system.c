/* The life system's rules and tables. */
#include "base/error.h"
#include "life/arrivals.h"
#include "life/departures.h"
#include "life/identity.h"
#include "life/names.h"
#include "rules/keys.h"

static thorp_status read_rules(struct life *life, const thorp_rules *rules, thorp_error *error)
{
    life->trait_rules = rules_file(rules, "Traits");
    life->profession_rules = rules_file(rules, "Professions");
    life->name_rules = rules_file(rules, "ColonistNames");
    life->base_mood = (float)rules_number(rules_file(rules, "Life"), 0, "BaseMood");
    life->trait_count = rules_rows(life->trait_rules);
    for (size_t row = 0; row < rules_rows(life->profession_rules); row++) {
        if (rules_number(life->profession_rules, row, "Weight") > 0)
            return THORP_OK;
    }
    return FAIL(error, THORP_ERR_RULES,
                "Professions.csv: every Weight is 0, so nobody can have a profession; raise one");
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct life *life = self;
    life->in_colony = context->kind == THORP_COLONY;
    TRY(read_rules(life, context->rules, error));

    struct table *people = state_add(&context->state, "people", 0);
    life->people = people;
    life->id = table_add(people, "id", THORP_INT32);
    life->name = table_add(people, "name", THORP_TEXT);
    life->profession = keys_add_column(people, "profession", life->profession_rules);
    life->mood = table_add(people, "mood", THORP_FLOAT32);
    for (size_t trait = 0; trait < life->trait_count; trait++)
        life->traits[trait] = table_add(people, rules_key(life->trait_rules, trait), THORP_FLOAT32);

    life->key =
        table_add(state_add_follower(&context->state, "keys", people, 1), "key", THORP_UINT64);
    life->last_id = table_add(state_add(&context->state, "ids", 1), "last_id", THORP_INT32);
    if (life->in_colony) {
        struct table *names = state_add_follower(&context->state, "names", people, 1);
        life->first_name = table_add(names, "first_name", THORP_TEXT);
        life->last_name = table_add(names, "last_name", THORP_TEXT);
        TABLE_BIND(state_add_follower(&context->state, "townsfolk", people, 1), "foreign",
                   life->foreign);
    }
    TRY(genetics_declare(life, context, error));
    TRY(ages_declare(life, context, error));
    return modifiers_declare(life, context, error);
}

static bool natures_are_bounded(const struct life *life)
{
    bool bounded = column_is_bounded(life->mood, life->people->rows, 100);
    for (size_t trait = 0; trait < life->trait_count; trait++)
        bounded = bounded && column_is_bounded(life->traits[trait], life->people->rows, 1);
    return bounded;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct life *life = self;
    int32_t previous = 0;
    for (size_t row = 0; row < life->people->rows; row++) {
        if (life_id(life, row) <= previous || ((const int32_t *)life->profession->data)[row] < 0 ||
            (life->in_colony && life->foreign[row] > 1) ||
            name_check(column_text(life->name, row), THORP_ERR_SAVE, NULL) != THORP_OK)
            return THORP_ERR_SAVE;
        previous = life_id(life, row);
    }
    const int32_t last_id = *(const int32_t *)life->last_id->data;
    const bool sound = previous <= last_id && last_id <= MAX_PERSON_ID &&
                       natures_are_bounded(life) && genetics_are_sound(life) &&
                       ages_are_sound(life) && modifiers_are_sound(life);
    return sound ? THORP_OK : THORP_ERR_SAVE;
}

/* A loaded save's stats are not believed, and a fork may have other rules. */
static thorp_status refresh(void *self, struct context *context, thorp_error *error)
{
    (void)context;
    (void)error;
    struct life *life = self;
    if (!life->modifiers.compiled)
        modifiers_compile(life, 0);
    return THORP_OK;
}

static void release(void *self)
{
    struct life *life = self;
    life_release_leavers(life);
    buffer_release(life->name_index.memory);
    modifiers_release(&life->modifiers);
}

static const struct request *const REQUESTS[] = {
    &JOIN_ACTION, &LEAVE_ACTION, &RENAME_ACTION, &SET_GENE_ACTION,
    &NAMES_QUERY, &GENES_QUERY,  &STATS_QUERY,   NULL,
};

const struct system LIFE_SYSTEM = {
    .size = sizeof(struct life),
    .declare = declare,
    .found = life_found,
    .verify = verify,
    .refresh = refresh,
    .hear = life_hear,
    .hears = {&PERSON_LEAVING},
    .release = release,
    .requests = REQUESTS,
};
