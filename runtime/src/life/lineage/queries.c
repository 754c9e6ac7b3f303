/* Asking who has lived, and who is whose kin. */
#include "base/error.h"
#include "life/lineage/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static thorp_status list_ties(const struct lineage *lineage, struct table *out, thorp_error *error)
{
    const int32_t *const sources[] = {lineage->parent[SEX_FEMALE], lineage->parent[SEX_MALE],
                                      lineage->partner, lineage->generation};
    static const char *const names[] = {"mother", "father", "partner", "generation"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int32_t *values = TABLE_VALUES(out, names[i], int32_t);
        TRY(table_check_complete(out, error));
        memcpy(values, sources[i], out->rows * sizeof *values);
    }
    return THORP_OK;
}

static thorp_status list_dates(const struct lineage *lineage, struct table *out, thorp_error *error)
{
    double *born = TABLE_VALUES(out, "born", double);
    double *died = TABLE_VALUES(out, "died", double);
    double *left = TABLE_VALUES(out, "left", double);
    double *age = TABLE_VALUES(out, "age", double);
    TRY(table_check_complete(out, error));
    for (size_t entry = 0; entry < out->rows; entry++) {
        const int32_t id = (int32_t)entry + 1;
        const ptrdiff_t row = life_row_of_id(lineage->life, id);
        born[entry] = lineage_born(lineage, id);
        died[entry] = lineage->fate[entry] == FATE_DIED ? lineage->gone[entry] : NAN;
        left[entry] = lineage->fate[entry] == FATE_LEFT ? lineage->gone[entry] : NAN;
        age[entry] = row < 0 ? lineage->years[entry] : lineage->life->ages.years[row];
    }
    return THORP_OK;
}

static thorp_status list_family(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct lineage *lineage = self;
    const bool in_colony = lineage->life->in_colony;
    TRY(table_grow(out, lineage->table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    struct column *name = table_add(out, "name", THORP_TEXT);
    struct column *last_name = in_colony ? table_add(out, "last_name", THORP_TEXT) : NULL;
    int32_t *sex = TABLE_LABELLED_VALUES(out, "sex", SEX_NAMES);
    TRY(table_check_complete(out, error));
    for (size_t entry = 0; entry < out->rows; entry++) {
        id[entry] = (int32_t)entry + 1;
        sex[entry] = lineage->sex[entry];
        if (!column_set_text(name, entry, lineage_name(lineage, id[entry])) ||
            (in_colony &&
             !column_set_text(last_name, entry, lineage_last_name(lineage, id[entry]))))
            return OUT_OF_MEMORY(error);
    }
    TRY(list_ties(lineage, out, error));
    return list_dates(lineage, out, error);
}

const struct request FAMILY_QUERY = {
    .name = "family",
    .description = "Everybody who ever lived here, with their parents, partner and dates.",
    .answer = list_family,
};

/* NULL for those who are no such thing. */
static const char *partnership(const struct lineage *lineage, int32_t id, int32_t other)
{
    const bool is_theirs = lineage_partner(lineage, other) == id;
    if (is_theirs && lineage->fate[lineage_entry(other)] == FATE_DIED)
        return "late partner";
    if (is_theirs && !lineage_is_here(lineage, other))
        return "former partner";
    return lineage_partner(lineage, id) == other ? "partner" : NULL;
}

static bool is_listed(const struct lineage *lineage, const struct kinship *kin, int32_t id,
                      int32_t other)
{
    return other != id &&
           (kin[lineage_entry(other)].ways != 0 || partnership(lineage, id, other) != NULL);
}

static thorp_status describe_kin(const struct lineage *lineage, const struct kinship *kin,
                                 int32_t id, struct table *out, thorp_error *error)
{
    for (int32_t other = 1; lineage_has(lineage, other); other++)
        out->rows += is_listed(lineage, kin, id, other);
    int32_t *ids = TABLE_VALUES(out, "id", int32_t);
    struct column *name = table_add(out, "name", THORP_TEXT);
    struct column *relation = table_add(out, "relation", THORP_TEXT);
    double *relatedness = TABLE_VALUES(out, "relatedness", double);
    int32_t *fate = TABLE_LABELLED_VALUES(out, "fate", FATE_NAMES);
    TRY(table_check_complete(out, error));
    size_t line = 0;
    for (int32_t other = 1; line < out->rows; other++) {
        if (!is_listed(lineage, kin, id, other))
            continue;
        const size_t entry = lineage_entry(other);
        const char *partner = partnership(lineage, id, other);
        char words[RELATION_SIZE];
        kinship_in_words(kin[entry], lineage->sex[entry], words);
        ids[line] = other;
        relatedness[line] = kin[entry].relatedness;
        fate[line] = lineage->fate[entry];
        if (!column_set_text(name, line, lineage_name(lineage, other)) ||
            !column_set_text(relation, line++, partner != NULL ? partner : words))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

static thorp_status list_kin(const void *self, const struct context *context,
                             const struct argument *arguments, struct table *out,
                             thorp_error *error)
{
    (void)context;
    const struct lineage *lineage = self;
    if (arguments[0].given == arguments[1].given)
        return FAIL(error, THORP_ERR_ARGUMENT, "kin: give either who or id");
    const int32_t id = arguments[0].given ? life_id(lineage->life, arguments[0].row)
                                          : (int32_t)arguments[1].number;
    if (!lineage_has(lineage, id))
        return FAIL(error, THORP_ERR_ARGUMENT, "kin: nobody ever had the id %d; the last is %zu",
                    id, lineage->table->rows);
    struct kinship *kin = kinship_of_all(lineage, id);
    if (kin == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = describe_kin(lineage, kin, id, out, error);
    free(kin);
    return status;
}

const struct request KIN_QUERY = {
    .name = "kin",
    .description = "A person's partners and blood relatives, the dead among them.",
    .answer = list_kin,
    .parameters = {{.name = "who",
                    .type = ARGUMENT_PERSON,
                    .optional = true,
                    .description = "Someone who is here."},
                   {.name = "id",
                    .type = ARGUMENT_INTEGER,
                    .optional = true,
                    .low = 1,
                    .high = MAX_PERSON_ID,
                    .description = "Or anyone who ever was."}},
};
