/* The parameters that the actions and the queries of construction have in common. */
#ifndef THORP_WORK_TRADES_CONSTRUCTION_REQUESTS_H
#define THORP_WORK_TRADES_CONSTRUCTION_REQUESTS_H

#include "base/error.h"
#include "rules/keys.h"
#include "work/trades/construction/draft.h"

#define SPOT_PARAMETER(parameter, is_optional, text)                                      \
    {                                                                                     \
        .name = (parameter), .type = ARGUMENT_PLACE, .optional = (is_optional), .low = 2, \
        .high = 3, .description = (text)                                                  \
    }
#define ROW_PARAMETER(parameter, is_optional, rules, text)                                     \
    {                                                                                          \
        .name = (parameter), .type = ARGUMENT_KEY, .optional = (is_optional), .file = (rules), \
        .description = (text)                                                                  \
    }
#define EXTENT_PARAMETER(parameter, text)                                          \
    {                                                                              \
        .name = (parameter), .type = ARGUMENT_INTEGER, .optional = true, .low = 1, \
        .high = THORP_MAX_WORLD_SIDE, .description = (text)                        \
    }
#define FACING_PARAMETER                                                                         \
    {                                                                                            \
        .name = "facing", .type = ARGUMENT_INTEGER, .optional = true, .high = SIDES_OF_CELL - 1, \
        .description = "0 towards rising x, 1 falling x, 2 rising y, 3 falling y."               \
    }

/* The argument for the parameter of that name, if a request has one and it is given; or NULL. */
const struct argument *argument_named(const struct request *request,
                                      const struct argument *arguments, const char *name);

/* Reads whichever of a plan's fields a request has parameters for. */
struct building_plan plan_read(enum plan_kind kind, const struct request *request,
                               const struct argument *arguments);

static inline struct cell *add_cells(struct table *out, const char *name)
{
    return table_vector_values(out, name, THORP_INT32, 3);
}

static inline int32_t *add_rows_of(struct table *out, const char *name,
                                   const struct rules_file *file)
{
    return column_values(keys_add_column(out, name, file));
}

static inline thorp_status write_text(struct column *column, size_t row, const char *text,
                                      thorp_error *error)
{
    return column_set_text(column, row, text) ? THORP_OK : OUT_OF_MEMORY(error);
}

struct pieces add_piece_columns(const struct construction *construction, struct table *out);

#endif
