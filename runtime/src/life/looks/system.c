/* The looks that are kept: those of the born, and those that were set. */
#include "base/error.h"
#include "life/departures.h"
#include "life/looks/parts.h"

struct sitter looks_sitter_of_person(const struct looks *looks, size_t row)
{
    const struct life *life = looks->life;
    return (struct sitter){.key = life_key(life, row),
                           .sex = life->genetics.sex[row],
                           .xenotype = life->genetics.xenotype[row],
                           .stage = life->ages.stage[row],
                           .years = (float)ages_scaled(life, row),
                           .height = life_stat(life, row, STAT_HEIGHT)};
}

struct sitter looks_sitter(const struct looks *looks, uint64_t key, int32_t sex, int32_t xenotype,
                           int32_t stage)
{
    const struct rules_file *stages = looks->life->ages.stages;
    struct stats stats = modifiers_of_xenotype(looks->life, xenotype);
    size_t count = 0;
    const struct rules_item *effects = rules_list(stages, (size_t)stage, "Effects", &count);
    modifiers_apply(looks->life, &stats, effects, count, 1);
    const double from = stage > 0 ? rules_number(stages, (size_t)stage - 1, "EndsAtYears") : 0;
    const double to = rules_number(stages, (size_t)stage, "EndsAtYears");
    const double oldest = MAX(from, rules_number(looks->tuning, 0, "OldAt"));
    const double years = (from + MIN(to, oldest)) / 2;
    return (struct sitter){key, sex, xenotype, stage, (float)years, stats.of[STAT_HEIGHT]};
}

struct look looks_kept(const struct looks *looks, size_t row)
{
    const int32_t at = looks->kept_at[row];
    return at == 0 ? look_open() : look_shelf_get(&looks->shelf, (size_t)at - 1);
}

struct look looks_of_person(const struct looks *looks, size_t row)
{
    const struct sitter sitter = looks_sitter_of_person(looks, row);
    return looks_complete(looks, &sitter, looks_kept(looks, row));
}

thorp_status looks_keep(struct looks *looks, size_t row, const struct look *kept,
                        thorp_error *error)
{
    if (looks->kept_at[row] == 0) {
        TRY(table_grow(looks->kept, 1, error));
        looks->kept_at[row] = (int32_t)looks->kept->rows;
    }
    const size_t at = (size_t)looks->kept_at[row] - 1;
    looks->who[at] = life_id(looks->life, row);
    look_shelf_put(&looks->shelf, at, kept);
    return THORP_OK;
}

/* The last row takes the place of theirs. */
static thorp_status forget(struct looks *looks, size_t row, thorp_error *error)
{
    if (looks->kept_at[row] == 0)
        return THORP_OK;
    const size_t last = looks->kept->rows - 1;
    TRY(table_reserve(looks->kept, 0, error));
    table_append(looks->kept, 0); /* so that views keep what they had */
    looks->kept_at[life_row_of_id(looks->life, looks->who[last])] = looks->kept_at[row];
    table_copy_row(looks->kept, last, (size_t)looks->kept_at[row] - 1);
    table_truncate(looks->kept, last);
    looks->kept_at[row] = 0;
    return THORP_OK;
}

struct look looks_of_child(const struct looks *looks, const struct sitter *child, size_t mother,
                           size_t father)
{
    const struct sitter parents[2] = {looks_sitter_of_person(looks, mother),
                                      looks_sitter_of_person(looks, father)};
    const struct look theirs[2] = {looks_of_person(looks, mother), looks_of_person(looks, father)};
    return looks_inherit(looks, child, parents, theirs);
}

static thorp_status hear(void *self, struct context *context, const struct event *event,
                         thorp_error *error)
{
    (void)context;
    struct looks *looks = self;
    const ptrdiff_t row = life_row_of_id(looks->life, event->who);
    return row < 0 ? THORP_OK : forget(looks, (size_t)row, error);
}

static thorp_status declare(void *self, struct context *context, thorp_error *error)
{
    struct looks *looks = self;
    looks->life = context_system(context, &LIFE_SYSTEM);
    if (!INHERIT_SPAN(context, looks->tuning, looks->speed))
        TRY(looks_read_rules(looks, context->rules, error));
    struct table *kept = looks->kept = state_add(&context->state, "kept_looks", 0);
    TABLE_BIND(kept, "who", looks->who);
    look_shelf_declare(&looks->shelf, looks, kept);
    TABLE_BIND(state_add_follower(&context->state, "look_rows", looks->life->people, 1), "kept_at",
               looks->kept_at);
    return THORP_OK;
}

static thorp_status verify(void *self, const struct context *context)
{
    (void)context;
    const struct looks *looks = self;
    size_t keepers = 0;
    for (size_t row = 0; row < looks->life->people->rows; row++) {
        const int32_t at = looks->kept_at[row];
        if (at == 0)
            continue;
        if (at < 0 || (size_t)at > looks->kept->rows ||
            looks->who[at - 1] != life_id(looks->life, row) ||
            !look_shelf_is_sound(&looks->shelf, (size_t)at - 1))
            return THORP_ERR_SAVE;
        keepers++;
    }
    return keepers == looks->kept->rows ? THORP_OK : THORP_ERR_SAVE;
}

static const struct request *const REQUESTS[] = {
    &SET_LOOK_ACTION,         &LOOK_QUERY,      &LOOKS_QUERY, &SAMPLE_LOOKS_QUERY,
    &IMPORT_CHARACTER_ACTION, &CHARACTER_QUERY, NULL};

const struct system LOOKS_SYSTEM = {
    .size = sizeof(struct looks),
    .declare = declare,
    .verify = verify,
    .hear = hear,
    .hears = {&PERSON_LEAVING},
    .requests = REQUESTS,
};
