/* The people with whom a simulation starts, as far as its maker describes them. */
#include "base/error.h"
#include "base/text.h"
#include "life/arrivals.h"
#include "life/identity.h"
#include "rules/keys.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    POSSESSIVE_SIZE = NAME_SIZE + 16
};

static thorp_status read_key(const struct rules_file *file, const char *name, const char *what,
                             const char *key, int32_t *out, thorp_error *error)
{
    if (key == NULL)
        return THORP_OK;
    *out = keys_find(file, key);
    if (*out >= 0)
        return THORP_OK;
    struct nearest_name nearest = {.wanted = key};
    for (size_t row = 0; row < rules_rows(file); row++)
        nearest_name_offer(&nearest, rules_key(file, row));
    return FAIL(error, THORP_ERR_ARGUMENT,
                "%s's %s is '%s', which is not in %s.csv; did you mean '%s'?", name, what,
                EXCERPT(key), rules_file_name(file), nearest.best);
}

static thorp_status read_founder(const struct life *life, const char *name,
                                 const thorp_person *person, struct newcomer *out,
                                 thorp_error *error)
{
    *out = newcomer_drawn();
    out->traits = person->traits;
    for (size_t trait = 0; person->traits != NULL && trait < life->trait_count; trait++) {
        if (fabs(person->traits[trait]) > 1)
            return FAIL(error, THORP_ERR_ARGUMENT, "%s's %s is %s; give a number from -1 to 1",
                        name, rules_key(life->trait_rules, trait),
                        NUMBER_TEXT(person->traits[trait]));
    }
    if (person->age != NULL)
        out->age = *person->age;
    if (out->age < 0 || out->age > MOST_YEARS)
        return FAIL(error, THORP_ERR_ARGUMENT, "%s's age is %s; give from 0 to %d years", name,
                    NUMBER_TEXT(out->age), MOST_YEARS);
    if (person->sex != NULL) {
        char what[POSSESSIVE_SIZE];
        (void)snprintf(what, sizeof what, "%s's sex", name);
        TRY(genetics_read_sex(person->sex, what, THORP_ERR_ARGUMENT, &out->nature.sex, error));
    }
    TRY(read_key(life->genetics.xenotypes, name, "xenotype", person->xenotype,
                 &out->nature.xenotype, error));
    return read_key(life->profession_rules, name, "profession", person->profession,
                    &out->profession, error);
}

/* `founders` has room for all of them, or is NULL if there are no details. */
static thorp_status add_founders(struct life *life, const struct context *context,
                                 const struct name_pools *pools, const thorp_sim_def *def,
                                 struct newcomer *founders, thorp_error *error)
{
    for (size_t row = 0; founders != NULL && row < def->people; row++) {
        char pooled[NAME_SIZE];
        if (def->names == NULL)
            name_from_pools(pools, row, pooled);
        const char *name = def->names != NULL ? def->names[row] : pooled;
        TRY(read_founder(life, name, &def->details[row], &founders[row], error));
    }
    TRY(table_reserve(life->people, def->people, error));
    life_add_people(life, context, founders, def->people);
    return THORP_OK;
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
    struct newcomer *founders = NULL;
    if (def->details != NULL) {
        founders = calloc(def->people + 1, sizeof *founders);
        if (founders == NULL)
            return OUT_OF_MEMORY(error);
    }
    const thorp_status status = add_founders(life, context, &pools, def, founders, error);
    free(founders);
    TRY(status);
    for (size_t row = 0; row < def->people; row++)
        TRY(name_founder(life, row, &pools, def, error));
    return THORP_OK;
}
