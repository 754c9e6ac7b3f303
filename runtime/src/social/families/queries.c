/* Asking who is tied to whom. */
#include "base/error.h"
#include "social/families/parts.h"

#include <inttypes.h>
#include <stdio.h>

static thorp_status list_households(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)context;
    (void)arguments;
    const struct families *families = self;
    const struct lineage *lineage = families->lineage;
    TRY(table_grow(out, families->life->people->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    int32_t *partner = TABLE_VALUES(out, "partner", int32_t);
    int32_t *rival = TABLE_VALUES(out, "rival", int32_t);
    int32_t *mother = TABLE_VALUES(out, "mother", int32_t);
    int32_t *father = TABLE_VALUES(out, "father", int32_t);
    int32_t *children = TABLE_VALUES(out, "children", int32_t);
    uint8_t *pregnant = TABLE_VALUES(out, "pregnant", uint8_t);
    uint8_t *widowed = TABLE_VALUES(out, "widowed", uint8_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < out->rows; row++) {
        id[row] = life_id(families->life, row);
        partner[row] = tie_of(families, TIE_PARTNER, row);
        rival[row] = tie_of(families, TIE_RIVAL, row);
        mother[row] = lineage->parent[SEX_FEMALE][lineage_entry(id[row])];
        father[row] = lineage->parent[SEX_MALE][lineage_entry(id[row])];
        children[row] = lineage_count_children(lineage, id[row]);
        pregnant[row] = pregnancy_of(families, row) >= 0;
        widowed[row] = families->widowed[row];
    }
    return THORP_OK;
}

const struct request HOUSEHOLDS_QUERY = {
    .name = "households",
    .description = "Each person's partner, rival and parents, as ids or 0, and number of children.",
    .answer = list_households,
};

static thorp_status describe_tie(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)context;
    static const char *const plurals[TIES] = {"partners", "rivals"};
    const struct families *families = self;
    const size_t row = arguments[0].row;
    const int32_t other = life_id(families->life, arguments[1].row);
    char text[2 * RELATION_SIZE] = "";
    if (!lineage_name_relation(families->lineage, life_id(families->life, row), other, text))
        return OUT_OF_MEMORY(error);
    for (enum tie tie = 0; tie < TIES; tie++) {
        const size_t used = strlen(text);
        if (tie_of(families, tie, row) == other)
            (void)snprintf(text + used, sizeof text - used, "%s%s since day %" PRId64,
                           used > 0 ? "; " : "", plurals[tie], families->since[tie][row]);
    }
    TRY(table_grow(out, 1, error));
    struct column *column = table_add(out, "tie", THORP_TEXT);
    TRY(table_check_complete(out, error));
    return column_set_text(column, 0, text) ? THORP_OK : OUT_OF_MEMORY(error);
}

const struct request TIE_QUERY = {
    .name = "tie",
    .description =
        "What one person is to another, in words: kin, partner or rival. It may be empty.",
    .answer = describe_tie,
    .parameters = {PERSON_PARAMETER("who", "The one who is asked."),
                   PERSON_PARAMETER("other", "The one who is described.")},
};
