#include "life/arrivals.h"

#include "base/draw.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/text.h"
#include "life/bodies.h"
#include "life/identity.h"
#include "life/names.h"
#include "rules/keys.h"

#include <math.h>
#include <thorp/colony.h>

enum {
    DRAW_PERSON_KEY = 0x100,
    DRAW_TRAIT = 0x101,
    DRAW_PROFESSION = 0x102
};

/* 6 GiB of opinions, and as many as the kernels' 32-bit places can reach. */
static const size_t MAX_FOLLOWER_ROWS = (size_t)1 << 28;

const struct event_kind PERSON_JOINED = {"joined"};

thorp_status life_check_room(const struct life *life, size_t extra, thorp_error *error)
{
    const size_t people = life->people->rows + extra;
    const size_t most = life->in_colony ? THORP_MAX_COLONISTS : THORP_MAX_PEOPLE;
    if (extra > most || people > most)
        return FAIL(error, THORP_ERR_LIMIT, "a %s holds at most %zu people, not %zu",
                    life->in_colony ? "colony" : "society", most, people);
    for (const struct table *table = life->people; table; table = table->next_follower) {
        if (people * table->stride > MAX_FOLLOWER_ROWS)
            return FAIL(
                error, THORP_ERR_LIMIT,
                "%zu people with room for %zu %s each are past the limit of %zu in all; "
                "take fewer people, or lower Social.MaxAcquaintances or the numbers of memories",
                people, table->stride, table->name, MAX_FOLLOWER_ROWS);
    }
    if (*(const int32_t *)life->last_id->data > MAX_PERSON_ID - (int32_t)extra)
        return FAIL(error, THORP_ERR_LIMIT, "every id has been used");
    return THORP_OK;
}

static void roll_traits(struct life *life, uint64_t seed, size_t first_row)
{
    for (size_t trait = 0; trait < life->trait_count; trait++) {
        const double mean = rules_number(life->trait_rules, trait, "Mean");
        const double spread = rules_number(life->trait_rules, trait, "Spread");
        const uint64_t address = draw_address_of(rules_key(life->trait_rules, trait));
        float *values = life->traits[trait]->data;
        for (size_t row = first_row; row < life->people->rows; row++) {
            const uint64_t luck = draw(seed, DRAW_TRAIT, life_key(life, row), address);
            const double triangular = draw_unit(luck) - draw_unit(draw_within(luck, 0));
            values[row] = (float)CLAMP(mean + spread * triangular, -1, 1);
        }
    }
}

static void roll_professions(struct life *life, uint64_t seed, size_t first_row)
{
    const size_t count = rules_rows(life->profession_rules);
    double edges[MAX_PROFESSIONS];
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += rules_number(life->profession_rules, i, "Weight");
        edges[i] = total;
    }
    int32_t *professions = life->profession->data;
    for (size_t row = first_row; row < life->people->rows; row++) {
        const double pick = total * draw_unit(draw(seed, DRAW_PROFESSION, life_key(life, row), 0));
        for (size_t i = 0; i + 1 < count; i++)
            professions[row] += edges[i] <= pick;
    }
}

static uint64_t key_of(uint64_t seed, int32_t id)
{
    return draw(seed, DRAW_PERSON_KEY, (uint64_t)id, 0);
}

/* Adds reserved rows and rolls all but their names and moods. */
static void add_people(struct life *life, uint64_t seed, size_t count)
{
    const size_t first_row = life->people->rows;
    table_append(life->people, count);
    int32_t *last_id = life->last_id->data;
    for (size_t row = first_row; row < life->people->rows; row++) {
        const int32_t id = ++*last_id;
        ((int32_t *)life->id->data)[row] = id;
        ((uint64_t *)life->key->data)[row] = key_of(seed, id);
    }
    roll_traits(life, seed, first_row);
    roll_professions(life, seed, first_row);
}

static void rest(struct life *life, size_t row)
{
    const float mood = life_resting_mood(life, row);
    ((float *)life->mood->data)[row] = CLAMP(mood, 0, 100);
}

/* `traits` may be NULL, and holds NaN for each that stays as it was rolled. */
static void set_traits(struct life *life, size_t row, const double *traits)
{
    for (size_t trait = 0; traits != NULL && trait < life->trait_count; trait++) {
        if (!isnan(traits[trait]))
            ((float *)life->traits[trait]->data)[row] = (float)traits[trait];
    }
}

static thorp_status set_profession(struct life *life, size_t row, const char *key,
                                   thorp_error *error)
{
    const int32_t profession = keys_find(life->profession_rules, key);
    if (profession >= 0) {
        ((int32_t *)life->profession->data)[row] = profession;
        return THORP_OK;
    }
    struct nearest_name nearest = {.wanted = key};
    for (size_t i = 0; i < rules_rows(life->profession_rules); i++)
        nearest_name_offer(&nearest, rules_key(life->profession_rules, i));
    return FAIL(error, THORP_ERR_ARGUMENT,
                "%s's profession is '%s', which is not in Professions.csv; did you mean '%s'?",
                column_text(life->name, row), EXCERPT(key), nearest.best);
}

static thorp_status describe(struct life *life, size_t row, const thorp_person *person,
                             thorp_error *error)
{
    for (size_t trait = 0; person->traits != NULL && trait < life->trait_count; trait++) {
        if (fabs(person->traits[trait]) > 1)
            return FAIL(error, THORP_ERR_ARGUMENT, "%s's %s is %s; give a number from -1 to 1",
                        column_text(life->name, row), rules_key(life->trait_rules, trait),
                        NUMBER_TEXT(person->traits[trait]));
    }
    set_traits(life, row, person->traits);
    return person->profession ? set_profession(life, row, person->profession, error) : THORP_OK;
}

static thorp_status name_founder(struct life *life, size_t row, const struct name_pools *pools,
                                 const thorp_sim_def *def, thorp_error *error)
{
    char pooled[NAME_SIZE];
    struct identity identity = {.name = def->names != NULL ? def->names[row] : pooled};
    if (def->names == NULL) {
        name_from_pools(pools, row, pooled);
        identity_roll(&identity, life, pools, life_key(life, row));
    }
    if (def->details != NULL && def->details[row].first_name != NULL)
        identity.first = def->details[row].first_name;
    if (def->details != NULL && def->details[row].last_name != NULL)
        identity.last = def->details[row].last_name;
    TRY(identity_store(&identity, life, THORP_ERR_ARGUMENT, error));
    identity_give(&identity, life, row);
    return THORP_OK;
}

thorp_status life_found(void *self, struct context *context, const thorp_sim_def *def,
                        thorp_error *error)
{
    struct life *life = self;
    struct name_pools pools;
    TRY(life_check_room(life, def->people, error));
    TRY(name_pools_open(life, *context->seed, &pools, error));
    if (def->names != NULL)
        TRY(names_check_distinct(def->names, def->people, error));
    TRY(table_reserve(life->people, def->people, error));

    add_people(life, *context->seed, def->people);
    for (size_t row = 0; row < def->people; row++) {
        TRY(name_founder(life, row, &pools, def, error));
        if (def->details != NULL)
            TRY(describe(life, row, &def->details[row], error));
        rest(life, row);
    }
    return THORP_OK;
}

/* Leaves the name in `pooled`. */
static thorp_status roll_newcomer(const struct life *life, uint64_t seed, struct identity *identity,
                                  char pooled[NAME_SIZE], thorp_error *error)
{
    struct name_pools pools;
    TRY(name_pools_open(life, seed, &pools, error));
    const int32_t last_id = *(const int32_t *)life->last_id->data;
    /* A colony goes round its nicknames for as long as one must be free. */
    const bool goes_round = life->in_colony && life->people->rows < pools.calling.count;
    const size_t lap = goes_round ? pools.calling.count : SIZE_MAX;
    size_t number = (size_t)last_id;
    do {
        name_from_pools(&pools, number++ % lap, pooled);
    } while (life_row_of_name(life, pooled) >= 0);
    identity_roll(identity, life, &pools, key_of(seed, last_id + 1));
    return THORP_OK;
}

static thorp_status find_landing(const struct context *context, const struct argument *at,
                                 thorp_box *out, thorp_error *error)
{
    const struct bodies *bodies = context_system(context, &BODIES_SYSTEM);
    if (bodies == NULL)
        return FAIL(error, THORP_ERR_ACTION,
                    "People.Join: at needs a map, which a society lacks; leave it out");
    struct cell cell;
    TRY(bodies_find_spot(bodies, 0, at, "People.Join: at", &cell, error));
    *out = box_of_cell(cell);
    return THORP_OK;
}

static thorp_status join(void *self, struct context *context, const struct argument *arguments,
                         thorp_error *error)
{
    struct life *life = self;
    const struct argument *name = &arguments[0];
    const struct argument *profession = &arguments[1];
    char pooled[NAME_SIZE];
    struct identity identity = {.name = name->given ? name->text : pooled};
    struct event joined = {.kind = &PERSON_JOINED};
    TRY(life_check_room(life, 1, error));
    if (arguments[3].given)
        TRY(find_landing(context, &arguments[3], &joined.box, error));
    TRY(name->given ? name_check_free(life, name->text, -1, JOIN_ACTION.name, error)
                    : roll_newcomer(life, *context->seed, &identity, pooled, error));
    TRY(identity_store(&identity, life, THORP_ERR_ACTION, error));
    TRY(events_reserve(&context->events, 1, error));
    TRY(table_reserve(life->people, 1, error));

    const size_t row = life->people->rows;
    add_people(life, *context->seed, 1);
    identity_give(&identity, life, row);
    if (profession->given)
        ((int32_t *)life->profession->data)[row] = (int32_t)profession->row;
    set_traits(life, row, arguments[2].values);
    rest(life, row);
    context->created = life_id(life, row);
    joined.who = life_id(life, row);
    return events_emit(&context->events, &joined, error);
}

const struct request JOIN_ACTION = {
    .name = "People.Join",
    .description = "A newcomer moves into the smallest inhabited district.",
    .act = join,
    .parameters =
        {
            {.name = "name",
             .type = ARGUMENT_TEXT,
             .optional = true,
             .description = "A name that nobody has; by default the next from the rules."},
            {.name = "profession",
             .type = ARGUMENT_KEY,
             .optional = true,
             .file = "Professions",
             .description = "Drawn by default."},
            {.name = "traits",
             .type = ARGUMENT_VALUES,
             .optional = true,
             .low = -1,
             .high = 1,
             .file = "Traits",
             .description = "Values for any of the traits; the others are drawn."},
            {.name = "at",
             .type = ARGUMENT_PLACE,
             .optional = true,
             .low = 2,
             .high = 3,
             .description =
                 "In a colony: a cell, or a column for its top. By default, the first home."},
        },
};
